package flow

import (
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Layout sizes the boxes that are dirty, and places on the viewport whatever has moved.
func (f *Flow) Layout() {
	f.layOut()
	// A box that has just begun to scroll must do so before this tick's focus is brought into view in it.
	if f.refit {
		f.refit = false
		f.Restyle()
		f.Shape()
		f.layOut()
	}
}

func (f *Flow) layOut() {
	for _, r := range f.forest.Roots {
		if r.Resized || r.Container.Box.Dirty() {
			f.engine.Compute(&r.Container.Box, r.Viewport.Size)
			f.takeLayout()
		}
		for _, portal := range r.Portals {
			f.sizePortal(portal)
		}
		r.NeedsPlace = r.NeedsPlace || r.Resized
		r.Resized = false
	}
	f.forest.Work.Anchored.Sweep(f.followAnchor)
	f.placeRoots()
}

// takeLayout takes the results of the engine's last run.
func (f *Flow) takeLayout() {
	for _, box := range f.engine.Changed() {
		tree.OwnerOf(box).MarkPlace()
	}
	for _, fault := range f.engine.Faults() {
		tree.OwnerOf(fault.Node).Report(ui.Error, "style", fault.Err.Error())
	}
}

// syncBoxes makes the children of n's box match n's own, moving as few as it can.
func syncBoxes(n *tree.Node) {
	if n.IsInline() {
		return
	}
	stale := linkBoxes(n, n, n.Box.FirstChild())
	for stale != nil {
		next := stale.Next()
		stale.Detach()
		stale = next
	}
	if n.IsText() {
		n.MarkText()
	}
	n.MarkPlace()
}

// linkBoxes puts the boxes of parent's children into owner's, from the child at cursor on, and returns the next place.
func linkBoxes(owner, parent *tree.Node, cursor *layout.Node) *layout.Node {
	for c := parent.First; c != nil; c = c.Next {
		if c.Kind == tree.BareText && !parent.IsText() && mayJoinOrPart(c) {
			c.MarkText()
		}
		switch {
		case c.Kind == tree.Portal:
		case c.IsInline():
			c.Paragraph = nil
			cursor = linkBoxes(owner, c, cursor)
		case &c.Box == cursor:
			cursor = cursor.Next()
		default:
			owner.Box.InsertBefore(&c.Box, cursor)
			if parent != owner && !c.Is(tree.Displayed) {
				tree.HideBox(c)
			}
			if c.Style != nil && c.Style.ZIndex != 0 {
				owner.Marks |= tree.HasZIndexed
			}
		}
	}
	return cursor
}

// mayJoinOrPart reports whether a bare text has shared a line with its neighbours, or may do so now.
func mayJoinOrPart(bare *tree.Node) bool {
	return bare.Paragraph == nil || bare.Paragraph.Pieces != nil || bare.Next != nil && bare.Next.Kind == tree.BareText
}
