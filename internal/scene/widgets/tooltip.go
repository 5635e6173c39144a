package widgets

import (
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// tooltip is a portal that shows once its parent has had the player's attention for a while.
type tooltip struct {
	env   *Env
	node  *tree.Node
	delay time.Duration

	wanted, open bool
	wantedSince  time.Duration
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
	if t.env.Router.Attends(t.node.Parent) {
		t.node.Forest().Work.Ticking.Add(t.node)
	}
	return t.open
}

func (t *tooltip) Tick() bool {
	now := t.node.Forest().Now()
	wanted := t.node.Alive() && t.env.Router.Attends(t.node.Parent)
	if wanted && !t.wanted {
		t.wantedSince = now
	}
	t.wanted = wanted
	if open := wanted && now-t.wantedSince >= t.delay; open != t.open {
		t.open = open
		t.node.MarkStyle(tree.StyleSelf)
	}
	return wanted
}
