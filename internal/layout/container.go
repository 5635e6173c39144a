package layout

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
)

// container is a node seen from the inside, during one visit.
type container struct {
	e *Engine
	n *Node
	s *Style
	frame
	edge      [2]ends // border plus padding
	inner     [2]unit // the content box, where definite
	own       unit    // the height of the node's own content
	rtl       bool
	arranging bool // this visit writes the children's boxes
}

func (c *container) init(e *Engine, n *Node, f *frame) {
	e.Stats.Visits++
	c.e, c.n, c.s, c.frame = e, n, n.Style(), *f
	c.rtl = c.s.Direction == RTL
	c.edge = n.edges(f.basis)
	if c.rtl {
		c.edge[horizontal] = ends{c.edge[horizontal].end, c.edge[horizontal].start}
	}
	c.inner = [2]unit{f.width.less(c.edge[horizontal].sum()), f.height.less(c.edge[vertical].sum())}
}

// edges returns border plus padding, left to right and top to bottom.
func (n *Node) edges(basis unit) [2]ends {
	if n.traits&hasEdges == 0 {
		return [2]ends{}
	}
	b, p := &n.style.Border, &n.style.Padding
	side := func(border float32, padding *Length) unit {
		u := max(0, padding.against(basis))
		if border > 0 {
			u += fromPx(border)
		}
		return min(u, unlimited/2)
	}
	return [2]ends{{side(b.Left, &p.Left), side(b.Right, &p.Right)}, {side(b.Top, &p.Top), side(b.Bottom, &p.Bottom)}}
}

// finish returns the result for children that are this tall together.
func (c *container) finish(children unit) result {
	content := (max(children, c.own) + c.edge[vertical].sum()).bounded()
	return result{height: c.limits.clamp(max(content, c.height)), content: content, baseline: noBaseline}
}

// innerHeight returns the content box's height in a result.
func (c *container) innerHeight(r *result) unit { return r.height.less(c.edge[vertical].sum()) }

// sizeOnly reports whether the visit can end once the height is known.
func (c *container) sizeOnly() bool { return !c.arranging && c.flags&wantBaseline == 0 }

func (c *container) layout() result {
	var own Measurement
	if c.n.measurer != nil && !c.n.replaced {
		own = c.measureOwn()
		c.own = fromMeasured(own.Size.Y)
	}
	if c.arranging {
		c.n.cache.reach = noBounds
		if own.Size != (geom.Vec{}) {
			x, y := c.edge[horizontal].start, c.edge[vertical].start
			c.reach(ends{x, x + fromMeasured(own.Size.X)}, ends{y, y + c.own})
		}
	}
	var r result
	switch {
	case c.s.Display == DisplayGrid:
		r = c.layoutGrid()
	case c.s.Display == DisplayBlock || c.s.Display == DisplayFlowRoot:
		r = c.layoutBlock()
	case c.n.first == nil:
		r = c.finish(0)
	default:
		r = c.layoutFlex()
	}
	if own.Baseline != 0 {
		r.baseline = c.edge[vertical].start + fromPx(own.Baseline)
	}
	if r.baseline != noBaseline {
		r.baseline = r.baseline.bounded()
		if c.s.scrolls() {
			r.baseline = span{0, r.height}.clamp(r.baseline)
		}
	}
	return r
}

func (c *container) contentWidths() span {
	var w span
	switch {
	case c.s.Display == DisplayGrid:
		w = c.gridWidths()
	case c.n.first == nil:
	case c.s.Display == DisplayBlock || c.s.Display == DisplayFlowRoot:
		w = c.blockWidths()
	default:
		w = c.flexWidths()
	}
	if c.n.measurer != nil && !c.n.replaced {
		narrow := c.ask(Constraints{Width: Space{Mode: SpaceMinContent}})
		wide := c.ask(Constraints{})
		w = w.atLeast(span{fromMeasured(narrow.Size.X), fromMeasured(wide.Size.X)})
	}
	w.max = max(w.max, w.min)
	return span{0, unlimited}.clampBoth(w)
}

// measureOwn measures the node's own content at the frame's width. Content that took
// no more than the frame's height when it had no limit is not asked again.
func (c *container) measureOwn() Measurement {
	k := &c.n.cache
	width, height := c.inner[horizontal], c.inner[vertical]
	if k.hasOwn && unit(k.ownSpace[horizontal]) == width {
		if was := unit(k.ownSpace[vertical]); was == height || was == indefinite && k.own.Size.Y <= height.px() {
			return k.own
		}
	}
	room := Constraints{Width: Exact(width.px())}
	if height != indefinite {
		room.Height = Exact(height.px())
	}
	k.own = c.ask(room)
	k.ownSpace, k.hasOwn = [2]int32{int32(width), int32(height)}, true
	return k.own
}

func (c *container) ask(room Constraints) Measurement {
	c.e.Stats.Measures++
	m := c.n.measurer.Measure(room)
	if !validSize(m.Size.X) || !validSize(m.Size.Y) {
		c.e.fault(c.n, ErrRange)
	}
	return m
}

// inFlow borrows from e.nodes the flex or grid items, in order-modified document order.
func (c *container) inFlow() []*Node {
	nodes, ordered := c.e.nodes.take(int(c.n.children))[:0], false
	for n := c.n.first; n != nil; n = n.next {
		if s := n.Style(); s.inFlow() {
			nodes = append(nodes, n)
			ordered = ordered || s.Order != 0
		}
	}
	if ordered {
		slices.SortStableFunc(nodes, func(a, b *Node) int { return cmp.Compare(a.Style().Order, b.Style().Order) })
	}
	return nodes
}

// absolute reports whether n is an absolute box that is shown. It hides n if that is not displayed.
func (c *container) absolute(n *Node) bool {
	s := n.Style()
	if s.Display == DisplayNone {
		c.e.hide(n)
		return false
	}
	return s.Position == PositionAbsolute
}
