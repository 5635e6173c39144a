package gpu

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

const tileSide = 16

// digest is a running hash of what decides some pixels. Its order counts.
type digest uint64

func (d digest) words(a, b uint64) digest {
	// As floats, the halves of both constants are NaN, so no real value cancels one and zeroes the product.
	hi, lo := bits.Mul64(a^0xffd1642f7fb428db, b^uint64(d)^0x7fc6af09ffc88c6d)
	return digest(hi ^ lo)
}

func (d digest) floats(a, b, c, e float32) digest {
	return d.words(uint64(math.Float32bits(a))<<32|uint64(math.Float32bits(b)), uint64(math.Float32bits(c))<<32|uint64(math.Float32bits(e)))
}

func (d digest) flags(a, b bool) digest {
	var n uint64
	if a {
		n = 1
	}
	if b {
		n += 2
	}
	return d.words(n, 0)
}

func (d digest) vecs(a, b geom.Vec) digest  { return d.floats(a.X, a.Y, b.X, b.Y) }
func (d digest) rect(r geom.Rect) digest    { return d.floats(r.X, r.Y, r.W, r.H) }
func (d digest) color(c paint.Color) digest { return d.floats(c.R, c.G, c.B, c.A) }

func (d digest) sides(s geom.Sides[float32]) digest {
	return d.floats(s.Top, s.Right, s.Bottom, s.Left)
}

func (d digest) shape(s *paint.Shape) digest {
	return d.rect(s.Rect).vecs(s.Radii[0], s.Radii[1]).vecs(s.Radii[2], s.Radii[3])
}

func (d digest) affine(m geom.Affine) digest {
	return d.floats(m.A, m.B, m.C, m.D).floats(m.E, m.F, 0, 0)
}

// tileSet is a set of a canvas's tiles.
type tileSet struct {
	columns int
	has     []bool
	// extent holds them all, in tiles.
	extent image.Rectangle
}

// tilesOf returns the tiles that some pixels touch.
func tilesOf(r image.Rectangle) image.Rectangle {
	if r.Empty() {
		return image.Rectangle{}
	}
	return image.Rectangle{r.Min.Div(tileSide), r.Max.Add(image.Pt(tileSide-1, tileSide-1)).Div(tileSide)}
}

func newTileSet(grid image.Point) tileSet {
	return tileSet{columns: grid.X, has: make([]bool, grid.X*grid.Y)}
}

func (s *tileSet) clear() {
	clear(s.has)
	s.extent = image.Rectangle{}
}

func (s *tileSet) add(tiles image.Rectangle) {
	s.extent = s.extent.Union(tiles)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			s.has[y*s.columns+x] = true
		}
	}
}

// holds reports whether all of some tiles are in the set.
func (s *tileSet) holds(tiles image.Rectangle) bool {
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		if slices.Contains(s.has[y*s.columns:][tiles.Min.X:tiles.Max.X], false) {
			return false
		}
	}
	return true
}

// touches reports whether any of an area of the canvas lies in the set.
func (s *tileSet) touches(area image.Rectangle) bool {
	for y := area.Min.Y / tileSide; y*tileSide < area.Max.Y; y++ {
		if slices.Contains(s.has[y*s.columns:][area.Min.X/tileSide:(area.Max.X+tileSide-1)/tileSide], true) {
			return true
		}
	}
	return false
}

// pieces overwrites buffer with the parts of area that lie in the set, as rectangles that do not overlap.
func (s *tileSet) pieces(buffer []image.Rectangle, area image.Rectangle) []image.Rectangle {
	out, tiles := buffer[:0], tilesOf(area).Intersect(s.extent)
	// A run of tiles lengthens the piece above it if that is as wide. The search for it starts at open.
	open := 0
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		row, above := s.has[y*s.columns:][:tiles.Max.X], len(out)
		for open < above && out[open].Max.Y < y*tileSide {
			open++
		}
		for x := tiles.Min.X; x < len(row); x++ {
			if !row[x] {
				continue
			}
			first := x
			for x < len(row) && row[x] {
				x++
			}
			run := image.Rectangle{image.Pt(first, y), image.Pt(x, y+1)}
			run = image.Rectangle{run.Min.Mul(tileSide), run.Max.Mul(tileSide)}.Intersect(area)
			if !lengthen(out[max(open, above-maxLookBack):above], run) {
				out = append(out, run)
			}
		}
	}
	return out
}

// maxLookBack keeps scattered damage from costing the square of its pieces.
const maxLookBack = 32

func lengthen(pieces []image.Rectangle, run image.Rectangle) bool {
	for i := range pieces {
		if p := &pieces[i]; p.Min.X == run.Min.X && p.Max.X == run.Max.X && p.Max.Y == run.Min.Y {
			p.Max.Y = run.Max.Y
			return true
		}
	}
	return false
}
