package vector

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
)

func outlineOf(t *testing.T, data string) Outline {
	t.Helper()
	path, err := Parse(data, 1000)
	if err != nil {
		t.Fatal(err)
	}
	return path.Flatten(10)
}

// coverage returns how much of each pixel of a square of 100 an outline covers.
func coverage(outline Outline, rule FillRule) (pixels [100][100]float32, total float64) {
	r := Rasterizer{Budget: math.MaxInt32}
	r.Fill(outline, rule, image.Rect(0, 0, 100, 100), func(x, y int, row []float32) {
		copy(pixels[y][x:], row)
		for _, share := range row {
			total += float64(share)
		}
	})
	return pixels, total
}

func TestFillsAndStrokesCoverTheirAreas(t *testing.T) {
	const nested, line, corner = "M10 10h80v80H10zM30 30h40v40H30z", "M20 50h60", "M20 20h50v50"
	pen := func(c Cap, j Join) Pen { return Pen{Width: 10, Cap: c, Join: j, MiterLimit: 4} }
	for _, c := range []struct {
		name    string
		outline Outline
		rule    FillRule
		want    float64
	}{
		{"nonzero", outlineOf(t, nested), NonZero, 6400},
		{"even-odd", outlineOf(t, nested), EvenOdd, 4800},
		{"arcs with packed flags", outlineOf(t, "M10 50a40 40 0 1080 0 40 40 0 10-80 0"), NonZero, math.Pi * 1600},
		{"a parabola", outlineOf(t, "M0 0Q50 120 100 0"), NonZero, 4000},
		{"a butt cap", outlineOf(t, line).Stroke(pen(ButtCap, MiterJoin), 10), NonZero, 600},
		{"a square cap", outlineOf(t, line).Stroke(pen(SquareCap, MiterJoin), 10), NonZero, 700},
		{"a round cap", outlineOf(t, line).Stroke(pen(RoundCap, MiterJoin), 10), NonZero, 600 + math.Pi*25},
		{"a dot", outlineOf(t, "M50 50h0").Stroke(pen(RoundCap, MiterJoin), 10), NonZero, math.Pi * 25},
		{"a miter", outlineOf(t, corner).Stroke(pen(ButtCap, MiterJoin), 10), NonZero, 1000},
		{"a bevel", outlineOf(t, corner).Stroke(pen(ButtCap, BevelJoin), 10), NonZero, 987.5},
		{"dashes", outlineOf(t, line).Dash([]float32{10, 15}, 5).Stroke(pen(ButtCap, MiterJoin), 10), NonZero, 250},
	} {
		if _, got := coverage(c.outline, c.rule); math.Abs(got-c.want) > 0.004*c.want+0.3 {
			t.Errorf("%s covers %.1f pixels, want %.1f", c.name, got, c.want)
		}
	}
}

func TestThePointerAgreesWithThePixels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 20 {
		corners := make([]geom.Vec, 3+round%7)
		for i := range corners {
			corners[i] = geom.Vec{X: random.Float32()*140 - 20, Y: random.Float32()*140 - 20}
		}
		path, rule := Polyline(corners, true), FillRule(round%2)
		outline := path.Flatten(1)
		pixels, _ := coverage(outline, rule)
		for n := range 100 * 100 {
			x, y := n%100, n/100
			inside := outline.Contains(geom.Vec{X: float32(x) + 0.5, Y: float32(y) + 0.5}, rule)
			if share := pixels[y][x]; share > 0.999 && !inside || share < 0.001 && inside {
				t.Fatalf("round %d: %d,%d is covered by %v, and inside is %v", round, x, y, share, inside)
			}
		}
	}
}

// FuzzPathData holds a path's bounds against its pieces, and its coverage to the range from 0 to 1.
func FuzzPathData(f *testing.F) {
	for _, data := range []string{"M10 50a40 40 0 1080 0 40 40 0 10-80 0z", "m0 0Q50 120 100 0t9-9", "M1 1C90-40 9 90 5 5s3 4 5 6H7V8zl1e3.5"} {
		f.Add(data, float32(3), float32(5))
	}
	f.Fuzz(func(t *testing.T, data string, width, dash float32) {
		path, _ := Parse(data, 64)
		bounds, hull := path.Bounds(), Polyline(path.Points, false)
		far := hull.Bounds()
		slack := 1e-3 + 1e-5*(far.Min().Len()+far.Size().Len())
		outline := path.Flatten(1)
		var reached []geom.Vec
		for _, contour := range outline {
			for _, vertex := range contour.Vertices {
				reached = append(reached, vertex.Vec)
			}
		}
		pieces := Polyline(reached, false)
		near := pieces.Bounds()
		if apart := near.Min().Sub(bounds.Min()).Len() + near.Size().Sub(bounds.Size()).Len(); !(apart <= 0.3+100*slack) {
			t.Fatalf("the bounds are %v, and those of the pieces %v", bounds, near)
		}
		stroke := outline.Dash([]float32{dash}, width).Stroke(Pen{Width: width, Cap: RoundCap, MiterLimit: 4}, 1)
		for _, filled := range []Outline{outline, stroke} {
			r := Rasterizer{Budget: 1 << 20}
			r.Fill(filled, NonZero, image.Rect(0, 0, 32, 32), func(x, y int, row []float32) {
				// The row in which the budget runs out is not sorted.
				if least, most := slices.Min(row), slices.Max(row); r.Budget >= 0 && !(least > -0.01 && most < 1.01) {
					t.Fatalf("the row at %d,%d is covered by %v", x, y, row)
				}
			})
		}
	})
}

func TestCurvesAndRoundJoinsBecomeBoundedPieces(t *testing.T) {
	t.Parallel()
	bends, _ := Parse("M0 0"+strings.Repeat("s9e3 9 0 1", 20_000), math.MaxInt32)
	if count := bends.Flatten(1).Vertices(); count > maxPieces+1 || count < maxPieces/2 {
		t.Errorf("the curves became %d pieces", count)
	}
	turns, _ := Parse("M0 0"+strings.Repeat("h9h-9", 10_000), math.MaxInt32)
	if count := turns.Flatten(1).Stroke(Pen{Width: 1e6, Join: RoundJoin}, 1).Vertices(); count > 2*maxPieces {
		t.Errorf("the joins became %d pieces", count)
	}
}

func TestALineWithTooManyDashesIsLeftWhole(t *testing.T) {
	t.Parallel()
	// The limit counts gaps too, and one period more for each contour.
	for data, want := range map[string]int{"M0 0h49998": 24_999, "M0 0h50000": 1} {
		if got := len(outlineOf(t, data).Dash([]float32{1}, 0)); got != want {
			t.Errorf("%s has %d dashes, want %d", data, got, want)
		}
	}
}
