package interact

import (
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// A browser must be told at once whether a key is the page's, which is before the tick that handles it. This file
// answers that, and changes nothing.

// Claims reports whether the UI has asked for a key by name, with a hotkey or by capturing every key.
func (s *Seat) Claims(key, code string, held input.Modifiers) bool {
	if n := s.focus.active(); n != nil && n.Has(tree.CapturesKeys) {
		return true
	}
	return s.hotkeyListener(func(hotkey string) bool { return input.ParseChord(hotkey).Matches(key, code, held) }) != nil
}

// TabWraps reports whether Tab, or for a step of -1 Shift+Tab, would go from one end of the controls to the other.
func (s *Seat) TabWraps(step int) bool {
	n := s.focus.active()
	if n == nil || !s.navigates() && !s.keyboard.typing() {
		return false
	}
	order := s.focus.orderWith(n)
	if len(order) == 0 {
		return false
	}
	if step < 0 {
		return order[0] == n
	}
	return order[len(order)-1] == n
}
