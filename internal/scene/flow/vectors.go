package flow

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/svg"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// composer brings the elements of one <svg> up to date with their nodes.
type composer struct {
	top   *tree.VectorState
	fonts *text.Library
	// restyled says that the drawing looks different, and rebuilt that it must also be checked again.
	restyled, rebuilt bool
}

// compose follows a change of an <svg> or of anything in it. One that leaves the drawing as it was keeps its picture.
func compose(n *tree.Node, fonts *text.Library) {
	state := n.Extras.Vector
	clear(state.Ringed)
	state.Ringed = state.Ringed[:0]
	c := composer{top: state, fonts: fonts}
	c.element(n, nil)
	if c.rebuilt {
		checkDrawing(n)
		setNaturalSize(n)
	}
	if c.restyled || c.rebuilt {
		state.Version++
	}
	n.MarkPlace()
}

func (c *composer) element(n *tree.Node, parent *svg.Style) {
	state := n.Extras.Vector
	e := &state.Element
	before := *e
	e.Specify(n.Style.Shape(), parent, n.Sheet.ShapeProperties())
	if n.Kind == tree.Shape {
		e.Fade = 1 - n.Style.Opacity
		if n.Style.Outline.Width > 0 {
			c.top.Ringed = append(c.top.Ringed, n)
		}
	}
	c.restyled = c.restyled || e.Style != before.Style || e.Specified != before.Specified || e.Fade != before.Fade
	repainted := e.Style.Fill.Server != before.Style.Fill.Server || e.Style.Stroke.Server != before.Style.Stroke.Server
	c.rebuilt = c.rebuilt || state.Stale || repainted
	state.Stale = false

	count := 0
	for child := n.First; child != nil; child = child.Next {
		own := c.child(child, e)
		if own == nil {
			continue
		}
		if count == len(e.Children) || e.Children[count] != own {
			e.Children = append(slices.Delete(e.Children, count, len(e.Children)), own)
			c.rebuilt = true
		}
		count++
	}
	c.rebuilt = c.rebuilt || count < len(e.Children)
	e.Children = slices.Delete(e.Children, count, len(e.Children))
}

// child composes a node inside an element, and returns its own element, or nil if it draws nothing.
func (c *composer) child(n *tree.Node, parent *svg.Element) *svg.Element {
	switch {
	case !n.Is(tree.Displayed):
	case n.Kind == tree.Shape:
		c.element(n, &parent.Style)
		return &n.Extras.Vector.Element
	case n.Kind == tree.BareText && parent.HoldsWords() && !tree.JoinsPrevious(n):
		return c.words(n)
	}
	return nil
}

func checkDrawing(n *tree.Node) {
	state := n.Extras.Vector
	var err error
	if state.Drawing, err = svg.New(&state.Element); err != nil {
		n.Report(ui.Error, "attributes", "the <svg> is not drawn: "+err.Error())
		return
	}
	for _, warning := range state.Drawing.Warnings {
		n.Report(ui.Warning, "attributes", warning)
	}
}

// placeShapes applies the transforms in the styles of an <svg>'s shapes, and gives each shape its bounds.
func placeShapes(n *tree.Node) {
	state := n.Extras.Vector
	if state.Drawing == nil {
		return
	}
	content := n.ContentRect()
	transformShapes(state, &state.Element, content.Size())
	state.Drawing.VisitBounds(content.Size(), func(e *svg.Element, bounds geom.Rect) {
		if shape, rect := tree.ShapeNode(e), bounds.Moved(content.Min()); shape != n {
			shape.Rect = rect
			n.Forest().Observer.BoxChanged(shape)
		}
	})
}

// transformShapes turns and scales each shape about its own box, as a node is.
func transformShapes(top *tree.VectorState, parent *svg.Element, size geom.Vec) {
	for _, e := range parent.Children {
		transformShapes(top, e, size)
		var extra geom.Affine
		if st := tree.ShapeNode(e).Style; st.HasTransform() {
			box := top.Drawing.OwnBounds(e, size)
			extra = st.Transform(box.Size(), 1).About(box.Min())
		}
		if extra != e.Extra {
			e.Extra = extra
			top.Version++
		}
	}
}
