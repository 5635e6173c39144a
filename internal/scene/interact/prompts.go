package interact

import (
	"maps"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// recency orders the uses of the devices, so that prompts can show the one that is in a player's hands.
type recency struct {
	// latest counts the uses, and keyboard is that of the keyboard or a pointer.
	latest, keyboard uint64
}

func (r *recency) next() uint64 {
	r.latest++
	return r.latest
}

// PadInUse returns the pad that a player used last, or nil if that player has none or has used the keyboard or a
// pointer since. For tree.Everyone every device counts.
func (r *Router) PadInUse(player int) (inUse *ui.Gamepad) {
	var latest uint64
	if player == tree.Everyone || player == r.Game.KeyboardPlayer {
		latest = r.recency.keyboard
	}
	for _, p := range r.pads.list {
		if p.usedAt > latest && (player == tree.Everyone || player == p.game.Player) {
			inUse = p.game
			latest = p.usedAt
		}
	}
	return inUse
}

// SetKeyNames takes what is printed on the keys that differ from a US keyboard's.
func (r *Router) SetKeyNames(byCode map[string]string) {
	unchanged := r.KeyNames == nil && len(byCode) == 0 || r.KeyNames != nil && maps.Equal(byCode, r.KeyNames.ByCode)
	if !unchanged {
		r.KeyNames = &input.KeyNames{ByCode: byCode}
	}
}
