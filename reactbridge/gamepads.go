package reactbridge

import (
	"encoding/json"
	"slices"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// padInfo is what a script knows of a pad.
type padInfo struct {
	ID          int        `json:"id"`
	Player      int        `json:"player"`
	Name        string     `json:"name"`
	Kind        ui.PadKind `json:"kind"`
	SwapConfirm bool       `json:"swapConfirm"`
	// InUse says that its player's prompts are for this pad, and Latest that the shared ones are.
	InUse  bool `json:"inUse"`
	Latest bool `json:"latest"`
}

// toldDevices is what a script has been told of the pads and the keyboard.
type toldDevices struct {
	pads           []padInfo
	keyboardPlayer int
	keyNames       *input.KeyNames
	// spare is scratch space.
	spare []padInfo
}

// publishDevices sends the script what has changed about the pads and the keyboard.
func (s *script) publishDevices(router *interact.Router) {
	told, game := &s.devices, router.Game
	if len(game.Gamepads) > 0 || len(told.pads) > 0 {
		s.publishPads(router)
	}
	if game.KeyboardPlayer != told.keyboardPlayer {
		told.keyboardPlayer = game.KeyboardPlayer
		s.publishJSON("koromo:keyboardPlayer", game.KeyboardPlayer)
	}
	if router.KeyNames != told.keyNames {
		told.keyNames = router.KeyNames
		s.publishJSON("koromo:keyNames", router.KeyNames.ByCode)
	}
}

func (s *script) publishPads(router *interact.Router) {
	told := &s.devices
	latest := router.PadInUse(tree.Everyone)
	now := told.spare[:0]
	for _, pad := range router.Game.Gamepads {
		if pad.Disconnected {
			continue
		}
		// Pads with the same prompts are all the latest, so that players who take turns at pressing wake no JavaScript.
		now = append(now, padInfo{
			ID: pad.ID, Player: pad.Player, Name: pad.Name, Kind: pad.Kind, SwapConfirm: pad.SwapConfirm,
			InUse:  pad == router.PadInUse(pad.Player),
			Latest: latest != nil && pad.Kind == latest.Kind && pad.SwapConfirm == latest.SwapConfirm,
		})
	}
	if !slices.Equal(now, told.pads) {
		s.publishJSON("koromo:gamepads", append([]padInfo{}, now...))
	}
	told.pads, told.spare = now, told.pads
}

func (s *script) publishJSON(name string, value any) {
	data, _ := json.Marshal(value) // numbers, strings and booleans always encode
	s.Publish(name, data)
}
