package widgets

import (
	"strings"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// edit runs an action that may change the value, unless the field is read-only.
func (f *field) edit(action func()) {
	if !f.readOnly() {
		f.moveSelection(action)
		f.refresh()
	}
}

// moveSelection runs an action that may change the selection.
func (f *field) moveSelection(action func()) {
	f.beforeEdit = f.editor.Value()
	f.control.act(action)
	f.upstream = false
	f.hasColumn = false
	f.wake()
	start, end := f.Selection()
	if selection := [2]int{start, end}; selection != f.reportedSelection {
		f.reportedSelection = selection
		f.node.Emit(tree.Event{Kind: tree.EventSelect, Range: selection})
	}
}

func (f *field) Insert(typed string) {
	if !f.clipboard.postpone(func() { f.Insert(typed) }) {
		f.edit(func() { f.editor.Insert(typed) })
	}
}

func (f *field) submit() {
	if !f.clipboard.postpone(f.submit) {
		f.node.Emit(tree.Event{Kind: tree.EventSubmit, Value: f.editor.Value()})
		tree.Announce(f.node, ui.Activated)
	}
}

// Key takes both Control and Command on every system.
func (f *field) Key(key, typed string, held input.Modifiers) bool {
	action := f.actionOf(key, typed, held)
	if action != nil && !f.clipboard.postpone(action) {
		action()
	}
	return action != nil
}

// actionOf returns what a key does, or nil if it means nothing to the field.
func (f *field) actionOf(key, typed string, held input.Modifiers) func() {
	command := held&(input.Control|input.Meta) != 0
	// AltGr is Control with Alt.
	types := typed != "" && (!command || held&input.Alt != 0)
	switch {
	case f.editor.Composing():
		return func() {}
	case types:
		return func() { f.Insert(typed) }
	case key == "Enter" && f.Multiline() && !command:
		return func() { f.Insert("\n") }
	case key == "Enter":
		return f.submit
	case command && input.IsCharacter(key):
		return f.commandOf(strings.ToLower(key), held&input.Shift != 0)
	case key == "Backspace" || key == "Delete":
		return f.editing(func() { f.editor.Delete(unitOf(held), editDirection(key == "Delete")) })
	case input.ArrowOf(key) != geom.NoDirection, key == "Home", key == "End", key == "PageUp", key == "PageDown":
		return func() { caretKeys{f}.moveByKey(key, held) }
	}
	return nil
}

func (f *field) editing(action func()) func() {
	return func() { f.edit(action) }
}

func (f *field) commandOf(letter string, shift bool) func() {
	switch {
	case letter == "a":
		return func() { f.moveSelection(f.editor.SelectAll) }
	case letter == "c" || letter == "x":
		return func() { f.clipboard.copy(letter == "x") }
	case f.readOnly():
		return nil
	case letter == "v":
		return f.clipboard.paste
	case letter == "y" || letter == "z" && shift:
		return f.editing(func() { f.editor.Redo() })
	case letter == "z":
		return f.editing(func() { f.editor.Undo() })
	}
	return nil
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

func (f *field) moveTo(caret text.Caret, extend bool) {
	offset := f.editor.FromDisplay(caret.Offset)
	// The action may be run again on a longer text, and the end should then still be the end.
	if offset == len(f.editor.Value()) {
		offset = edit.MaxBytes + len(f.editor.Value())
	}
	f.moveSelection(func() {
		anchor, _ := f.editor.Selection()
		if !extend {
			anchor = offset
		}
		f.editor.Select(anchor, offset)
	})
	f.upstream = caret.Upstream
}

func (f *field) caretAt(at geom.Vec) text.Caret {
	return f.env.Flow.LinesNow(f.node).CaretAt(at.Sub(f.corner()))
}

// Grab places the caret, or for a second or third click selects a word or a line.
func (f *field) Grab(press interact.Press) interact.Gesture {
	if f.editor.Composing() {
		return nil
	}
	drag := &selectionDrag{field: f, clicks: press.Clicks}
	if press.Clicks == 1 {
		f.moveTo(f.caretAt(press.At), press.Shift)
	} else {
		drag.start, drag.end = drag.unitAt(press.At)
		f.moveSelection(func() { f.editor.Select(drag.start, drag.end) })
	}
	if press.Touch {
		return nil
	}
	return drag
}

// selectionDrag extends a field's selection to the mouse: by characters, or after more clicks by words or lines.
type selectionDrag struct {
	field  *field
	clicks int
	// start and end are those of the word or line that was first selected.
	start, end int
}

// unitAt returns the word or the line under a point.
func (d *selectionDrag) unitAt(at geom.Vec) (start, end int) {
	editor := &d.field.editor
	offset := editor.FromDisplay(d.field.caretAt(at).Offset)
	if d.clicks == 2 {
		return editor.WordAt(offset)
	}
	return editor.LineAt(offset)
}

func (d *selectionDrag) Move(at geom.Vec) {
	f := d.field
	switch {
	case f.editor.Composing():
	case d.clicks == 1:
		f.moveTo(f.caretAt(at), true)
	default:
		start, end := d.unitAt(at)
		if start < d.start {
			f.moveSelection(func() { f.editor.Select(d.end, start) })
		} else {
			f.moveSelection(func() { f.editor.Select(d.start, max(end, d.end)) })
		}
	}
}

// Hold keeps the text scrolling while the mouse rests beyond an edge.
func (d *selectionDrag) Hold(at geom.Vec) {
	if !d.field.node.Rect.Contains(at) {
		d.Move(at)
	}
}

func (*selectionDrag) End() {}
