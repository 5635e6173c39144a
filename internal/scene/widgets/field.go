package widgets

import (
	"math"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

const blinkTime = 530 * time.Millisecond

// field is a text that the player edits. This file has its props, value and focus. field_view.go has its layout and
// picture, field_edit.go its keys and presses, field_clipboard.go its cutting and pasting, field_keyboard.go its
// editing by pad, and field_ime.go its dealings with an input method.
type field struct {
	env      *Env
	node     *tree.Node
	control  controlled[string]
	editor   edit.Editor
	editable text.Editable

	asked, initial, placeholder string
	hasValue, started           bool
	maxLength                   int
	inputMode                   ui.InputMode
	// unfinished is the composition, which the editor keeps only as it is shown.
	unfinished string

	// shift is how far the text is scrolled, and followCaret asks for the caret to be brought into view.
	shift       geom.Vec
	followCaret bool
	// upstream puts a caret that lies at a line break at the end of the line before.
	upstream bool
	// column is the x that moves between lines aim for.
	column    float32
	hasColumn bool

	caretOn bool
	wokeAt  time.Duration
	// reportedSelection is the last that the client heard of.
	reportedSelection [2]int

	// beforeEdit is the value as it was before the player's last action.
	beforeEdit string

	clipboard fieldClipboard
	// rects is scratch space.
	rects []geom.Rect
}

// Selectable is a behaviour with a selection, which it gives in JavaScript's indices.
type Selectable interface {
	Selection() (start, end int)
	Select(start, end int)
}

func newField(env *Env, n *tree.Node) tree.Behavior {
	f := &field{env: env, node: n}
	f.control = controlled[string]{env: env, node: n, model: f}
	f.clipboard.field = f
	return f
}

func (f *field) SetProp(p tree.Prop) {
	f.control.takeRevision(&p)
	switch p.Key {
	case tree.KeyValue:
		f.asked = p.Text
		f.hasValue = p.Set
	case tree.KeyDefaultValue:
		f.initial = p.Text
	case tree.KeyPlaceholder:
		f.placeholder = p.Text
	case tree.KeyInputMode:
		f.inputMode = ui.InputMode(p.Text)
	case tree.KeyMaxLength:
		f.maxLength = int(max(0, min(p.Number, edit.MaxBytes)))
	}
}

func (f *field) PropsSet() {
	f.editor.Configure(edit.Options{MaxLength: f.maxLength, Multiline: f.Multiline(), Password: f.node.Has(tree.Password)})
	f.node.SetState(style.Checked, f.node.Has(tree.Checked))
	switch {
	case f.hasValue:
		f.control.receive(f.asked)
	case f.started:
		f.control.disown()
	default:
		f.editor.SetValue(f.initial)
	}
	f.started = true
	if f.node.Has(tree.Editing) {
		f.wake()
	}
	f.refresh()
}

// refresh follows anything that may have changed what is shown.
func (f *field) refresh() {
	if f.node.Alive() {
		f.node.Forest().Observer.TextChanged(f.node, f.editor.Value())
	}
	f.node.MarkText()
}

func (f *field) Value() any { return f.editor.Value() }

func (f *field) Text() string { return f.editor.Value() }

// TextBeforeEdit lets narration say what was typed.
func (f *field) TextBeforeEdit() string { return f.beforeEdit }

func (f *field) Label() string { return f.placeholder }

func (f *field) Multiline() bool { return f.node.Has(tree.Multiline) }

func (f *field) readOnly() bool { return f.node.Has(tree.ReadOnly) }

// focused is also true while the focus is on the field's on-screen keyboard.
func (f *field) focused() bool { return f.node.State&style.Focused != 0 || f.node.Has(tree.Editing) }

func (f *field) current() string { return f.editor.Value() }

func (f *field) show(value string) {
	if f.editor.SetValue(value) {
		f.followCaret = f.followCaret || f.focused()
		f.refresh()
	}
}

func (f *field) checkpoint() func() {
	snapshot := f.editor.Snapshot()
	return func() {
		f.editor.Restore(snapshot)
		f.followCaret = f.focused()
	}
}

// echoes allows for an owner that changes the case of what is typed.
func (*field) echoes(sent, got string) bool {
	// Equality is the usual case, and many times faster to test in a long text.
	return sent == got || strings.EqualFold(sent, got)
}

func (f *field) Selection() (start, end int) {
	start, end = f.editor.Range()
	return f.editor.ToUTF16(start), f.editor.ToUTF16(end)
}

func (f *field) Select(start, end int) {
	f.moveSelection(func() { f.editor.Select(f.editor.FromUTF16(start), f.editor.FromUTF16(end)) })
}

func (*field) SinksKeys() {}

func (f *field) TabbedTo() {
	if !f.Multiline() {
		f.Select(0, math.MaxInt32)
	}
}

func (f *field) FocusChanged(focused bool) {
	if focused {
		f.wake()
		return
	}
	f.confirmComposition()
	if !f.Multiline() {
		f.shift = geom.Vec{}
	}
	f.node.MarkText()
}

// wake shows the caret at once, and restarts its blink.
func (f *field) wake() {
	f.caretOn = true
	f.wokeAt = f.node.Forest().Now()
	f.followCaret = true
	f.node.MarkPlace()
	f.node.Forest().Work.Ticking.Add(f.node)
}

func (f *field) Tick() bool {
	f.clipboard.poll()
	waiting := f.control.tick()
	if on := (f.node.Forest().Now()-f.wokeAt)/blinkTime%2 == 0; f.focused() && on != f.caretOn {
		f.caretOn = on
		f.node.Root.NeedsPaint = true
	}
	return waiting || f.focused() || f.clipboard.transfer != nil
}
