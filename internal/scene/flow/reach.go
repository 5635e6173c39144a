package flow

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// ownReach bounds what the node itself paints.
func (f *Flow) ownReach(n *tree.Node) geom.Rect {
	// A pixel to spare covers snapping and anti-aliasing.
	margin := 1 + max(0, n.Style.Outline.Width+n.Style.Outline.Offset)
	for _, shadow := range n.Style.BoxShadows {
		margin = max(margin, shadowReach(shadow))
	}
	reach := n.Rect.Grown(margin)
	// A widget clips its own text.
	if n.Paragraph != nil && n.IsText() {
		reach = reach.Cover(f.textReach(n))
	}
	return reach
}

// nearView cuts a part of a virtual list's reach down to the surroundings of its scroller. In float32, one rectangle that
// held both the view and a point a billion pixels away would have its edges rounded past the view.
func nearView(n *tree.Node, reach geom.Rect) geom.Rect {
	const surroundings = 1 << 16
	if n.Extras == nil || n.Extras.List == nil || n.BoxParent() == nil {
		return reach
	}
	return reach.Intersect(n.BoxParent().Rect.Grown(surroundings))
}

// reachOnParent takes what a subtree paints through the node's effects and its transform.
func reachOnParent(n *tree.Node, reach geom.Rect) geom.Rect {
	st := n.Style
	if st.Effects.Any() || st.HasDepth() {
		n.WriteExtras().PictureReach = reach
		reach = reach.Outset(st.Effects.Spread())
	}
	if st.HasTransform() {
		reach = n.Transform().Bounds(reach)
	}
	return reach
}

func shadowReach(shadow style.Shadow) float32 {
	return 1 + shadow.Offset.Len() + 2*shadow.Blur + max(0, shadow.Spread)
}

// textReach bounds what n's paragraph paints: glyphs may stand out of their lines.
func (f *Flow) textReach(n *tree.Node) geom.Rect {
	content := n.ContentRect()
	if n.Paragraph.Plays {
		return f.stripsReach(n).Moved(content.Min())
	}
	if n.Paragraph.Pieces == nil {
		size, _ := n.Paragraph.Shaped.Measure(content.W + tree.WidthSlack)
		// A line that is too wide overflows at its end, which may be either side.
		over := max(0, size.X-content.W)
		return geom.Rect{X: content.X - over, Y: content.Y, W: content.W + 2*over, H: size.Y}.Grown(f.inkMargin(n.Style))
	}
	var reach geom.Rect
	runs := tree.BreakLines(n).Runs()
	for i := range runs {
		run := &runs[i]
		margin := max(run.Size/2, f.inkMargin(tree.PieceOf(n, run).Style))
		reach = reach.Cover(run.Rect.Grown(margin))
	}
	return reach.Moved(content.Min())
}

// inkMargin is how far a style's glyphs, with their outline and shadows, may stand out of a line.
func (f *Flow) inkMargin(st *style.Computed) float32 {
	margin := st.Inherited.Text.Font.Size/2 + st.Inherited.TextOutline.Width
	f.shadows = st.AppendTextShadows(f.shadows[:0], 1)
	for _, shadow := range f.shadows {
		margin += shadow.Offset.Len() + 2*shadow.Blur
	}
	return margin
}
