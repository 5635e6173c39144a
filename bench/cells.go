package main

import (
	"bytes"
	"cmp"
	"image/color"
	"strconv"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/allocs"
	"github.com/koromo-ui/koromo/internal/gpu"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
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

func (c *uiCells) root() *tree.Root {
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

// cpuTime runs a frame, and returns the CPU time of its Update and its Draw.
func cpuTime(w *window, f frame) (total time.Duration, err error) {
	err = w.run(frame{
		update: func() { total += threadClock().time(f.update) },
		draw:   func(screen *ebiten.Image) { total += threadClock().time(func() { f.draw(screen) }) },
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
		return cpuTime(w, frame{ours.Update, ours.Draw})
	}, func() (time.Duration, error) { return cpuTime(w, plain) })
	return r, cmp.Or(err, ours.err)
}

func cellFigures(w *window) (figures []figure, err error) {
	const frames = 30
	h := newHealths()
	cells := newUICells(h)
	defer cells.Close()
	// A renderer of its own tells what the UI's has drawn.
	list, counter := cells.root().List(), gpu.New(gpu.Options{})
	defer counter.Close()
	draws := func(name string) error {
		err := w.run(frame{func() {}, func(screen *ebiten.Image) { counter.Draw(screen, list) }})
		figures = append(figures, figure{"500 cells: GPU draws " + name, float64(counter.Stats().DrawCalls), "draws"})
		return err
	}
	if err := draws("to paint them all"); err != nil {
		return nil, err
	}
	for _, kind := range []struct {
		name   string
		change func()
	}{{"in a live frame", h.change}, {"in an idle frame", func() {}}} {
		play := func() (err error) {
			for i := 0; i < frames && err == nil; i++ {
				kind.change()
				err = w.run(frame{cells.Update, cells.Draw})
			}
			return err
		}
		warmErr := play()
		var err error
		made := allocs.In(func() { err = play() })
		if err := cmp.Or(warmErr, err, draws(kind.name)); err != nil {
			return nil, err
		}
		figures = append(figures,
			figure{"500 cells: allocations " + kind.name + ", by koromo", float64(made.Own) / frames, "objects"},
			figure{"500 cells: allocations " + kind.name + ", by Ebitengine", float64(made.Ebitengine) / frames, "objects"})
	}
	return figures, cells.err
}
