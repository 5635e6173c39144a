package render

import (
	"slices"
	"strings"
	"syscall/js"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
)

// shareKey decides what the browser may do with a key. A page that leaves shortcuts to the browser, as that of koromo
// serve does, should keep from the game only those whose default has not been prevented here.
func (p *page) shareKey(event js.Value) {
	if event.Get("isComposing").Truthy() {
		return
	}
	key, code, held := event.Get("key").String(), event.Get("code").String(), modifiersOf(event)
	// On a layout that is not Latin, Control+Z is still known by its place.
	if isCommandChord(held) && key > "~" {
		key = input.KeyOf(code)
	}
	inField := !event.Get("target").Equal(p.canvas)
	switch {
	case p.claims(key, code, held, inField), inField && p.fieldEditsBy(key, held):
		event.Call("preventDefault")
	case key == "Tab" && p.tabLeaves(held):
		p.tabbedOut = true
		// The browser then goes on from the canvas, and Ebitengine does not hear the key and stop it.
		p.canvas.Call("focus")
		event.Call("stopPropagation")
	}
}

func modifiersOf(event js.Value) (held input.Modifiers) {
	for name, modifier := range map[string]input.Modifiers{
		"shiftKey": input.Shift, "ctrlKey": input.Control, "altKey": input.Alt, "metaKey": input.Meta,
	} {
		if event.Get(name).Truthy() {
			held |= modifier
		}
	}
	return held
}

func isCommandChord(held input.Modifiers) bool {
	// AltGr is Control with Alt.
	return held&(input.Control|input.Meta) != 0 && held&input.Alt == 0
}

// claims reports whether the UI has asked for a key. In a field, typing and pasting come before hotkeys.
func (p *page) claims(key, code string, held input.Modifiers, inField bool) bool {
	isShortcut := len(key) > 1 && key[0] == 'F' || isCommandChord(held) && !strings.EqualFold(key, "v")
	return (isShortcut || !inField) && p.router.KeyboardSeat().Claims(key, code, held)
}

// fieldEditsBy reports whether koromo's field acts on a key itself. The hidden field holds the text around the caret, and
// if it acted too, a deletion or an undo would be done twice.
func (p *page) fieldEditsBy(key string, held input.Modifiers) bool {
	switch {
	case key == "Backspace":
		// Ebitengine leaves this key of a screen's keyboard to the hidden field.
		return !p.hasScreenKeyboard()
	case isCommandChord(held) && input.IsCharacter(key):
		return strings.Contains("acxyz", strings.ToLower(key))
	}
	return input.ArrowOf(key) != geom.NoDirection || slices.Contains([]string{"Delete", "Home", "End", "PageUp", "PageDown"}, key)
}

// tabLeaves reports whether Tab is at an end of the UI's controls, and so goes on to the rest of the page.
func (p *page) tabLeaves(held input.Modifiers) bool {
	if held&^input.Shift != 0 || p.document.Get("fullscreenElement").Truthy() || p.document.Get("pointerLockElement").Truthy() {
		return false
	}
	if held == input.Shift {
		return p.router.KeyboardSeat().TabWraps(-1)
	}
	return p.router.KeyboardSeat().TabWraps(1)
}
