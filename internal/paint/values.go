// Package paint is the frame as a flat, ordered list of plain values. Package ui writes the list and
// package render draws it. All lengths are device pixels before a command's transform.
package paint

import "github.com/koromo-ui/koromo/internal/geom"

// Color is sRGB with straight (not premultiplied) alpha, each from 0 to 1.
type Color struct{ R, G, B, A float32 }

// White returns opaque white, the tint that changes nothing.
func White() Color { return Color{1, 1, 1, 1} }

// Faded returns c with its alpha multiplied by k.
func (c Color) Faded(k float32) Color { return Color{c.R, c.G, c.B, c.A * k} }

// Radii holds each corner's horizontal and vertical radius, clockwise from the top left.
type Radii [4]geom.Vec

// Fitted scales all radii down by one factor until neighbours no longer overlap, as CSS does.
func (r Radii) Fitted(size geom.Vec) Radii {
	k := float32(1)
	for _, side := range [4][2]float32{
		{size.X, r[0].X + r[1].X}, {size.X, r[3].X + r[2].X},
		{size.Y, r[0].Y + r[3].Y}, {size.Y, r[1].Y + r[2].Y},
	} {
		if side[1] > side[0] {
			k = min(k, side[0]/side[1])
		}
	}
	return Radii{r[0].Mul(k), r[1].Mul(k), r[2].Mul(k), r[3].Mul(k)}
}

// Inset returns the radii of the edge that lies the given distances inside.
func (r Radii) Inset(s geom.Sides[float32]) Radii {
	less := func(v geom.Vec, x, y float32) geom.Vec {
		if v.X <= x || v.Y <= y || v.X == 0 || v.Y == 0 {
			return geom.Vec{}
		}
		return geom.Vec{X: v.X - x, Y: v.Y - y}
	}
	return Radii{
		less(r[0], s.Left, s.Top), less(r[1], s.Right, s.Top),
		less(r[2], s.Right, s.Bottom), less(r[3], s.Left, s.Bottom),
	}
}

// Shape is a rectangle with rounded corners. Its radii are already fitted.
type Shape struct {
	Rect  geom.Rect
	Radii Radii
}

// Inset returns the shape that lies the given distances inside s.
func (s Shape) Inset(by geom.Sides[float32]) Shape {
	rect := s.Rect.Inset(by)
	return Shape{rect, s.Radii.Inset(by).Fitted(rect.Size())}
}

// Contains reports whether p is inside the shape.
func (s Shape) Contains(p geom.Vec) bool {
	if !s.Rect.Contains(p) {
		return false
	}
	near, far := p.Sub(s.Rect.Min()), s.Rect.Max().Sub(p)
	for i, fromCorner := range [4]geom.Vec{near, {X: far.X, Y: near.Y}, far, {X: near.X, Y: far.Y}} {
		if r := s.Radii[i]; fromCorner.X < r.X && fromCorner.Y < r.Y {
			if x, y := 1-fromCorner.X/r.X, 1-fromCorner.Y/r.Y; x*x+y*y > 1 {
				return false
			}
		}
	}
	return true
}

// Gradient is a colour ramp laid over a box. Positions are from the box's top left corner.
type Gradient struct {
	// Radial chooses an ellipse around From with the radii To. Otherwise the ramp runs from From to To.
	Radial bool
	// Conic chooses a sweep around From, which starts Turn of a full turn clockwise from the top.
	Conic bool
	// Repeats goes through the stops again and again, on both sides of them.
	Repeats bool
	// Oklab blends the stops in Oklab instead of sRGB. Either way alpha is premultiplied, as in CSS.
	Oklab    bool
	From, To geom.Vec
	Turn     float32
	// Tile, unless it is zero, is where the ramp shows. From and To are then from its corner.
	Tile Tile
	// Stops has at least two entries, in rising order, and unless they repeat the first at 0 and the last at 1 or beyond.
	Stops []Stop
}

// Tile is a rectangle and its copies.
type Tile struct {
	Rect geom.Rect
	// Period is the distance from one copy to the next. An axis on which it is zero has no copies.
	Period geom.Vec
}

// Stop is one colour of a gradient, at a fraction of its length.
type Stop struct {
	Offset float32
	Color  Color
}

// Shadow is one CSS box shadow or text shadow. Blur is the CSS blur radius: two standard deviations.
type Shadow struct {
	Offset       geom.Vec
	Blur, Spread float32
	Color        Color
	Inset        bool
}
