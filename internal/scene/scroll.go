package scene

import (
	"math"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

const (
	// glideTime and coastTime are the times in which a smooth scroll and a fling lose 63% of what they have left.
	glideTime = 60 * time.Millisecond
	coastTime = 325 * time.Millisecond
	// restSpeed, in logical pixels a second, ends a fling.
	restSpeed = 12
	// revealMargin leaves room for a focus ring.
	revealMargin = 8
)

type axis uint8

const (
	horizontal axis = iota
	vertical
)

func (a axis) of(v geom.Vec) float32 {
	if a == vertical {
		return v.Y
	}
	return v.X
}

func (a axis) vec(length float32) geom.Vec {
	if a == vertical {
		return geom.Vec{Y: length}
	}
	return geom.Vec{X: length}
}

type scroller struct {
	offset geom.Vec
	// step thins the scroll events, and reported is the offset in the last one.
	step     float32
	reported geom.Vec

	goal, velocity geom.Vec
	gliding        bool
	movedAt        time.Duration
}

func (n *Node) scroller() *scroller {
	if x := n.more(); x.scroll == nil {
		x.scroll = new(scroller)
	}
	return n.extras.scroll
}

// ScrollOffset returns how far the content is scrolled.
func (n *Node) ScrollOffset() geom.Vec {
	if n.extras == nil || n.extras.scroll == nil {
		return geom.Vec{}
	}
	return n.extras.scroll.offset
}

func (n *Node) overflow(a axis) layout.Overflow {
	own, other := n.shown.Layout.OverflowX, n.shown.Layout.OverflowY
	if a == vertical {
		own, other = other, own
	}
	if own == layout.OverflowVisible && other >= layout.OverflowHidden && n.root.Native {
		return layout.OverflowAuto
	}
	return own
}

// scrollRange returns the least and the greatest offset.
func (n *Node) scrollRange() (least, most geom.Vec) {
	if n.shown == nil || max(n.shown.Layout.OverflowX, n.shown.Layout.OverflowY) < layout.OverflowHidden {
		return least, most
	}
	box := n.box.Box()
	excess := box.Content.Sub(box.Rect.Inset(box.Border).Size())
	return box.ContentOrigin, box.ContentOrigin.Add(geom.Vec{X: max(0, excess.X), Y: max(0, excess.Y)})
}

// scrolls reports whether a player can scroll the node along an axis.
func (n *Node) scrolls(a axis) bool {
	if n.overflow(a) < layout.OverflowScroll {
		return false
	}
	least, most := n.scrollRange()
	return a.of(most.Sub(least)) > 0.5
}

func (n *Node) clamped(offset geom.Vec) geom.Vec {
	least, most := n.scrollRange()
	return geom.Vec{X: geom.Clamp(offset.X, least.X, most.X), Y: geom.Clamp(offset.Y, least.Y, most.Y)}
}

// clampScroll follows content that has shrunk.
func (n *Node) clampScroll() {
	if old := n.ScrollOffset(); old != (geom.Vec{}) && n.clamped(old) != old {
		n.extras.scroll.offset = n.clamped(old)
		n.reportScroll()
	}
}

// setScroll moves the content as near to an offset as it can go, and returns how far it moved.
func (n *Node) setScroll(offset geom.Vec) geom.Vec {
	offset = n.clamped(offset)
	moved := offset.Sub(n.ScrollOffset())
	if moved != (geom.Vec{}) {
		n.scroller().offset = offset
		n.markPlace()
		n.reportScroll()
	}
	return moved
}

func (n *Node) reportScroll() {
	c := n.extras.scroll
	line := func(v float32) float64 { return math.Floor(float64(v / c.step)) }
	if c.step > 0 && line(c.offset.X) == line(c.reported.X) && line(c.offset.Y) == line(c.reported.Y) {
		return
	}
	n.scene().emit(n, Event{Kind: EventScroll, At: c.offset, Delta: c.offset.Sub(c.reported)})
	c.reported = c.offset
}

// nudge scrolls by a player's hand, which ends any glide or fling, and returns the part of delta that is left.
func (n *Node) nudge(delta geom.Vec) geom.Vec {
	var allowed geom.Vec
	for a := range vertical + 1 {
		if n.scrolls(a) {
			allowed = allowed.Add(a.vec(a.of(delta)))
		}
	}
	if allowed == (geom.Vec{}) {
		return delta
	}
	n.scroller().halt()
	return delta.Sub(n.setScroll(n.ScrollOffset().Add(allowed)))
}

func (c *scroller) halt() { c.gliding, c.velocity = false, geom.Vec{} }

func (n *Node) scrollTo(offset geom.Vec, smooth bool) {
	c := n.scroller()
	if c.halt(); !smooth {
		n.setScroll(offset)
		return
	}
	c.goal, c.gliding, c.movedAt = n.clamped(offset), true, n.scene().now()
	n.scene().scrolling.add(n)
}

func (n *Node) fling(velocity geom.Vec) {
	c := n.scroller()
	c.gliding, c.velocity, c.movedAt = false, velocity, n.scene().now()
	n.scene().scrolling.add(n)
}

// advanceScroll moves a glide or a fling on to the present time.
func (s *Scene) advanceScroll(n *Node) (keep bool) {
	c := n.extras.scroll
	elapsed := s.now() - c.movedAt
	c.movedAt = s.now()
	spent := func(constant time.Duration) float32 {
		return float32(1 - math.Exp(-float64(elapsed)/float64(constant)))
	}
	switch left := n.clamped(c.goal).Sub(c.offset); {
	case !n.is(displayed):
		c.halt()
	case elapsed == 0:
	case c.gliding && left.Len() < 0.5:
		n.scrollTo(c.goal, false)
	case c.gliding:
		if n.setScroll(c.offset.Add(left.Mul(spent(glideTime)))) == (geom.Vec{}) {
			n.scrollTo(c.goal, false)
		}
	default:
		lost := c.velocity.Mul(spent(coastTime))
		moved := n.setScroll(c.offset.Add(lost.Mul(float32(coastTime.Seconds()))))
		if c.velocity = c.velocity.Sub(lost); moved == (geom.Vec{}) || c.velocity.Len() < restSpeed {
			c.halt()
		}
	}
	return c.gliding || c.velocity != geom.Vec{}
}

// ScrollRequest is a script's wish to scroll. A NaN leaves its axis alone.
type ScrollRequest struct {
	To geom.Vec
	// Relative adds To to the offset. Reveal scrolls the ancestors instead, until the node shows.
	Relative, Reveal, Smooth bool

	node *Node
}

// Scroll carries out a request after the next layout, when the content that it may be meant for is there.
func (n *Node) Scroll(request ScrollRequest) {
	request.node = n
	n.scene().scrollRequests = append(n.scene().scrollRequests, request)
}

func (s *Scene) runScrollRequests() {
	for _, request := range s.scrollRequests {
		n := request.node
		switch {
		case !n.is(displayed):
		case request.Reveal:
			n.scrollIntoView(request.Smooth)
		default:
			from := n.ScrollOffset()
			if c := n.scroller(); c.gliding {
				from = c.goal
			}
			to := request.To
			if request.Relative {
				to = to.Add(from)
			}
			n.scrollTo(geom.Vec{X: unlessNaN(to.X, from.X), Y: unlessNaN(to.Y, from.Y)}, request.Smooth)
		}
		s.placeRoots()
	}
	clear(s.scrollRequests)
	s.scrollRequests = s.scrollRequests[:0]
}

func unlessNaN(v, fallback float32) float32 {
	if math.IsNaN(float64(v)) {
		return fallback
	}
	return v
}

func (n *Node) scrollIntoView(smooth bool) {
	rect := n.rect
	for p := n.textOwner().boxParent(); p != nil; p = p.boxParent() {
		if least, most := p.scrollRange(); least == most {
			continue
		}
		window, from := p.paddingRect(), p.ScrollOffset()
		to := p.clamped(from.Add(geom.Vec{
			X: shiftToShow(rect.X, rect.W, window.X, window.W), Y: shiftToShow(rect.Y, rect.H, window.Y, window.H),
		}))
		if to != from {
			p.scrollTo(to, smooth)
			rect = rect.Moved(from.Sub(to))
		}
	}
}

// shiftToShow returns the least move of a window that shows a span, or fills the window with a span that is longer.
func shiftToShow(start, length, window, room float32) float32 {
	before, after := start-window, start+length-window-room
	margin := geom.Clamp((room-length)/2, 0, revealMargin)
	switch {
	case length > room:
		return geom.Clamp(0, before, after)
	case before < -0.5:
		return before - margin
	case after > 0.5:
		return after + margin
	}
	return 0
}
