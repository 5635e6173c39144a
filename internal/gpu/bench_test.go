package gpu

import (
	"bytes"
	"image/color"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	ebitentext "github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/goregular"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

const cells = 500

// grid is 500 labelled cells.
type grid struct {
	*stage
	lib        *text.Library
	labels     [cells]string
	paragraphs [cells]*text.Paragraph
}

func newGrid(t testing.TB) *grid {
	g := &grid{stage: newStage(t, 1280, 720), lib: text.NewLibrary()}
	for i := range cells {
		g.label(i, i)
	}
	return g
}

func (g *grid) label(i, n int) {
	g.labels[i] = "HP " + strconv.Itoa(n)
	g.paragraphs[i] = paragraph(g.lib, g.labels[i], 12)
}

func (g *grid) relabel(frame int) {
	for i := range cells / 10 {
		g.label(i*10+i/2%10, frame*cells+i)
	}
}

func cell(i int) geom.Rect { return rect(float32(i%20*64), float32(i/20*28), 62, 26) }

func (g *grid) build() {
	g.Reset()
	g.solid(flat, rect(0, 0, 1280, 720), green)
	for i, p := range g.paragraphs {
		g.AddBox(flat, paint.Box{Shape: rounded(cell(i), 4), Fill: blue})
		g.text(flat, p, paint.Glyphs{Origin: cell(i).Min().Add(vec(3, 5)), Scale: 1, Color: white})
	}
}

// BenchmarkCells gives the game goroutine's median time in Draw, as a ratio to one DrawImage and one text.Draw a cell.
// The GPU's work is done between the timings.
func BenchmarkCells(b *testing.B) {
	source, err := ebitentext.NewGoTextFaceSource(bytes.NewReader(goregular.TTF))
	if err != nil {
		b.Fatal(err)
	}
	for _, name := range []string{"idle", "live", "all"} {
		b.Run(name, func(b *testing.B) {
			g, face, tile := newGrid(b), &ebitentext.GoTextFace{Source: source, Size: 12}, ebiten.NewImage(62, 26)
			tile.Fill(color.RGBA{B: 255, A: 255})
			timed := func(draw func()) time.Duration {
				start := time.Now()
				draw()
				defer g.dst.At(0, 0)
				return time.Since(start)
			}
			var ours, baseline []time.Duration
			g.build()
			for frame := 0; b.Loop(); frame++ {
				if name != "idle" {
					g.relabel(frame)
					g.build()
				}
				if name == "all" {
					g.renderer.Forget(&g.List)
				}
				ours = append(ours, timed(func() { g.renderer.Draw(g.dst, &g.List) }))
				baseline = append(baseline, timed(func() {
					for i, label := range g.labels {
						var options ebitentext.DrawOptions
						options.GeoM.Translate(float64(cell(i).X), float64(cell(i).Y))
						g.dst.DrawImage(tile, &options.DrawImageOptions)
						options.GeoM.Translate(3, 5)
						ebitentext.Draw(g.dst, label, face, &options)
					}
				}))
			}
			slices.Sort(ours)
			slices.Sort(baseline)
			b.ReportMetric(float64(ours[len(ours)/2]), "ns/op")
			b.ReportMetric(float64(ours[len(ours)/2])/float64(baseline[len(ours)/2]), "of-baseline")
		})
	}
}
