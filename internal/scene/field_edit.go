package scene

import (
	"strings"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// edited follows anything that may have changed the value.
func (f *field) edited(n *Node, changed bool) {
	if changed {
		mirror(n, ui.Text{Value: f.editor.Value()})
		n.scene().emit(n, Event{Kind: EventChange, Value: f.editor.Value(), Revision: f.editor.Revision()})
	}
	n.markText()
	f.moved(n)
}

// moved follows anything that may have changed the selection.
func (f *field) moved(n *Node) {
	f.upstream, f.hasColumn = false, false
	f.wake(n)
	if start, end := n.Selection(); f.selection != [2]int{start, end} {
		f.selection = [2]int{start, end}
		n.scene().emit(n, Event{Kind: EventSelect, Range: f.selection})
	}
}

func (f *field) insert(n *Node, text string) {
	if !n.has(ReadOnly) {
		f.edited(n, f.editor.Insert(text))
	}
}

func (f *field) compose(n *Node, text string, selection [2]int) {
	if !n.has(ReadOnly) {
		f.editor.Compose(text, selection[0], selection[1])
		n.markText()
		f.wake(n)
	}
}

func (f *field) submit(n *Node) { n.scene().emit(n, Event{Kind: EventSubmit, Value: f.editor.Value()}) }

// lines returns the paragraph as of the last edit, which may have been in this same tick.
func (f *field) lines(n *Node) *text.Paragraph {
	if n.is(listedReshaping) {
		n.scene().reshape(n)
	}
	n.text.shaped.Layout(n.contentRect().W + widthSlack)
	return &n.text.shaped
}

func (f *field) moveTo(n *Node, caret text.Caret, extend bool) {
	offset := f.editor.FromDisplay(caret.Offset)
	anchor, _ := f.editor.Selection()
	if !extend {
		anchor = offset
	}
	f.editor.Select(anchor, offset)
	f.moved(n)
	f.upstream = caret.Upstream
}

// press places the caret, or for a second or third click selects a word or a line.
func (f *field) press(n *Node, at geom.Vec, clicks int, extend bool) {
	if f.editor.Composing() {
		return
	}
	caret := f.lines(n).CaretAt(at.Sub(f.corner(n)))
	switch offset := f.editor.FromDisplay(caret.Offset); clicks {
	case 1:
		f.moveTo(n, caret, extend)
		return
	case 2:
		f.editor.SelectWord(offset)
	default:
		f.editor.SelectLine(offset)
	}
	f.moved(n)
}

// key acts on a key, and reports whether it meant anything to the field. Both Control and Command work everywhere.
func (f *field) key(n *Node, key, typed string, held input.Modifiers) bool {
	command, extend := held&(input.Control|input.Meta) != 0, held&input.Shift != 0
	switch {
	case f.editor.Composing():
	// AltGr is Control with Alt.
	case typed != "" && (!command || held&input.Alt != 0):
		f.insert(n, typed)
	case key == "Enter" && n.has(Multiline) && !command:
		f.insert(n, "\n")
	case key == "Enter":
		f.submit(n)
	case command && input.IsCharacter(key):
		return f.command(n, strings.ToLower(key), extend)
	case key == "Backspace" || key == "Delete":
		if !n.has(ReadOnly) {
			f.edited(n, f.editor.Delete(unitOf(held), editDirection(key == "Delete")))
		}
	default:
		return f.move(n, key, held)
	}
	return true
}

func unitOf(held input.Modifiers) edit.Unit {
	if held&(input.Control|input.Alt) != 0 {
		return edit.Word
	}
	return edit.Grapheme
}

func editDirection(forward bool) edit.Direction {
	if forward {
		return edit.Forward
	}
	return edit.Backward
}

func (f *field) move(n *Node, key string, held input.Modifiers) bool {
	d, extend, lines := arrowOf(key), held&input.Shift != 0, f.lines(n)
	if held&input.Meta != 0 && (d == Left || d == Right) {
		key, d, held = map[Direction]string{Left: "Home", Right: "End"}[d], NoDirection, 0
	}
	switch {
	case d == Left || d == Right:
		backwards := len(lines.Lines()) > 0 && lines.Lines()[max(0, lines.LineAt(f.caret()))].RightToLeft
		f.editor.Move(unitOf(held), editDirection((d == Right) != backwards), extend)
		f.moved(n)
	case d != NoDirection:
		f.moveByLine(n, float32(d.sign())*f.caretRect(n).H, extend)
	case key == "PageUp":
		f.moveByLine(n, -n.contentRect().H, extend)
	case key == "PageDown":
		f.moveByLine(n, n.contentRect().H, extend)
	case key != "Home" && key != "End":
		return false
	case held&(input.Control|input.Meta) != 0:
		f.editor.Move(edit.Document, editDirection(key == "End"), extend)
		f.moved(n)
	default:
		start, end := lines.LineBounds(f.caret())
		if key == "End" {
			start = end
		}
		f.moveTo(n, start, extend)
	}
	return true
}

func (f *field) moveByLine(n *Node, distance float32, extend bool) {
	at := f.caretRect(n).Center()
	if at.Y += distance; f.hasColumn {
		at.X = f.column
	}
	if at.Y < 0 || at.Y > f.extent(n).Max().Y {
		f.editor.Move(edit.Document, editDirection(distance > 0), extend)
		f.moved(n)
		return
	}
	f.moveTo(n, n.text.shaped.CaretAt(at), extend)
	f.column, f.hasColumn = at.X, true
}

func (f *field) command(n *Node, letter string, shift bool) bool {
	clipboard := n.scene().Clipboard
	var err error
	switch selected := f.editor.SelectedText(); {
	case letter == "a":
		f.editor.SelectAll()
		f.moved(n)
	case letter == "c" || letter == "x":
		if selected == "" {
			break
		}
		// What could not be copied is not cut.
		if err = clipboard.Write(selected); err == nil && letter == "x" && !n.has(ReadOnly) {
			f.edited(n, f.editor.Delete(edit.Grapheme, edit.Backward))
		}
	case n.has(ReadOnly):
		return false
	case letter == "v":
		var pasted string
		if pasted, err = clipboard.Read(); pasted != "" {
			f.insert(n, pasted)
		}
	case letter == "y" || letter == "z" && shift:
		f.edited(n, f.editor.Redo())
	case letter == "z":
		f.edited(n, f.editor.Undo())
	default:
		return false
	}
	if err != nil {
		n.Report(ui.Warning, "", "the clipboard failed: "+err.Error())
	}
	return true
}
