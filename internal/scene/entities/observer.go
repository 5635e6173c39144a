package entities

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// observer is the side of Entities that a forest sees.
type observer struct{ *Entities }

func (o observer) Created(n *tree.Node) {
	// Zero values are passed without allocating. The hook on ui.Node does the rest.
	o.creating = n
	switch hasText, isControl := showsText(n), n.Type.Role != ""; {
	case hasText && isControl:
		o.world.Spawn(ui.Node{}, ui.Box{}, ui.Text{}, ui.Interaction{})
	case hasText:
		o.world.Spawn(ui.Node{}, ui.Box{}, ui.Text{})
	case isControl:
		o.world.Spawn(ui.Node{}, ui.Box{}, ui.Interaction{})
	default:
		o.world.Spawn(ui.Node{}, ui.Box{})
	}
	o.infos.changed.MarkSeen(n.Entity)
	o.boxes.changed.MarkSeen(n.Entity)
	if n.IsText() {
		o.texts.changed.MarkSeen(n.Entity)
	}
	o.publishValue(n)
	if o.OnSpawn != nil {
		o.OnSpawn(n)
	}
}

func (o observer) Freed(n *tree.Node) {
	owned := o.owns(n)
	if owned {
		o.byIndex[indexOf(n.Entity)] = nil
	}
	if n.Extras != nil {
		delete(o.published, n)
	}
	switch {
	case !n.Type.Spawned:
		o.world.Despawn(n.Entity)
		if o.OnDespawn != nil {
			o.OnDespawn(n)
		}
	case !owned:
	case !o.rebuilding && (n.Parent == n.Root.Container || !has[ui.Node](o.Entities, n.Entity)):
		o.world.Despawn(n.Entity)
	default:
		// The entity has gone with its parent's, unless the game has moved it away or its node is being replaced.
		write(o.Entities, n, ui.Box{})
	}
}

func (o observer) Moved(n *tree.Node) {
	if !o.owns(n) {
		return
	}
	parent := parentOf(n)
	if info := ecs.Get[ui.Node](o.world, n.Entity); info != nil && info.Parent != parent {
		ecs.Mut[ui.Node](o.world, n.Entity).Parent = parent
		o.infos.changed.MarkSeen(n.Entity)
	}
	if !n.Type.Spawned {
		o.link(n)
	}
}

func (o observer) BoxChanged(n *tree.Node) {
	if !o.owns(n) {
		return
	}
	if o.forest.InStaging() {
		o.held.add(n)
		return
	}
	writeOwn(o.boxes, n, boxOf(n))
	if scrolls(n) {
		o.publishScroll(n)
	}
}

func (o observer) StateChanged(n *tree.Node) {
	if !o.owns(n) {
		return
	}
	write(o.Entities, n, interactionOf(n))
	o.publishFocus()
	o.publishValue(n)
}

func (o observer) TextChanged(n *tree.Node, text string) {
	switch {
	case !o.owns(n):
	case n.IsText():
		writeOwn(o.texts, n, ui.Text{Value: text})
	default:
		publish(o.Entities, n, &o.publishedOf(n).text, ui.Text{Value: text})
	}
}

func (o observer) PropChanged(n *tree.Node, p tree.Prop) {
	switch {
	case !o.owns(n):
	case p.Key == tree.KeyBundles:
		o.setBundles(n, tree.ValueOf[[]string](&p))
	case p.Key == tree.KeyValue:
		o.publishValue(n)
	case p.Text == "":
		ecs.Remove[ui.TestID](o.world, n.Entity)
	default:
		write(o.Entities, n, ui.TestID(p.Text))
	}
}

func showsText(n *tree.Node) bool { return n.IsText() || tree.HasTextSource(n) }

func scrolls(n *tree.Node) bool {
	return n.ReadExtras().Scroll != nil ||
		n.Style != nil && (n.Style.PlayerScrolls(geom.Vertical) || n.Style.PlayerScrolls(geom.Horizontal))
}

func parentOf(n *tree.Node) (parent ecs.Entity) {
	if n.Parent != nil {
		parent = n.Parent.Entity
	}
	return parent
}

func infoOf(n *tree.Node) ui.Node {
	return ui.Node{Root: n.Root.ID, Type: n.Type.Name, ID: n.ID, Parent: parentOf(n)}
}

func boxOf(n *tree.Node) ui.Box {
	if !n.Shown() {
		return ui.Box{}
	}
	return ui.Box{X: n.Rect.X, Y: n.Rect.Y, Width: n.Rect.W, Height: n.Rect.H, Displayed: true}
}

func interactionOf(n *tree.Node) ui.Interaction {
	return ui.Interaction{
		Hovered: n.State&style.Hover != 0,
		Pressed: n.State&style.Pressed != 0,
		Focused: n.State&style.Focused != 0,
		Checked: n.State&style.Checked != 0,
	}
}
