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
	if e.Checkpoint != nil {
		e.Checkpoint()
	}
	c.e, c.n, c.s, c.frame = e, n, n.Style(), *f
	c.rtl = c.s.Direction == RTL
	x, y := n.edges(f.basis)
	if c.rtl {
		x = ends{x.end, x.start}
	}
	c.edge[horizontal], c.edge[vertical] = x, y
	c.inner[horizontal], c.inner[vertical] = f.width.less(x.sum()), f.height.less(y.sum())
}

// edges returns border plus padding, left to right and top to bottom.
func (n *Node) edges(basis unit) (x, y ends) {
	if n.traits&hasEdges == 0 {
		return x, y
	}
	b, p := &n.style.Border, &n.style.Padding
	return ends{edge(b.Left, &p.Left, basis), edge(b.Right, &p.Right, basis)},
		ends{edge(b.Top, &p.Top, basis), edge(b.Bottom, &p.Bottom, basis)}
}

func edge(border float32, padding *Length, basis unit) unit {
	u := max(0, padding.against(basis))
	if border > 0 {
		u += fromPx(border)
	}
	return min(u, unlimited/2)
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
	if c.n.hasOwnContent() {
		own = c.e.measureOwn(c.n, c.inner[horizontal], c.inner[vertical])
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
	w = w.atLeast(c.e.ownWidths(c.n))
	w.max = max(w.max, w.min)
	return span{0, unlimited}.clampBoth(w)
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
