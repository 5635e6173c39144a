package flow

import (
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/virtual"
	"github.com/koromo-ui/koromo/ui"
)

// listRounds bounds the layouts of one tick. A virtual list in the row of another needs one more for each level.
const listRounds = 4

// Layout sizes the boxes that are dirty, and places on the viewport whatever has moved.
func (f *Flow) Layout() {
	anchoring := f.forest.Work.Scrolled.Len() > 0 && (f.laidOut || f.dirty())
	if anchoring {
		scroll.BeforeLayout(f.forest)
	}
	f.layOutRoots()
	f.fitLists()
	if anchoring {
		scroll.AfterLayout(f.forest)
	}
	f.forest.Work.Anchored.Sweep(f.followAnchor)
	f.placeRoots()
	// Placing finds what is too tall, and lays a menu out again if it does not fit. Either may hold a list.
	if f.laidOut || f.refit {
		f.refitNow()
		f.fitLists()
		f.placeRoots()
	}
	f.resizing = false
}

// dirty reports whether any box waits for layout.
func (f *Flow) dirty() bool {
	for _, r := range f.forest.Roots {
		if r.Resized || r.Container.Box.Dirty() {
			return true
		}
		for _, portal := range r.Portals {
			if portal.Box.Dirty() {
				return true
			}
		}
	}
	return false
}

// fitLists brings the virtual lists up to date with layout, and layout with their lengths.
func (f *Flow) fitLists() {
	if !f.laidOut {
		return
	}
	for round := 0; round < listRounds && virtual.Measure(f.forest); round++ {
		f.layOutRoots()
	}
	virtual.Scroll(f.forest)
	f.laidOut = false
	f.placed = true
}

func (f *Flow) layOutRoots() {
	f.layOut()
	f.refitNow()
}

// refitNow makes a box that has been found too tall scroll, before this tick's focus is brought into view in it.
func (f *Flow) refitNow() {
	if f.refit {
		f.refit = false
		f.Restyle()
		f.Shape()
		f.layOut()
	}
}

func (f *Flow) layOut() {
	f.layOutOnce()
	for round := 0; round < slotRounds && f.slotsResized; round++ {
		f.slotsResized = false
		f.Shape()
		f.layOutOnce()
	}
}

func (f *Flow) layOutOnce() {
	for _, r := range f.forest.Roots {
		if r.Resized || r.Container.Box.Dirty() {
			f.engine.Compute(&r.Container.Box, r.Viewport.Size)
			f.takeLayout()
		}
		for _, portal := range r.Portals {
			f.sizePortal(portal)
		}
		r.NeedsPlace = r.NeedsPlace || r.Resized
		r.NeedsPaint = r.NeedsPaint || r.Resized
		f.resizing = f.resizing || r.Resized
		r.Resized = false
	}
}

// takeLayout takes the results of the engine's last run.
func (f *Flow) takeLayout() {
	f.laidOut = true
	for _, box := range f.engine.Changed() {
		f.mayPause()
		n := tree.OwnerOf(box)
		n.MarkPlace()
		f.followSlot(n)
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
	if n.IsText() || n.Kind == tree.Vector {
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
			if c.Style != nil {
				noteStacking(c)
			}
		}
	}
	return cursor
}

// mayJoinOrPart reports whether a bare text has shared a line with its neighbours, or may do so now.
func mayJoinOrPart(bare *tree.Node) bool {
	return bare.Paragraph == nil || bare.Paragraph.Pieces != nil || bare.Next != nil && bare.Next.Kind == tree.BareText
}

// noteStacking marks the box whose children must be sorted for n's sake. For an item of a virtual list, that is the list.
func noteStacking(n *tree.Node) {
	if n.Style.ZIndex == 0 && !tree.IsSticky(n) || n.Box.Parent() == nil {
		return
	}
	parent := n.BoxParent()
	parent.Marks |= tree.HasZIndexed
	if parent.ReadExtras().Cell != nil && parent.Box.Parent() != nil {
		parent.BoxParent().Marks |= tree.HasZIndexed
	}
}
