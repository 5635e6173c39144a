package gpu

import (
	"bytes"
	"image/color"
	"os"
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

// BenchmarkMovingIcons gives the time in Draw for one icon. It should not leap where the icons outgrow the atlas.
func BenchmarkMovingIcons(b *testing.B) {
	for _, count := range []int{24, 56, 64, 128} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			s, pictures := newStage(b, 320, 320), icons(count)
			var times []time.Duration
			for frame := 0; b.Loop(); frame++ {
				s.scatter(pictures, frame%2)
				times = append(times, s.timeDraw())
			}
			slices.Sort(times)
			b.ReportMetric(float64(times[len(times)/2])/float64(count), "ns/op")
		})
	}
}

// timeDraw leaves out the GPU's work.
func (s *stage) timeDraw() time.Duration {
	start := time.Now()
	s.renderer.Draw(s.dst, &s.List)
	defer s.dst.At(0, 0)
	return time.Since(start)
}

// BenchmarkNewPicture gives the longest Draw until a new picture shows, and its ratio to drawing all of it at once.
func BenchmarkNewPicture(b *testing.B) {
	data, err := os.ReadFile("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc")
	if err != nil {
		b.Skipf("needs Debian's fonts-noto-cjk: %v", err)
	}
	font, err := text.ParseFont(data)
	if err != nil {
		b.Fatal(err)
	}
	lib := text.NewLibrary()
	lib.Add("cjk", font)
	lib.SetDefault("cjk")
	var han []rune
	for i := range rune(2500) {
		han = append(han, 0x4E00+i)
	}
	page, large := paragraph(lib, string(han), 16), asset(pattern(4096, 4096))
	page.Layout(1280)
	glyphs := paint.Glyphs{Scale: 1, Color: white}
	for name, fill := range map[string]func(*stage){
		"2500 glyphs": func(s *stage) { s.text(flat, page, glyphs) },
		"with a shadow": func(s *stage) {
			s.text(flat, page, paint.Glyphs{Scale: 1, Color: red, Blur: 4})
			s.text(flat, page, glyphs)
		},
		"4096 pixels square": func(s *stage) { s.AddImage(flat, paint.Image{Image: large, Dest: rect(0, 0, 700, 700), Tint: white}) },
	} {
		b.Run(name, func(b *testing.B) {
			longest := func(budget time.Duration) (most time.Duration) {
				s := newStage(b, 1280, 720)
				s.solid(flat, rect(0, 0, 9, 9), red)
				s.timeDraw()
				fill(s)
				s.renderer.Budget = budget
				for first := true; first || s.renderer.canvases[&s.List].warming.held > 0; first = false {
					most = max(most, s.timeDraw())
				}
				return most
			}
			for b.Loop() {
				ours, baseline := longest(4*time.Millisecond), longest(0)
				b.ReportMetric(float64(ours), "ns/op")
				b.ReportMetric(float64(ours)/float64(baseline), "of-baseline")
			}
		})
	}
}
