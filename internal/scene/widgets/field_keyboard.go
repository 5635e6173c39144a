package widgets

import (
	"image"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Confirm is a pad's button, since a focused field takes Enter and Space as keys. It asks the game for a keyboard, and
// then the client. With neither, it submits the value.
func (f *field) Confirm() {
	opened := !f.readOnly() && (askGameForKeyboard(f) || f.node.Emit(tree.Event{Kind: tree.EventKeyboardRequest}))
	if opened {
		tree.Announce(f.node, ui.Activated)
	} else {
		f.submit()
	}
}

func askGameForKeyboard(f *field) (opened bool) {
	if f.env.OpenKeyboard == nil {
		return false
	}
	n := f.node
	described := tree.Describe(n, ui.Activated)
	from, to := n.Root.ToGame(n.Bounds().Min()), n.Root.ToGame(n.Bounds().Max())
	return f.env.OpenKeyboard(ui.KeyboardRequest{
		Entity: n.Entity, Player: described.Player, Label: described.Label, Text: f.editor.Value(),
		Field: ui.TextInput{
			Placeholder: f.placeholder, MaxLength: f.maxLength, Multiline: f.Multiline(), Password: n.Has(tree.Password), InputMode: f.inputMode,
		},
		Bounds: image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)),
	}, func(text string) { typeOver(f, text) })
}

// typeOver takes the text of the platform's keyboard as if it had been typed over the old one.
func typeOver(f *field, text string) {
	if !f.node.Active() {
		return
	}
	f.edit(func() {
		f.editor.SelectAll()
		f.editor.Delete(edit.Grapheme, edit.Backward)
		f.editor.Insert(text)
	})
	f.submit()
}
