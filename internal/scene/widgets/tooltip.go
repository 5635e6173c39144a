package widgets

import (
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

const lingerTime = 250 * time.Millisecond

// tooltip is a portal that shows once its parent has had the player's attention for a while.
type tooltip struct {
	env   *Env
	node  *tree.Node
	delay time.Duration

	wanted, open            bool
	wantedSince, lastWanted time.Duration
}

func newTooltip(env *Env, n *tree.Node) tree.Behavior {
	n.Extras.Portal.Hint = true
	n.Extras.Portal.Placement = geom.Up
	return &tooltip{env: env, node: n}
}

func (t *tooltip) SetProp(p tree.Prop) {
	if p.Key == tree.KeyDelay {
		t.delay = time.Duration(p.Number * float64(time.Millisecond))
	}
}

func (t *tooltip) PropsSet() {
	if portal := t.node.Extras.Portal; portal.Placement == geom.NoDirection {
		portal.Placement = geom.Up
	}
}

// Open also starts the wait of a tooltip that is put into a node which already has the player's attention.
func (t *tooltip) Open() bool {
	t.node.Parent.Marks |= tree.HasHint
	if t.env.Router.AttentionTo(t.node) != interact.Unattended {
		t.node.Forest().Work.Ticking.Add(t.node)
	}
	return t.open
}

func (t *tooltip) Tick() bool {
	now := t.node.Forest().Now()
	attention := t.env.Router.AttentionTo(t.node)
	wanted := t.node.Alive() && attention != interact.Unattended
	if wanted && !t.wanted {
		t.wantedSince = now
	}
	t.wanted = wanted
	if wanted {
		t.lastWanted = now
	}
	open := wanted && (t.open || attention == interact.Deliberate || now-t.wantedSince >= t.delay) || t.lingers(now)
	if open != t.open {
		t.open = open
		t.node.MarkStyle(tree.StyleSelf)
	}
	return wanted || open
}

// lingers keeps a tooltip that the mouse can enter open while the mouse crosses the gap to it.
func (t *tooltip) lingers(now time.Duration) bool {
	return t.open && t.node.Is(tree.Displayed) && interact.TakesPointer(t.node) &&
		t.env.Router.Game.Device == ui.DeviceMouse && now-t.lastWanted < lingerTime
}
