package entities

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/toplevel"
	"github.com/koromo-ui/koromo/ui"
)

// Entities is the entities of one forest.
type Entities struct {
	// OnSpawn and OnDespawn, if set, hear of the start and the end of each of a client's nodes.
	OnSpawn, OnDespawn func(*tree.Node)

	world   *ecs.World
	forest  *tree.Forest
	widgets *widgets.Env
	// byIndex finds a node by its entity's index.
	byIndex []*tree.Node
	bundles map[string][]any

	// despawned lists the nodes whose entities the game has despawned since the last Read.
	despawned []*tree.Node
	// unplaced lists the entities that the game has spawned or moved since then, in order.
	unplaced []ecs.Entity
	// strayed holds those of them that are a client's, and so are no guide to their siblings' places.
	strayed map[ecs.Entity]bool
	// creating and linking tell the hooks that a change is this package's own.
	creating *tree.Node
	linking  ecs.Entity
	// rebuilding says that the nodes which are being freed leave their entities alive.
	rebuilding bool

	inputs []input
	// anyWritten and mustRead say whether any of the inputs has something to read.
	anyWritten ecs.Condition
	mustRead   bool
	// These are among the inputs.
	styles *watcher[ui.Style]
	infos  *watcher[ui.Node]
	boxes  *watcher[ui.Box]
	texts  *watcher[ui.Text]

	published map[*tree.Node]*published
	focus     focus
	held      heldBack

	types  map[shape]*tree.Type
	sheets sheets
	merger tree.Merger
}

// New joins a forest that has no nodes yet to a world.
func New(world *ecs.World, forest *tree.Forest, env *widgets.Env) *Entities {
	e := &Entities{
		world:     world,
		forest:    forest,
		widgets:   env,
		strayed:   map[ecs.Entity]bool{},
		bundles:   map[string][]any{},
		published: map[*tree.Node]*published{},
		types:     map[shape]*tree.Type{},
		sheets:    sheets{parser: style.NewParser(forest.Limits.GridTracks)},
	}
	forest.Observer = observer{e}
	e.watchHierarchy()
	e.watchComponents()
	ecs.SetResource(world, &e.focus.resource)
	ecs.SetResource(world, &toplevel.Lister{List: e.topLevel})
	return e
}

// Read brings the trees up to date with what the game has done to the entities.
func (e *Entities) Read() {
	e.followDespawns()
	e.place()
	if e.anyWritten(e.world) || e.mustRead {
		e.mustRead = false
		for _, component := range e.inputs {
			component.read()
		}
	}
	e.readFocus()
}

func (e *Entities) followDespawns() {
	waiting := 0
	// The game's hooks run in here, and may despawn more.
	for i := 0; i < len(e.despawned); i++ {
		if n := e.despawned[i]; tree.IsStaged(n) {
			e.despawned[waiting] = n
			waiting++
		} else {
			tree.Despawn(n)
		}
	}
	clear(e.despawned[waiting:])
	e.despawned = e.despawned[:waiting]
}

func indexOf(entity ecs.Entity) int { return int(uint32(entity.Bits())) }

// NodeOf returns an entity's node, or nil.
func (e *Entities) NodeOf(entity ecs.Entity) *tree.Node {
	if index := indexOf(entity); index < len(e.byIndex) && e.byIndex[index] != nil && e.byIndex[index].Entity == entity {
		return e.byIndex[index]
	}
	return nil
}

func (e *Entities) index(n *tree.Node) {
	index := indexOf(n.Entity)
	if missing := index + 1 - len(e.byIndex); missing > 0 {
		e.byIndex = append(e.byIndex, make([]*tree.Node, missing)...)
	}
	e.byIndex[index] = n
}

// owns reports whether a node stands for its entity. The parts of a spawned widget only borrow their widget's.
func (e *Entities) owns(n *tree.Node) bool { return e.NodeOf(n.Entity) == n }

func has[T any](e *Entities, entity ecs.Entity) bool { return ecs.Get[T](e.world, entity) != nil }

// valueOf returns a copy of a node's component, or the zero T.
func valueOf[T any](e *Entities, n *tree.Node) (value T, found bool) {
	if component := ecs.Get[T](e.world, n.Entity); component != nil {
		return *component, true
	}
	return value, false
}

// write sets one of a node's components, unless it is unchanged or the entity is gone.
func write[T comparable](e *Entities, n *tree.Node, value T) (changed bool) {
	old := ecs.Get[T](e.world, n.Entity)
	return (old == nil || *old != value) && ecs.Set(e.world, n.Entity, value)
}

// fault describes what is wrong with one of a node's components.
func fault(n *tree.Node, property, message string) ui.Diagnostic {
	return ui.Diagnostic{Message: message, Root: n.Root.ID, Node: n.ID, NodeName: n.Name(), Property: property, Entity: n.Entity}
}
