package flow

import (
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// A dialog or a menu scrolls only while it is too tall. Were it always a scrolling box, it would cut off whatever its
// author hangs over its edges.

// setTooTall makes a node scroll, or ends that. It leaves one whose own style says how it overflows.
func setTooTall(n *tree.Node, tooTall bool) {
	if tooTall == n.Is(tree.TooTall) || tooTall && n.Style.Clips() {
		return
	}
	n.SetMark(tree.TooTall, tooTall)
	n.MarkStyle(tree.StyleSelf)
}

// spillsOver reports whether a child that is in flow reaches past the bottom of n.
func spillsOver(n *tree.Node) bool {
	for child := n.Box.FirstChild(); child != nil; child = child.Next() {
		if child.Style().Position != layout.PositionAbsolute && child.Rect().Max().Y > n.Box.Rect().H+1 {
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
