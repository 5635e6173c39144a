package widgets

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

func (f *field) Compose(unfinished string, selection [2]int) {
	if !f.readOnly() {
		f.unfinished = unfinished
		f.editor.Compose(unfinished, selection[0], selection[1])
		f.node.MarkText()
		f.wake()
	}
}

func (f *field) Composing() bool { return f.editor.Composing() }

// confirmComposition enters the unfinished text as it stands. On a phone, that is all that the player has typed.
func (f *field) confirmComposition() {
	if f.editor.Composing() && f.node.Alive() {
		f.Insert(f.unfinished)
	}
	f.editor.Compose("", 0, 0)
}

func (f *field) Replace(text string, around [2]int) {
	if f.clipboard.postpone(func() { f.Replace(text, around) }) {
		return
	}
	f.edit(func() {
		start, end := f.editor.Range()
		f.editor.Replace(start+around[0], end+around[1], text)
	})
}

func (f *field) Editing() (interact.Editing, bool) {
	if f.node.Paragraph == nil || f.readOnly() {
		return interact.Editing{}, false
	}
	editing := interact.Editing{
		Caret: f.caretRect().Moved(f.corner()), Mode: f.inputMode, Multiline: f.Multiline(), Password: f.node.Has(tree.Password),
	}
	if start, end := f.editor.Range(); start == end && !editing.Password {
		editing.Before, editing.After = f.editor.Value()[:start], f.editor.Value()[end:]
	}
	return editing, true
}

// CaretAfter measures the text as a composition, which changes neither the value nor its history.
func (f *field) CaretAfter(typed string) geom.Rect {
	restore := f.editor.Preview(typed)
	f.node.MarkText()
	f.env.Flow.LinesNow(f.node)
	scrolled := f.clamped(f.shiftToCaret()).Sub(f.shift)
	caret := f.caretRect().Moved(f.corner().Sub(scrolled))
	restore()
	f.node.MarkText()
	return caret
}
