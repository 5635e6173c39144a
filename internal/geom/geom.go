// Package geom holds the plain 2D values that layout, painting and input share. Y grows downwards.
package geom

import (
	"image"
	"math"
)

// Vec is a point, an offset or a size.
type Vec struct{ X, Y float32 }

// Add returns v + o.
func (v Vec) Add(o Vec) Vec { return Vec{v.X + o.X, v.Y + o.Y} }

// Sub returns v - o.
func (v Vec) Sub(o Vec) Vec { return Vec{v.X - o.X, v.Y - o.Y} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float32) Vec { return Vec{v.X * k, v.Y * k} }

// Len returns the length of v.
func (v Vec) Len() float32 { return float32(math.Hypot(float64(v.X), float64(v.Y))) }

// Sides holds one value for each side of a box, in CSS order.
type Sides[T any] struct{ Top, Right, Bottom, Left T }

// Rect is an axis-aligned rectangle: its top left corner and its size.
type Rect struct{ X, Y, W, H float32 }

// Min returns the top left corner.
func (r Rect) Min() Vec { return Vec{r.X, r.Y} }

// Max returns the bottom right corner.
func (r Rect) Max() Vec { return Vec{r.X + r.W, r.Y + r.H} }

// Size returns the width and height.
func (r Rect) Size() Vec { return Vec{r.W, r.H} }

// Center returns the middle of r.
func (r Rect) Center() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return !(r.W > 0 && r.H > 0) }

// Contains reports whether p is in r. The right and bottom edges are outside.
func (r Rect) Contains(p Vec) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.X+r.W && p.Y < r.Y+r.H
}

// Moved returns r shifted by d.
func (r Rect) Moved(d Vec) Rect { return Rect{r.X + d.X, r.Y + d.Y, r.W, r.H} }

// Scaled returns r with its position and size multiplied by k.
func (r Rect) Scaled(k float32) Rect { return Rect{r.X * k, r.Y * k, r.W * k, r.H * k} }

// Inset returns r with each side moved inwards, never to less than no size.
func (r Rect) Inset(s Sides[float32]) Rect {
	return Rect{r.X + s.Left, r.Y + s.Top, max(0, r.W-s.Left-s.Right), max(0, r.H-s.Top-s.Bottom)}
}

// Outset returns r with each side moved outwards.
func (r Rect) Outset(s Sides[float32]) Rect {
	return r.Inset(Sides[float32]{-s.Top, -s.Right, -s.Bottom, -s.Left})
}

// Grown returns r with each side moved outwards by d.
func (r Rect) Grown(d float32) Rect { return r.Inset(Sides[float32]{-d, -d, -d, -d}) }

// Intersect returns the area that r and o share, which may be empty.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.X+r.W, o.X+o.W)-x), max(0, min(r.Y+r.H, o.Y+o.H)-y)}
}

// Overlaps reports whether r and o share any area.
func (r Rect) Overlaps(o Rect) bool {
	return r.X < o.X+o.W && o.X < r.X+r.W && r.Y < o.Y+o.H && o.Y < r.Y+r.H && !r.Empty() && !o.Empty()
}

// Union returns the smallest rectangle that holds r and o.
func (r Rect) Union(o Rect) Rect {
	x, y := min(r.X, o.X), min(r.Y, o.Y)
	return Rect{x, y, max(r.X+r.W, o.X+o.W) - x, max(r.Y+r.H, o.Y+o.H) - y}
}

// Snapped returns r with each edge rounded, so that neighbours neither overlap nor leave a gap.
func (r Rect) Snapped() Rect {
	x, y := Round(r.X), Round(r.Y)
	return Rect{x, y, Round(r.X+r.W) - x, Round(r.Y+r.H) - y}
}

// Round rounds halves upwards on both sides of zero, so that a moving box keeps its size.
func Round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

// Clamp limits v to [lo, hi]. Where lo exceeds hi, lo wins.
func Clamp(v, lo, hi float32) float32 { return max(lo, min(v, hi)) }

// AllSides returns one value on every side.
func AllSides[T any](v T) Sides[T] { return Sides[T]{v, v, v, v} }

// FromPoint returns an image's point or size as a Vec.
func FromPoint(p image.Point) Vec { return Vec{float32(p.X), float32(p.Y)} }

// Cover is Union, except that an empty rectangle counts for nothing.
func (r Rect) Cover(o Rect) Rect {
	switch {
	case r.Empty():
		return o
	case o.Empty():
		return r
	}
	return r.Union(o)
}

// At returns r with its top left corner at p.
func (r Rect) At(p Vec) Rect { return Rect{p.X, p.Y, r.W, r.H} }
