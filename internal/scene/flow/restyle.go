package flow

import (
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/motion"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/virtual"
	"github.com/koromo-ui/koromo/internal/style"
)

// Gate is a behaviour that decides when its node is displayed, as a tooltip's does.
type Gate interface {
	// Open is asked each time that the node's style is resolved.
	Open() bool
}

// LayoutStyler is a behaviour that changes how its node is laid out, as a slider's thumb does.
type LayoutStyler interface {
	// LayoutStyle returns what to use in place of the node's own style, which it must not change.
	LayoutStyle(own *layout.Style) *layout.Style
}

const changedAll = style.ChangedPaint | style.ChangedInherited | style.ChangedText | style.ChangedLayout

// Restyle resolves the styles that are marked. It may be called again in one tick, and then does only what is new.
func (f *Flow) Restyle() {
	for _, r := range f.forest.Roots {
		if r.Container.Is(tree.StyleMarks) {
			f.resolver.Viewport = r.Viewport.Size
			f.resolver.Nodes = f.forest.Len()
			f.restyle(r.Container, nil, 0)
		}
	}
}

// restyle follows the trails below n. inherited holds the marks that the parent hands down.
func (f *Flow) restyle(n *tree.Node, parent *style.Inherited, inherited tree.Mark) {
	marks := n.Marks | inherited
	n.Marks &^= tree.StyleMarks
	down := marks & tree.StyleSubtree
	if marks&(tree.StyleSelf|tree.StyleSubtree) != 0 {
		down |= f.resolve(n, parent)
	}
	if !n.Is(tree.Displayed) {
		return
	}
	if down&tree.StyleSubtree != 0 {
		f.rehearsal.noteRestyled(n)
	}
	if marks&tree.ChildrenChanged != 0 || down&tree.StyleSubtree != 0 {
		if n.ReadExtras().List != nil {
			virtual.Sync(n)
			f.laidOut = true
		}
		syncBoxes(n)
	}
	if down == 0 && marks&tree.StyleBelow == 0 {
		return
	}
	for c := n.First; c != nil; c = c.Next {
		if down != 0 || c.Is(tree.StyleMarks) {
			f.restyle(c, n.Style.Inherited, down)
		}
	}
}

// resolve gives n its style, and returns the marks for its children.
func (f *Flow) resolve(n *tree.Node, parent *style.Inherited) (down tree.Mark) {
	f.mayPause()
	f.Stats.Styled++
	n.SetMark(tree.Inert, n.Has(tree.Disabled) || n.Parent != nil && n.Parent.Is(tree.Inert))
	target := f.resolver.Resolve(f.sheets.of(n), n.StyleState(), parent)
	if isShut(n) || n.Has(tree.Hidden) || target.Layout.Display == layout.DisplayNone {
		tree.Conceal(n)
		tree.HideBox(n)
		return 0
	}
	appears := !n.Is(tree.Displayed)
	old := n.Style
	change := f.show(n, target, appears)
	if appears {
		down = tree.StyleSubtree
		tree.Reveal(n)
		if n.Extras != nil && !f.forest.InStaging() {
			f.live.poll(n)
		}
	}
	syncShift(n, appears)
	syncSlot(n, appears)
	tellScrollers(n, old, appears, change)
	// A bare text's box depends on whether it has words, which shaping finds out.
	if n.Kind != tree.BareText || appears {
		n.Box.SetStyle(layoutStyle(n))
	}
	if change&style.ChangedInherited != 0 {
		down |= tree.StyleSelf
	}
	if change != 0 {
		f.followStyle(n, change)
	}
	return down
}

func isShut(n *tree.Node) bool {
	if n.Extras == nil {
		return false
	}
	gate, gated := n.Extras.Behavior.(Gate)
	return gated && !gate.Open()
}

func layoutStyle(n *tree.Node) *layout.Style {
	own, extras := n.Style.Layout, n.ReadExtras()
	if extras.Shift != nil && extras.Shift.Pinned {
		return outOfFlow(n, own)
	}
	if extras.Slot != nil {
		own = slotted(own)
	}
	if n.Kind == tree.Portal {
		own = padToSafeArea(n, own)
	}
	if styler, ok := extras.Behavior.(LayoutStyler); ok {
		return styler.LayoutStyle(own)
	}
	if n.Has(tree.KeepsSize) {
		own = new(*own)
		own.KeepsSize = true
	}
	if n.Parent != nil && n.Parent.Is(tree.TooTall) {
		return unsqueezed(own, n.Parent)
	}
	return own
}

// tellScrollers lets the boxes above n know what in its new style bears on scrolling.
func tellScrollers(n *tree.Node, old *style.Computed, appears bool, change style.Change) {
	// A subtree that has moved brings its trails along.
	trails := n.Marks & (tree.TransformsBelow | tree.StickyBelow)
	transformed := n.Style.HasTransform()
	if transformed {
		trails |= tree.TransformsBelow
	}
	if tree.IsSticky(n) {
		trails |= tree.StickyBelow
	}
	for p := n.Parent; p != nil && p.Marks&trails != trails; p = p.Parent {
		p.Marks |= trails
	}
	if appears || change == 0 {
		return
	}
	if transformed || old.HasTransform() {
		scroll.TransformChanged(n)
	}
	if old.Layout != n.Style.Layout {
		scroll.NoteLayoutStyle(n, old.Layout, n.Style.Layout)
	}
}

// show sets the style on screen: the target, with any motion and pose over it. It returns what that has changed.
func (f *Flow) show(n *tree.Node, target *style.Computed, appears bool) style.Change {
	old := n.Style
	shown, change := f.animate(n, target, appears)
	if pose := n.ReadExtras().Pose; pose != nil {
		shown = pose.Over(shown, old)
		change |= style.ChangedPaint
	}
	n.Style = shown
	switch {
	case appears:
		return changedAll
	case n.Player == nil:
		return difference(old, shown)
	}
	return change
}

// followStyle marks what depends on the parts of n's style that have changed.
func (f *Flow) followStyle(n *tree.Node, change style.Change) {
	if change&style.ChangedText != 0 || n.Kind == tree.InlineImage || tree.IsVector(n) {
		n.MarkText()
	}
	noteStacking(n)
	f.images.sync(n)
	n.MarkPlace()
}

func difference(old, now *style.Computed) style.Change {
	if old == now {
		return 0
	}
	change := style.ChangedPaint
	if old.Inherited != now.Inherited {
		change |= style.ChangedInherited
		if old.Inherited.Text != now.Inherited.Text {
			change |= style.ChangedText
		}
	}
	return change
}

// animate returns the style to show now. The change counts only if the node has a player.
func (f *Flow) animate(n *tree.Node, target *style.Computed, appears bool) (*style.Computed, style.Change) {
	if n.Player == nil && target.Motion == nil {
		return target, 0
	}
	now := f.forest.Now()
	if n.Player == nil {
		n.Player = new(motion.Player)
		if !appears {
			n.Player.SetTarget(n.Style, now)
		}
	}
	n.Player.SetReduced(f.forest.ReducedMotion)
	n.Player.SetTarget(target, now)
	feedPlayer(n)
	frame := n.Player.Step(now)
	if frame.Running {
		f.forest.Work.Moving.Add(n)
	}
	if frame.Exited {
		n.Marks &^= tree.Exiting
	}
	for _, finished := range frame.Finished {
		kind := tree.EventAnimationEnd
		if finished.Kind == motion.Transition {
			kind = tree.EventTransitionEnd
		}
		n.Emit(tree.Event{Kind: kind, Text: finished.Name})
	}
	return frame.Style, frame.Changed
}
