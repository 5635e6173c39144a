package main

import (
	"bytes"
	"cmp"
	"image/color"
	"runtime"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/gpu"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge"
)

const cellCount = 500

// healths is the game's state: a number for each cell.
type healths [cellCount]int

func newHealths() *healths {
	h := new(healths)
	for id := range h {
		h[id] = id
	}
	return h
}

// isLive picks 50 cells from all over the screen, as ui/cells.tsx does.
func isLive(id int) bool { return id%10 == id/20%10 }

// change gives the live cells numbers that no cell has had.
func (h *healths) change() {
	for id := range h {
		if isLive(id) {
			h[id] += cellCount
		}
	}
}

// uiCells is ui/cells.tsx.
type uiCells struct {
	*koromo.UI
	faults
}

func newUICells(h *healths) *uiCells {
	c := new(uiCells)
	c.UI = koromo.New(koromo.Options{Source: dev.Static(source("ui/cells.tsx")), OnDiagnostic: c.hear})
	reactbridge.LiveByID(c.UI, "hp", func(id uint64) (int, bool) { return h[id], true })
	c.Settle()
	return c
}

func (c *uiCells) root() *scene.Root {
	return ecs.Resource[scene.Scene](c.App().World()).Root(reactbridge.MainRoot)
}

func label(health int) string { return "HP " + strconv.Itoa(health) }

func cellCorner(id int) (x, y float64) { return float64(id % 20 * 64), float64(id / 20 * 28) }

// plainCells draws the same with no toolkit.
func plainCells(h *healths) (frame, error) {
	font, err := text.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
	face, tile := &text.GoTextFace{Source: font, Size: 12}, ebiten.NewImage(62, 26)
	tile.Fill(color.RGBA{B: 255, A: 255})
	var labels [cellCount]string
	var labelled healths
	return frame{
		update: func() {
			for id, health := range h {
				if labels[id] == "" || labelled[id] != health {
					labels[id], labelled[id] = label(health), health
				}
			}
		},
		draw: func(screen *ebiten.Image) {
			var options text.DrawOptions
			for id := range labels {
				options.GeoM.Reset()
				options.GeoM.Translate(cellCorner(id))
				screen.DrawImage(tile, &options.DrawImageOptions)
				options.GeoM.Translate(3, 5)
				text.Draw(screen, labels[id], face, &options)
			}
		},
	}, err
}

// count runs a frame, and returns how far a counter has risen inside its Update and its Draw.
func count[T time.Duration | uint64](w *window, f frame, counter func() T) (total T, err error) {
	err = w.run(frame{
		update: func() {
			start := counter()
			f.update()
			total += counter() - start
		},
		draw: func(screen *ebiten.Image) {
			start := counter()
			f.draw(screen)
			total += counter() - start
		},
	})
	return total, err
}

func againstPlainDraws(w *window, live bool) (result, error) {
	h := newHealths()
	ours := newUICells(h)
	defer ours.Close()
	plain, err := plainCells(h)
	if err != nil {
		return result{}, err
	}
	r, err := compare(150, func() (time.Duration, error) {
		if live {
			h.change()
		}
		return count(w, frame{ours.Update, ours.Draw}, threadClock())
	}, func() (time.Duration, error) { return count(w, plain, threadClock()) })
	return r, cmp.Or(err, ours.err)
}

func cellFigures(w *window) (figures []figure, err error) {
	h := newHealths()
	cells := newUICells(h)
	defer cells.Close()
	// A renderer of its own tells what the UI's has drawn.
	list, counter := cells.root().List(), gpu.New(gpu.Options{})
	defer counter.Close()
	var stats runtime.MemStats
	allocations := func() uint64 {
		runtime.ReadMemStats(&stats)
		return stats.Mallocs
	}
	for _, kind := range []struct {
		name   string
		before func()
	}{{"an idle frame", func() {}}, {"a live frame", h.change}, {"a frame that paints them all", func() { counter.Forget(list) }}} {
		var counts []uint64
		for range 20 {
			kind.before()
			made, err := count(w, frame{cells.Update, cells.Draw}, allocations)
			if err = cmp.Or(err, w.run(frame{func() {}, func(screen *ebiten.Image) { counter.Draw(screen, list) }})); err != nil {
				return nil, err
			}
			counts = append(counts, made)
		}
		if len(figures) < 4 {
			figures = append(figures, figure{"500 cells: allocations in " + kind.name, float64(median(counts)), "allocations"})
		}
		figures = append(figures, figure{"500 cells: GPU draws in " + kind.name, float64(counter.Stats().DrawCalls), "draws"})
	}
	return figures, cells.err
}
