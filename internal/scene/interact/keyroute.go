package interact

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// route gives a key to whatever wants it first, and reports whether anything did.
func (k *keyboard) route(key *heldKey, repeat bool) (taken bool) {
	seat := k.seat
	n := seat.focus.active()
	direction := input.ArrowOf(key.key)
	confirms := key.key == "Enter" || key.key == " "
	switch {
	case seat.drag.carried() || seat.drag.active() && key.key == "Escape":
		seat.drag.steer(direction, confirms && !repeat, key.key == "Escape")
		return true
	case n != nil && n.Has(tree.CapturesKeys):
		k.tell(n, key, repeat)
		return true
	case key.roams:
		return k.navigate(key)
	case key.key == "Tab" && k.atMostShift() && k.typing() && !k.composing(), k.leavesField(n, direction):
		return k.navigate(key)
	case n != nil && k.typing():
		k.tell(n, key, repeat)
		k.routeTyped(n, key, repeat)
		return true
	case k.commandsSelection(key), !repeat && k.hotkey(key, input.Chord.Matches):
		return true
	case seat.keepsDirection(direction):
		heard := k.tell(n, key, repeat)
		seat.denyUnless(heard, &key.hold)
		return heard || seat.navigates()
	case k.navigate(key):
		return true
	case !repeat && k.hotkey(key, input.Chord.MatchesUnderModifiers):
		return true
	}
	heard := k.tell(n, key, repeat)
	switch {
	case repeat || !k.atMostShift():
	case confirms:
		return seat.confirm(&key.hold, key.key == " ") || heard
	case key.key == "Escape":
		return seat.back() || heard
	case key.key == "ContextMenu", key.key == "F10" && k.modifiers == input.Shift:
		return seat.askForContextMenu() || heard
	}
	return heard
}

// tell sends a key's event to the focused node, which may be nil, and reports whether it has a handler for the key.
func (k *keyboard) tell(n *tree.Node, key *heldKey, repeat bool) (heard bool) {
	if n == nil || repeat && key.receiver != n {
		return false
	}
	key.receiver = n
	heard = n.Emit(tree.Event{Kind: tree.EventKeyDown, Key: key.key, Code: key.code, Text: key.text, Repeat: repeat, Modifiers: k.modifiers})
	return heard || n.Hears(tree.EventKeyUp)
}

func (k *keyboard) atMostShift() bool { return k.modifiers&^input.Shift == 0 }

func (k *keyboard) composing() bool {
	typist, edits := tree.As[Typist](k.seat.focus.node)
	return edits && typist.Composing()
}

// leavesField reports whether a key is Up or Down in a field of one line, which would otherwise trap the arrows.
func (k *keyboard) leavesField(n *tree.Node, direction geom.Direction) bool {
	typist, edits := tree.As[Typist](n)
	if !edits || typist.Multiline() || typist.Composing() || direction.Axis() != geom.Vertical || k.modifiers != 0 || !k.seat.navigates() {
		return false
	}
	// A field that hears keys may use these for a history or suggestions.
	return !n.Hears(tree.EventKeyDown) && bestToward(n, direction, k.seat.focus.collect(isStop)) != nil
}

// routeTyped lets a key that a field has no use for, and that types nothing, be a hotkey or go back.
func (k *keyboard) routeTyped(n *tree.Node, key *heldKey, repeat bool) {
	if typist, edits := tree.As[Typist](n); edits && typist.Key(key.key, key.text, k.modifiers) {
		return
	}
	character := input.IsCharacter(key.key)
	switch {
	case repeat || key.text != "" || character && k.modifiers&(input.Control|input.Meta) == 0:
	case k.hotkey(key, input.Chord.Matches):
	case !character && k.hotkey(key, input.Chord.MatchesUnderModifiers):
	case key.key == "Escape":
		k.seat.back()
	}
}

// hotkey sends the first hotkey that matches a key, and reports whether there was one.
func (k *keyboard) hotkey(key *heldKey, matches func(chord input.Chord, key, code string, held input.Modifiers) bool) bool {
	sent := k.seat.hotkey(func(hotkey string) bool { return matches(input.ParseChord(hotkey), key.key, key.code, k.modifiers) })
	if sent {
		key.stopRepeating()
	}
	return sent
}

// navigate acts on a key that moves the focus or scrolls, and reports whether the UI had a use for it.
func (k *keyboard) navigate(key *heldKey) bool {
	if !k.atMostShift() {
		return false
	}
	switch key.key {
	case "Tab":
		if k.modifiers&input.Shift != 0 {
			return k.seat.tab(&key.hold, -1)
		}
		return k.seat.tab(&key.hold, 1)
	case "Home", "End", "PageUp", "PageDown":
		return k.seat.jump(key.key)
	}
	direction := input.ArrowOf(key.key)
	return direction != geom.NoDirection && k.seat.navigate(&key.hold, direction)
}
