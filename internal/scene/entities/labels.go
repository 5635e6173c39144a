package entities

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// applyLabel falls back on a slider's text, which the slider does not show.
func (e *Entities) applyLabel(n *tree.Node) {
	label, found := valueOf[ui.Label](e, n)
	switch {
	case !n.Type.Spawned && found:
		e.reportMisfit(n, "ui.Label", "one that the game has spawned")
	case !n.Type.Spawned:
	case label == "" && n.Type.Role == ui.RoleSlider:
		text, _ := valueOf[ui.Text](e, n)
		tree.SetLabel(n, text.Value)
	default:
		tree.SetLabel(n, string(label))
	}
}

func (e *Entities) applyRole(n *tree.Node) {
	role, found := valueOf[ui.Role](e, n)
	if n.Type.Spawned {
		tree.SetRole(n, role)
	} else if found {
		e.reportMisfit(n, "ui.Role", "one that the game has spawned")
	}
}
