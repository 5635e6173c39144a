package render

import "github.com/hajimehoshi/ebiten/v2"

// windowFocus follows whether the window has the system's focus.
type windowFocus struct {
	focused bool
	asking  throttle
}

// lost reports whether the window has just lost the focus. While a device is in use it looks in each tick: Ebitengine
// releases the keys and buttons then, and such a release must not count as a click.
func (w *windowFocus) lost(inUse bool) bool {
	if !w.asking.due(inUse) {
		return false
	}
	was := w.focused
	w.focused = ebiten.IsFocused()
	return was && !w.focused
}
