package reactbridge

import (
	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// typeInto gives a field one key of a script's on-screen keyboard.
func typeInto(n *tree.Node, args gjson.Result) {
	field, edits := tree.As[interact.Typist](n)
	if !edits || !n.Active() {
		return
	}
	if key := args.Get("key"); key.Exists() {
		chord := input.ParseChord(key.String())
		field.Key(chord.Key, "", chord.Modifiers)
	} else {
		field.Insert(args.Get("text").String())
	}
}

// guardKeyboard returns nil for a nil hook. A platform answers on a thread of its own, so the answer goes through the channel.
func guardKeyboard(b *Bridge, hook func(ui.KeyboardRequest) bool) func(ui.KeyboardRequest, func(string)) bool {
	if hook == nil {
		return nil
	}
	return func(request ui.KeyboardRequest, finish func(string)) (opened bool) {
		request.Done = func(text string) error {
			return b.channel.push(message{bytes: len(text), run: func(*Bridge) { finish(text) }})
		}
		_ = b.gate.CallMidPass("Options.OnKeyboard", func() { opened = hook(request) })
		return opened
	}
}
