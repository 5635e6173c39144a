package scene

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/motion"
	"github.com/koromo-ui/koromo/internal/style"
)

// markStyle asks the next style pass to visit n, and leaves it a trail.
func (n *Node) markStyle(m marks) {
	n.marks |= m
	for p := n.parent; p != nil && !p.is(styleBelow); p = p.parent {
		p.marks |= styleBelow
	}
}

// markChildren notes that n's children have come, gone or moved. An inline node's belong to its paragraph.
func (n *Node) markChildren() {
	for n.isInline() {
		n = n.parent
	}
	n.markStyle(childrenChanged)
}

func (n *Node) setState(state style.State, on bool) {
	old := n.state
	if n.state = with(old, state, on); n.state == old {
		return
	}
	n.mirrorState()
	if n.is(hasParts) {
		n.markStyle(styleSubtree)
	} else if n.sheet.States() != 0 {
		n.markStyle(styleSelf)
	}
}

func (n *Node) styleState() style.State {
	state := n.state
	if n.has(Part) {
		if owner := n.parent.closest(func(p *Node) bool { return p.isControl() }); owner != nil {
			owner.marks |= hasParts
			state |= owner.state
		}
	}
	if n.is(inert) {
		return state&style.Checked | style.Disabled
	}
	if state&style.Pressed != 0 {
		state |= style.Hover
	}
	return state
}

func (s *Scene) runStyle() {
	s.sweepDespawned()
	s.pollAssets()
	s.followUI()
	s.scrolling.sweep(s.advanceScroll)
	s.bound.sweep(s.pollBindings)
	s.tooltips.sweep(s.updateTooltip)
	s.moving.sweep(func(n *Node) bool {
		if n.player != nil {
			n.markStyle(styleSelf)
		}
		return false
	})
	s.restyleRoots()
	// What was just shown or hidden may end a drag or move the focus, and that shows in this same frame.
	s.settleDrag()
	s.settleFocus()
	s.ghosts.sweep(buryGhost)
	s.blink()
	s.restyleRoots()
	s.reshapeTexts()
}

func (s *Scene) restyleRoots() {
	for _, r := range s.roots {
		if r.container.is(styleMarks) {
			s.resolver.Viewport = r.viewport.Size
			s.restyle(r.container, nil, 0)
		}
	}
}

// restyle follows the trails below n. passed holds the marks that the parent hands down.
func (s *Scene) restyle(n *Node, parent *style.Inherited, passed marks) {
	m := n.marks | passed
	n.marks &^= styleMarks
	down := m & styleSubtree
	if m&(styleSelf|styleSubtree) != 0 {
		down |= s.resolve(n, parent)
	}
	if !n.is(displayed) {
		return
	}
	if m&childrenChanged != 0 || down&styleSubtree != 0 {
		s.syncBoxes(n)
	}
	if down == 0 && m&styleBelow == 0 {
		return
	}
	for c := n.first; c != nil; c = c.next {
		if down != 0 || c.is(styleMarks) {
			s.restyle(c, n.shown.Inherited, down)
		}
	}
}

// resolve gives n its style, and returns the marks for its children.
func (s *Scene) resolve(n *Node, parent *style.Inherited) (down marks) {
	s.Stats.Styled++
	n.mark(inert, n.has(Disabled) || n.parent != nil && n.parent.is(inert))
	target := s.resolver.Resolve(n.sheet, n.styleState(), parent)
	if n.kind == Tooltip {
		s.watchTooltip(n)
	}
	if n.has(Hidden) || target.Layout.Display == layout.DisplayNone || n.kind == Tooltip && !n.extras.portal.open {
		n.conceal()
		n.box.SetStyle(&s.hiddenStyle)
		return 0
	}
	fresh := !n.is(displayed)
	old := n.shown
	shown, change := s.animate(n, target, fresh)
	if p := n.rare().posed; p != nil {
		shown, change = p.over(shown, old), change|style.ChangedPaint
	}
	n.shown = shown
	if fresh {
		change = style.ChangedPaint | style.ChangedInherited | style.ChangedText | style.ChangedLayout
		down = styleSubtree
		n.reveal()
	} else if n.player == nil {
		change = difference(old, shown)
	}
	if n.kind != BareText || fresh {
		n.box.SetStyle(n.layoutStyle())
	}
	if change == 0 {
		return down
	}
	if change&style.ChangedInherited != 0 {
		down |= styleSelf
	}
	if change&style.ChangedText != 0 || n.kind == InlineImage {
		n.markText()
	}
	if shown.ZIndex != 0 && n.box.Parent() != nil {
		n.boxParent().marks |= zOrdered
	}
	n.syncImages()
	n.markPlace()
	return down
}

func difference(old, now *style.Computed) (change style.Change) {
	if old == now {
		return 0
	}
	if old.Inherited != now.Inherited {
		change |= style.ChangedInherited
		if old.Inherited.Text != now.Inherited.Text {
			change |= style.ChangedText
		}
	}
	return change | style.ChangedPaint
}

// animate returns the style to show now. The change counts only if the node has a player.
func (s *Scene) animate(n *Node, target *style.Computed, fresh bool) (*style.Computed, style.Change) {
	if n.player == nil {
		if target.Motion == nil {
			return target, 0
		}
		n.player = new(motion.Player)
		if !fresh {
			n.player.SetTarget(n.shown, s.now())
		}
	}
	n.player.SetTarget(target, s.now())
	n.feedPlayer()
	frame := n.player.Step(s.now())
	if frame.Running {
		s.moving.add(n)
	}
	if frame.Exited {
		n.marks &^= exiting
	}
	for _, finished := range frame.Finished {
		kind := EventAnimationEnd
		if finished.Kind == motion.Transition {
			kind = EventTransitionEnd
		}
		s.emit(n, Event{Kind: kind, Text: finished.Name})
	}
	return frame.Style, frame.Changed
}

// reveal starts what a node does while it is displayed.
func (n *Node) reveal() {
	n.marks |= displayed
	s := n.scene()
	if n.has(AutoFocus | FocusScope) {
		s.noteShown(n)
	}
	n.listen()
	if n.extras == nil {
		return
	}
	if n.extras.portal != nil {
		n.root.portals = append(n.root.portals, n)
	}
	if n.extras.anchor != nil {
		s.anchored.add(n)
	}
	if len(n.extras.bindings) > 0 {
		s.bound.add(n)
		s.pollBindings(n)
	}
}

// conceal ends that, for n and all below it.
func (n *Node) conceal() {
	if !n.is(displayed) {
		return
	}
	if n.isInline() {
		n.markText()
	}
	n.root.needsPlace = true
	if parent := n.boxParent(); parent != nil {
		parent.markPlace()
	}
	n.visit(func(d *Node) bool {
		if !d.is(displayed) {
			return false
		}
		d.marks &^= displayed | exiting | laidOut
		// An inline node has no box to hide the boxes below it with.
		if d.player = nil; d.parent != nil && d.parent.isInline() {
			d.box.SetStyle(&n.scene().hiddenStyle)
		}
		if d.Alive() {
			d.mirrorBox()
		}
		if d.extras != nil {
			d.syncImages()
			if d.extras.portal != nil {
				d.root.portals = slices.DeleteFunc(d.root.portals, func(p *Node) bool { return p == d })
			}
		}
		return true
	})
}
