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
	confirms := key.key == "Enter" || key.key == " "
	switch {
	case seat.drag.carried() || seat.drag.active() && key.key == "Escape":
		seat.drag.steer(input.ArrowOf(key.key), confirms && !repeat, key.key == "Escape")
		return true
	case n != nil && n.Has(tree.CapturesKeys):
		k.tell(n, key, repeat)
		return true
	case key.key == "Tab" && k.atMostShift() && k.typing() && !k.composing():
		return seat.tab(k.tabStep())
	case k.leavesField(n, key.key):
		return seat.navigate(input.ArrowOf(key.key))
	case n != nil && k.typing():
		k.tell(n, key, repeat)
		k.routeTyped(n, key, repeat)
		return true
	case !repeat && k.hotkey(key):
		key.stopRepeating()
		return true
	case k.navigate(key.key):
		return true
	}
	heard := k.tell(n, key, repeat)
	switch {
	case repeat || !k.atMostShift():
	case confirms:
		return seat.confirm(&key.hold, key.key == " ") || heard
	case key.key == "Escape":
		return seat.back() || heard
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

func (k *keyboard) tabStep() int {
	if k.modifiers&input.Shift != 0 {
		return -1
	}
	return 1
}

// leavesField reports whether a key is Up or Down in a field of one line, which would otherwise trap the arrows.
func (k *keyboard) leavesField(n *tree.Node, key string) bool {
	typist, edits := tree.As[Typist](n)
	direction := input.ArrowOf(key)
	if !edits || typist.Multiline() || typist.Composing() || direction.Axis() != geom.Vertical || k.modifiers != 0 || !k.seat.navigates() {
		return false
	}
	// A field that hears keys may use these for a history or suggestions.
	return !n.Hears(tree.EventKeyDown) && bestToward(n, direction, k.seat.focus.collect(isFocusable)) != nil
}

// routeTyped lets a key that a field has no use for, and that types nothing, be a hotkey or go back.
func (k *keyboard) routeTyped(n *tree.Node, key *heldKey, repeat bool) {
	if typist, edits := tree.As[Typist](n); edits && typist.Key(key.key, key.text, k.modifiers) {
		return
	}
	if repeat || key.text != "" || input.IsCharacter(key.key) && k.modifiers&(input.Control|input.Meta) == 0 {
		return
	}
	if !k.hotkey(key) && key.key == "Escape" {
		k.seat.back()
	}
}

func (k *keyboard) hotkey(key *heldKey) bool {
	return k.seat.hotkey(func(hotkey string) bool { return input.ParseChord(hotkey).Matches(key.key, key.code, k.modifiers) })
}

// navigate acts on a key that moves the focus or scrolls, and reports whether the UI had a use for it.
func (k *keyboard) navigate(key string) bool {
	if !k.atMostShift() {
		return false
	}
	switch key {
	case "Tab":
		return k.seat.tab(k.tabStep())
	case "Home", "End", "PageUp", "PageDown":
		return k.seat.jump(key)
	}
	direction := input.ArrowOf(key)
	return direction != geom.NoDirection && k.seat.navigate(direction)
}
