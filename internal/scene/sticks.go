package scene

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// addLiveSticks makes each axis of each stick a live value. Where another has an entity, these have a player.
func (s *Scene) addLiveSticks() {
	for stick, side := range map[string]input.Side{"left": input.Left, "right": input.Right} {
		for name, axis := range map[string]geom.Axis{"x": geom.Horizontal, "y": geom.Vertical} {
			s.Flow.SetLive("koromo:stick:"+stick+":"+name, func(player uint64) (tree.LiveValue, bool) {
				return tree.LiveValue{Number: float64(axis.Of(s.Router.LeanOf(int(player), side)))}, true
			})
		}
	}
}
