package scene

import (
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/ui"
)

func ownerOf(box *layout.Node) *Node {
	if box == nil {
		return nil
	}
	return box.Owner.(*Node)
}

func (n *Node) boxParent() *Node { return ownerOf(n.box.Parent()) }

// syncBoxes makes the children of n's box match n's own, moving as few as it can.
func (s *Scene) syncBoxes(n *Node) {
	if n.isInline() {
		return
	}
	for stale := s.linkBoxes(n, n, n.box.FirstChild()); stale != nil; {
		next := stale.Next()
		stale.Detach()
		stale = next
	}
	if n.isText() {
		n.markText()
	}
	n.markPlace()
}

// linkBoxes puts the boxes of parent's children into owner's, from the child at cursor on, and returns the next place.
func (s *Scene) linkBoxes(owner, parent *Node, cursor *layout.Node) *layout.Node {
	for c := parent.first; c != nil; c = c.next {
		if c.kind == BareText && !parent.isText() && (c.text == nil || c.text.pieces != nil || c.next != nil && c.next.kind == BareText) {
			c.markText()
		}
		switch {
		case c.kind == Portal || c.kind == Tooltip:
		case c.isInline():
			c.text = nil
			cursor = s.linkBoxes(owner, c, cursor)
		case &c.box == cursor:
			cursor = cursor.Next()
		default:
			owner.box.InsertBefore(&c.box, cursor)
			if parent != owner && !c.is(displayed) {
				c.box.SetStyle(&s.hiddenStyle)
			}
			if c.shown != nil && c.shown.ZIndex != 0 {
				owner.marks |= zOrdered
			}
		}
	}
	return cursor
}

// layoutStyle is the shown style's, with what the host sets on a slider's parts.
func (n *Node) layoutStyle() *layout.Style {
	if n.kind == SliderThumb || n.kind == SliderFill {
		return n.sliderPartStyle()
	}
	return n.shown.Layout
}

func (s *Scene) runLayout() {
	for _, r := range s.roots {
		if r.resized || r.container.box.Dirty() {
			s.engine.Compute(&r.container.box, r.viewport.Size)
			s.noteLayout()
		}
		for _, portal := range r.portals {
			s.layOutPortal(portal)
		}
		r.needsPlace, r.resized = r.needsPlace || r.resized, false
	}
	s.anchored.sweep(s.followAnchor)
	s.placeRoots()
	s.regainFocus()
	s.runScrollRequests()
	s.placeCarried()
	s.answerMeasures()
}

// noteLayout takes the results of the engine's last run.
func (s *Scene) noteLayout() {
	for _, box := range s.engine.Changed() {
		ownerOf(box).markPlace()
	}
	for _, fault := range s.engine.Faults() {
		ownerOf(fault.Node).Report(ui.Error, "style", fault.Err.Error())
	}
}
