package render

import "github.com/hajimehoshi/ebiten/v2"

// restingFocusTicks is how many ticks pass between two looks at the window's focus while the player holds nothing.
const restingFocusTicks = 8

// windowFocus follows whether the window has the system's focus. Asking Ebitengine means a trip to the main thread,
// which costs more than all the rest of an idle tick's input.
type windowFocus struct {
	focused bool
	// skip counts the ticks until the next look.
	skip int
}

// lost reports whether the window has just lost the focus. While something is held it looks in each tick, since
// Ebitengine releases the keys and buttons then, and such a release must not count as a click.
func (w *windowFocus) lost(holding bool) bool {
	if w.skip > 0 && !holding {
		w.skip--
		return false
	}
	w.skip = restingFocusTicks - 1
	was := w.focused
	w.focused = ebiten.IsFocused()
	return was && !w.focused
}
