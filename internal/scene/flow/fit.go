package flow

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// A dialog or a menu scrolls only while it is too tall. Were it always a scrolling box, it would cut off whatever its
// author hangs over its edges.

// setTooTall makes a node scroll, or ends that. It leaves one whose own style says how it overflows.
func (f *Flow) setTooTall(n *tree.Node, tooTall bool) {
	if tooTall == n.Is(tree.TooTall) || tooTall && n.Style.Clips() {
		return
	}
	n.SetMark(tree.TooTall, tooTall)
	n.MarkStyle(tree.StyleSubtree)
	f.refit = true
}

// unsqueezed returns the layout style of a child of a box that is too tall. Such a box scrolls, and so need not
// squeeze a scrolling child down to nothing.
func unsqueezed(own *layout.Style, parent *tree.Node) *layout.Style {
	if direction := parent.Style.Layout.FlexDirection; direction != layout.Column && direction != layout.ColumnReverse {
		return own
	}
	rigid := *own
	rigid.FlexShrink = 0
	return &rigid
}

// lacksRoom reports whether a child that is in flow reaches past the bottom of n, or is squeezed to a sliver.
func lacksRoom(n *tree.Node) bool {
	const sliver = 24
	box := n.Box.Box()
	bottom := box.Rect.H
	// Once it scrolls its children are no longer squeezed, and it goes on until they fit without that.
	if n.Is(tree.TooTall) {
		bottom -= box.Border.Bottom + box.Padding.Bottom
	}
	for child := n.Box.FirstChild(); child != nil; child = child.Next() {
		if child.Style().Position == layout.PositionAbsolute || !tree.OwnerOf(child).Is(tree.Displayed) {
			continue
		}
		squeezed := scroll.Can(tree.OwnerOf(child), geom.Vertical) && child.Rect().H < sliver
		if squeezed || child.Rect().Max().Y > bottom+0.5 {
			return true
		}
	}
	return false
}

// scrollingSheets remembers sheets with overflowY: auto laid over them, so that each keeps its resolved styles.
type scrollingSheets map[*style.Sheet]*style.Sheet

// of returns the sheet to resolve for a node.
func (s scrollingSheets) of(n *tree.Node) *style.Sheet {
	if !n.Is(tree.TooTall) {
		return n.Sheet
	}
	if s[n.Sheet] == nil {
		const most = 64
		if len(s) >= most {
			clear(s)
		}
		s[n.Sheet] = style.Merge(n.Sheet, style.ScrollsVertically())
	}
	return s[n.Sheet]
}
