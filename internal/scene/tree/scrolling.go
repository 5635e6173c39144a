package tree

import (
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

// Point is a place by axis, in double precision. A float32 is only good to half a pixel at the end of a long list.
type Point [2]float64

// PointOf widens a vector.
func PointOf(v geom.Vec) Point { return Point{float64(v.X), float64(v.Y)} }

// Vec rounds the point to a vector.
func (p Point) Vec() geom.Vec { return geom.Vec{X: float32(p[0]), Y: float32(p[1])} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p[0] + q[0], p[1] + q[1]} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p[0] - q[0], p[1] - q[1]} }

// ScrollState is a box's scroll offset, and its movement. Package scroll writes it, but for Step.
type ScrollState struct {
	Offset Point
	// Step thins the scroll events, and Reported is the offset in the last one.
	Step     float32
	Reported geom.Vec

	// Goal is where a glide ends, and Velocity is a fling's.
	Goal     Point
	Velocity geom.Vec
	Gliding  bool
	MovedAt  time.Duration

	// Orders counts the times that a player or a script has told the box where to go.
	Orders int
	// Travel sums the scrolling that is no answer to a change of layout. PlacedTravel is what the boxes show of it.
	Travel, PlacedTravel Point

	// Anchor is the node that is kept still. While Anchoring, AnchorTop is where it was before layout.
	Anchor    *Node
	AnchorTop float32
	Anchoring bool

	// Area is the scrollable area with transforms. While AreaKnown, it holds for the box AreaOf.
	Area      geom.Rect
	AreaOf    layout.Box
	AreaKnown bool
}

// ScrollOffset returns how far the node's content is scrolled.
func (n *Node) ScrollOffset() geom.Vec { return ExactOffset(n).Vec() }

// ExactOffset is ScrollOffset, unrounded.
func ExactOffset(n *Node) Point {
	if n.Extras == nil || n.Extras.Scroll == nil {
		return Point{}
	}
	return n.Extras.Scroll.Offset
}

// WriteScroll returns the node's scroll state, making it if need be.
func WriteScroll(n *Node) *ScrollState {
	extras := n.WriteExtras()
	if extras.Scroll == nil {
		extras.Scroll = new(ScrollState)
	}
	return extras.Scroll
}

// ShiftState says how a node's Rect departs from the box that layout gave it. flow writes it.
type ShiftState struct {
	// Stuck is how far position: sticky has moved it.
	Stuck geom.Vec
	// Lag is what a layout transition now adds to the corner and the size, and From is what it added when it began.
	Lag, From geom.Rect
	Timing    style.Timing
	// Began is the time of From, and LagAt that of Lag.
	Began, LagAt time.Duration

	// Home is the corner in Frame, where scrolling does not change it. With Size, it is known unless Frame is nil.
	Frame *Node
	Home  Point
	Size  geom.Vec

	// Pinned says that the node has left the flow for its exit, and stays at Home. Vacated is the box that it had.
	Pinned  bool
	Vacated geom.Rect
}

// IsSticky reports whether the node, which must have a style, has position: sticky.
func IsSticky(n *Node) bool { return n.Style.Layout.Position == layout.PositionSticky }

// StackLevel orders siblings from the bottom up: by zIndex, and then with the sticky ones above the others.
// A cell of a virtual list has the level of its item.
func StackLevel(n *Node) int64 {
	if n.Extras != nil && n.Extras.Cell != nil {
		if item := OwnerOf(n.Box.FirstChild()); item != nil && item.Is(Displayed) {
			n = item
		}
	}
	level := 2 * int64(n.Style.ZIndex)
	if IsSticky(n) {
		level++
	}
	return level
}
