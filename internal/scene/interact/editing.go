package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Editing is what an input method needs to know of a field.
type Editing struct {
	Caret geom.Rect
	// Before and After are the text on each side of the caret. Both are empty for a password, and while some text is
	// selected, since an input method would take that for a caret and delete what lies beside it.
	Before, After       string
	Mode                ui.InputMode
	Multiline, Password bool
}

// Editing describes the focused field, with its caret on the game's screen. It reports false if there is none to type in.
func (s *Seat) Editing() (Editing, bool) {
	typist, edits := tree.As[Typist](s.focus.node)
	if !edits {
		return Editing{}, false
	}
	editing, editable := typist.Editing()
	editing.Caret = caretOnScreen(s.focus.node, editing.Caret)
	return editing, editable
}

// CaretAfter returns where the caret of Editing will be once a text has been typed. There must be a field to type in.
func (s *Seat) CaretAfter(typed string) geom.Rect {
	typist, _ := tree.As[Typist](s.focus.node)
	return caretOnScreen(s.focus.node, typist.CaretAfter(typed))
}

func caretOnScreen(n *tree.Node, caret geom.Rect) geom.Rect {
	caret = n.ToViewport().Bounds(caret)
	top, bottom := n.Root.ToGame(caret.Min()), n.Root.ToGame(caret.Max())
	return geom.Rect{X: top.X, Y: top.Y, H: bottom.Y - top.Y}
}
