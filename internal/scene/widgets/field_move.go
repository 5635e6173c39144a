package widgets

import (
	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/internal/input"
)

// caretKeys moves a field's caret by the arrows, Home, End and the page keys.
type caretKeys struct{ *field }

func (f caretKeys) moveByKey(key string, held input.Modifiers) {
	extend := held&input.Shift != 0
	lines := f.env.Flow.LinesNow(f.node)
	sideways := key == "ArrowLeft" || key == "ArrowRight"
	switch {
	case sideways && held&input.Meta != 0:
		f.moveToLineEdge(key == "ArrowRight", extend)
	case sideways:
		rightToLeft := len(lines.Lines()) > 0 && lines.Lines()[max(0, lines.LineAt(f.caret()))].RightToLeft
		f.moveBy(unitOf(held), (key == "ArrowRight") != rightToLeft, extend)
	case key == "ArrowUp" || key == "ArrowDown":
		f.moveByLines(input.ArrowOf(key).Sign()*f.caretRect().H, extend)
	case key == "PageUp":
		f.moveByLines(-f.node.ContentRect().H, extend)
	case key == "PageDown":
		f.moveByLines(f.node.ContentRect().H, extend)
	case held&(input.Control|input.Meta) != 0:
		f.moveBy(edit.Document, key == "End", extend)
	default:
		f.moveToLineEdge(key == "End", extend)
	}
}

func (f caretKeys) moveBy(unit edit.Unit, forward, extend bool) {
	f.moveSelection(func() { f.editor.Move(unit, editDirection(forward), extend) })
}

func (f caretKeys) moveToLineEdge(toEnd, extend bool) {
	start, end := f.shaped().LineBounds(f.caret())
	if toEnd {
		f.moveTo(end, extend)
	} else {
		f.moveTo(start, extend)
	}
}

func (f caretKeys) moveByLines(distance float32, extend bool) {
	at := f.caretRect().Center()
	at.Y += distance
	if f.hasColumn {
		at.X = f.column
	}
	if at.Y < 0 || at.Y > f.extent().Max().Y {
		f.moveBy(edit.Document, distance > 0, extend)
		return
	}
	f.moveTo(f.shaped().CaretAt(at), extend)
	f.column = at.X
	f.hasColumn = true
}
