package entities

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Entities is the entities of one forest.
type Entities struct {
	// OnSpawn and OnDespawn, if set, hear of each node's start and end.
	OnSpawn, OnDespawn func(*tree.Node)

	world *ecs.World
	// byIndex finds a node by its entity's index.
	byIndex   []*tree.Node
	despawned *ecs.Reader[ecs.Entity]
	// orphans lists the nodes whose entities the game has despawned, and whose indices have been used again since.
	orphans []*tree.Node
	bundles map[string][]any
}

// New gives each node that a forest makes from now on an entity in a world.
func New(world *ecs.World, forest *tree.Forest) *Entities {
	e := &Entities{world: world, despawned: ecs.NewRemoved[ui.Node](world), bundles: map[string][]any{}}
	forest.Observer = observer{e}
	return e
}

func indexOf(entity ecs.Entity) int { return int(uint32(entity.Bits())) }

// NodeOf returns an entity's node, or nil.
func (e *Entities) NodeOf(entity ecs.Entity) *tree.Node {
	if index := indexOf(entity); index < len(e.byIndex) && e.byIndex[index] != nil && e.byIndex[index].Entity == entity {
		return e.byIndex[index]
	}
	return nil
}

// Read destroys the nodes whose entities the game has despawned.
func (e *Entities) Read() {
	for _, entity := range e.despawned.Read() {
		if n := e.NodeOf(entity); n != nil {
			n.Discard()
		}
	}
	for _, n := range e.orphans {
		n.Discard()
	}
	e.orphans = nil
}

// write sets one of a node's components, unless it is unchanged or the entity is gone.
func write[T comparable](e *Entities, n *tree.Node, value T) {
	if old := ecs.Get[T](e.world, n.Entity); old == nil || *old != value {
		ecs.Set(e.world, n.Entity, value)
	}
}

// observer is the side of Entities that a forest sees.
type observer struct{ *Entities }

func (o observer) Created(n *tree.Node) {
	// Zero values are passed without allocating.
	if n.IsText() || tree.HasTextSource(n) {
		n.Entity = o.world.Spawn(ui.Node{}, ui.Box{}, ui.Text{})
	} else {
		n.Entity = o.world.Spawn(ui.Node{}, ui.Box{})
	}
	ecs.Set(o.world, n.Entity, ui.Node{Root: n.Root.ID, Type: n.Type.Name, ID: n.ID})
	index := indexOf(n.Entity)
	if missing := index + 1 - len(o.byIndex); missing > 0 {
		o.byIndex = append(o.byIndex, make([]*tree.Node, missing)...)
	}
	if orphan := o.byIndex[index]; orphan != nil {
		o.orphans = append(o.orphans, orphan)
	}
	o.byIndex[index] = n
	if o.OnSpawn != nil {
		o.OnSpawn(n)
	}
}

func (o observer) Freed(n *tree.Node) {
	if index := indexOf(n.Entity); o.byIndex[index] == n {
		o.byIndex[index] = nil
	}
	o.world.Despawn(n.Entity)
	if o.OnDespawn != nil {
		o.OnDespawn(n)
	}
}

func (o observer) Moved(n *tree.Node) {
	var parent ecs.Entity
	if n.Parent != nil {
		parent = n.Parent.Entity
	}
	if info := ecs.Get[ui.Node](o.world, n.Entity); info != nil && info.Parent != parent {
		ecs.Mut[ui.Node](o.world, n.Entity).Parent = parent
	}
}

func (o observer) BoxChanged(n *tree.Node) {
	var box ui.Box
	if n.Shown() {
		box = ui.Box{X: n.Rect.X, Y: n.Rect.Y, Width: n.Rect.W, Height: n.Rect.H, Displayed: true}
	}
	write(o.Entities, n, box)
}

func (o observer) StateChanged(n *tree.Node) {
	write(o.Entities, n, ui.Interaction{
		Hovered: n.State&style.Hover != 0,
		Pressed: n.State&style.Pressed != 0,
		Focused: n.State&style.Focused != 0,
		Checked: n.State&style.Checked != 0,
	})
}

func (o observer) TextChanged(n *tree.Node, text string) { write(o.Entities, n, ui.Text{Value: text}) }

func (o observer) PropChanged(n *tree.Node, p tree.Prop) {
	switch {
	case p.Key == tree.KeyBundles:
		o.setBundles(n, tree.ValueOf[[]string](&p))
	case p.Text == "":
		ecs.Remove[ui.TestID](o.world, n.Entity)
	default:
		write(o.Entities, n, ui.TestID(p.Text))
	}
}
