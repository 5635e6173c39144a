package style

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

// Computed is the whole style of a node in one state. It is shared, and must not be changed.
// Lengths are logical pixels.
type Computed struct {
	// Layout and Inherited are interned: a Resolver gives equal contents the same pointer.
	Layout    *layout.Style
	Inherited *Inherited
	// Motion is nil unless the sheet has, in some state, a transition, an animation or a binding.
	Motion *Motion

	BackgroundColor Color
	// BackgroundImage is an asset path, or empty. Image says how to draw it.
	BackgroundImage string
	// Gradients are in CSS order, the topmost first. See AppendBackground.
	Gradients   []Gradient
	BorderStyle geom.Sides[paint.LineStyle]
	BorderColor geom.Sides[Color]
	// Radius runs clockwise from the top left. See Radii.
	Radius [4]Point
	// BoxShadows are in CSS order, the topmost first. See AppendBoxShadows.
	BoxShadows []Shadow
	Outline    Outline
	ClipMargin ClipMargin
	Image      Image
	Opacity    float32
	ZIndex     int32

	ScrollPadding geom.Sides[layout.Length]
	// NoScrollAnchor is overflowAnchor: none.
	NoScrollAnchor bool
	ScrollbarWidth float32
	PointerEvents  PointerEvents

	Effects Effects

	reveal     layout.Length
	tiling     tiling
	transform  transforms
	borderless geom.Sides[bool]
	motion     declaredMotion
}

// Inherited is the part of a style that passes to a node's children.
type Inherited struct {
	// Text is all that shapes text. Compare two with == to learn whether to measure again.
	Text  Text
	Color paint.Color

	TextOutline    Stroke
	TextDecoration Decoration

	CaretColor, SelectionColor, PlaceholderColor Color
	ScrollbarThumb, ScrollbarTrack               Color
	// FocusColor, unless it is transparent, takes the place of a focus ring's own colour.
	FocusColor Color

	Cursor CursorStyle
	// Hidden is visibility: hidden.
	Hidden bool
	// Pixelated asks for images to be scaled by their nearest pixel.
	Pixelated bool

	// textShadows is a pointer, nil for none, so that Inherited stays comparable.
	textShadows *[]Shadow
	breaking    breaking
	shape       shape
	// self points to the value itself if it is interned, and so will never change.
	self *Inherited
}

// Text is the part of a style that changes the size or shape of text.
type Text struct {
	Font    text.Style
	Options text.Options
	// MinSize, unless it is 0, is the font size that a text may shrink to.
	MinSize float32
}

// Point is a pair of lengths, whose percentages refer to a box's width and height.
type Point struct{ X, Y layout.Length }

// Resolve returns the point within a box of the given size.
func (p Point) Resolve(size geom.Vec) geom.Vec {
	return geom.Vec{X: p.X.Resolve(size.X), Y: p.Y.Resolve(size.Y)}
}

// Stroke is a line's width and colour.
type Stroke struct {
	Width float32
	Color Color
}

// Outline is a ring that starts Offset outside the border box and takes no room. A Width of 0 is none.
type Outline struct {
	Stroke
	Offset float32
	Style  paint.LineStyle
	hidden bool
}

// Decoration is the CSS text-decoration.
type Decoration struct {
	Lines Lines
	Color Color
}

// PointerEvents says whether a node stops the pointer.
type PointerEvents uint8

// The values of pointerEvents.
const (
	PointerUnset PointerEvents = iota // the node's content decides
	PointerNone
	PointerAuto
)

const (
	// rootFontSize is the default font size, and 1rem.
	rootFontSize          = 20
	defaultScrollbarWidth = 8
)

// initial returns a new style in which nothing is set.
func initial() *Computed {
	box := layout.DefaultStyle()
	square := Point{layout.Px(0), layout.Px(0)}
	return &Computed{
		Layout: &box,
		Inherited: &Inherited{
			Text: Text{Font: text.Style{
				Size: rootFontSize, Weight: 400, LineHeight: text.LineHeight{Value: 1.2, Unit: text.LineHeightMultiple},
			}},
			Color:            paint.White(),
			TextOutline:      Stroke{Color: currentColor()},
			TextDecoration:   Decoration{Color: currentColor()},
			CaretColor:       currentColor(),
			SelectionColor:   Color{fixed: paint.Color{R: 0.25, G: 0.5, B: 1, A: 0.45}},
			PlaceholderColor: Color{current: 0.5},
			ScrollbarThumb:   defaultThumb(),
			shape:            initialShape(),
		},
		BorderColor:    geom.Sides[Color]{Top: currentColor(), Right: currentColor(), Bottom: currentColor(), Left: currentColor()},
		Radius:         [4]Point{square, square, square, square},
		Outline:        Outline{Stroke: Stroke{Color: currentColor()}},
		Image:          Image{Tint: Color{fixed: paint.White()}, SliceScale: 1},
		Opacity:        1,
		reveal:         layout.Percent(100),
		ScrollbarWidth: defaultScrollbarWidth,
		transform:      transforms{translate: square, scale: geom.Vec{X: 1, Y: 1}, origin: center(), viewpoint: center()},
	}
}

func defaultThumb() Color { return Color{current: 0.4} }

// derive settles the values that follow from several properties. It writes through Layout and Inherited.
func (c *Computed) derive() {
	box, options := c.Layout, &c.Inherited.Text.Options
	options.Wrap = c.Inherited.breaking.wrap()
	box.Direction = layout.LTR
	if options.Direction == text.DirectionRTL {
		box.Direction = layout.RTL
	}
	if max(box.OverflowX, box.OverflowY) >= layout.OverflowHidden {
		box.OverflowX, box.OverflowY = scrollable(box.OverflowX), scrollable(box.OverflowY)
	}
	for i := range 4 {
		if *side(&c.borderless, i) {
			*side(&box.Border, i) = 0
		}
	}
	if c.Outline.hidden {
		c.Outline.Width = 0
	}
}

// scrollable gives what CSS makes of an axis's overflow when either axis is a scroll container.
func scrollable(o layout.Overflow) layout.Overflow {
	switch o {
	case layout.OverflowVisible:
		return layout.OverflowAuto
	case layout.OverflowClip:
		return layout.OverflowHidden
	}
	return o
}

// side returns the side at index i, in CSS order.
func side[T any](s *geom.Sides[T], i int) *T {
	return [4]*T{&s.Top, &s.Right, &s.Bottom, &s.Left}[i]
}
