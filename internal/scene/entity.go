package scene

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// entities keeps each node's components in step with it.
type entities struct {
	// OnSpawn and OnDespawn, if set, hear of each node's start and end.
	OnSpawn, OnDespawn func(*Node)

	byIndex   []*Node
	despawned *ecs.Reader[ecs.Entity]
	bundles   map[string][]any
}

func (s *Scene) initEntities() {
	s.despawned, s.bundles = ecs.NewRemoved[ui.Node](s.world), map[string][]any{}
}

func indexOf(e ecs.Entity) int { return int(uint32(e.Bits())) }

func (s *Scene) spawn(n *Node) {
	// Zero values are passed without allocating.
	if n.isText() || n.kind == Field {
		n.entity = s.world.Spawn(ui.Node{}, ui.Box{}, ui.Text{})
	} else {
		n.entity = s.world.Spawn(ui.Node{}, ui.Box{})
	}
	ecs.Set(s.world, n.entity, ui.Node{Root: n.root.id, Type: n.typ.Name, ID: n.id})
	index := indexOf(n.entity)
	if missing := index + 1 - len(s.byIndex); missing > 0 {
		s.byIndex = append(s.byIndex, make([]*Node, missing)...)
	}
	// The game despawned this index's last entity, and the sweep would no longer find its node.
	if stale := s.byIndex[index]; stale != nil {
		s.ghosts.add(stale)
	}
	s.byIndex[index] = n
	if s.OnSpawn != nil {
		s.OnSpawn(n)
	}
}

func (s *Scene) despawn(n *Node) {
	if index := indexOf(n.entity); s.byIndex[index] == n {
		s.byIndex[index] = nil
	}
	s.world.Despawn(n.entity)
	if s.OnDespawn != nil {
		s.OnDespawn(n)
	}
}

// NodeOf returns an entity's node, or nil.
func (s *Scene) NodeOf(e ecs.Entity) *Node {
	if index := indexOf(e); index < len(s.byIndex) && s.byIndex[index] != nil && s.byIndex[index].entity == e {
		return s.byIndex[index]
	}
	return nil
}

// sweepDespawned destroys the nodes whose entities the game has despawned, and ends the exits that have played.
func (s *Scene) sweepDespawned() {
	for _, e := range s.despawned.Read() {
		if n := s.NodeOf(e); n != nil {
			n.Discard()
		}
	}
	s.ghosts.sweep(func(n *Node) bool {
		n.free()
		return buryGhost(n)
	})
}

func (s *Scene) mirrorParent(n *Node) {
	if info := ecs.Mut[ui.Node](s.world, n.entity); info != nil {
		if info.Parent = (ecs.Entity{}); n.parent != nil {
			info.Parent = n.parent.entity
		}
	}
}

// mirror writes one of a node's components, unless it is unchanged or the entity is gone.
func mirror[T comparable](n *Node, value T) {
	world := n.scene().world
	if old := ecs.Get[T](world, n.entity); old == nil || *old != value {
		ecs.Set(world, n.entity, value)
	}
}

func (n *Node) mirrorBox() {
	if _, shown := n.Rect(); shown {
		mirror(n, ui.Box{X: n.rect.X, Y: n.rect.Y, Width: n.rect.W, Height: n.rect.H, Displayed: true})
	} else {
		mirror(n, ui.Box{})
	}
}

func (n *Node) mirrorState() {
	mirror(n, ui.Interaction{
		Hovered: n.state&style.Hover != 0, Pressed: n.state&style.Pressed != 0,
		Focused: n.state&style.Focused != 0, Checked: n.state&style.Checked != 0,
	})
}

// SetBundle names the components that a node gets by listing the name in its components prop.
func (s *Scene) SetBundle(name string, components []any) { s.bundles[name] = components }

// BundleNames lists the bundles, sorted.
func (s *Scene) BundleNames() []string { return slices.Sorted(maps.Keys(s.bundles)) }

func (n *Node) setBundles(names []string) {
	s, old := n.scene(), n.rare().bundles
	wanted := map[reflect.Type]bool{}
	for _, name := range names {
		components, known := s.bundles[name]
		if !known {
			n.Report(ui.Warning, "components", Unknown("bundle", name, s.BundleNames()))
		}
		for _, component := range components {
			wanted[reflect.TypeOf(component)] = true
		}
		if !slices.Contains(old, name) {
			s.world.Insert(n.entity, components...)
		}
	}
	for _, name := range old {
		for _, component := range s.bundles[name] {
			if typ := reflect.TypeOf(component); !wanted[typ] {
				s.world.RemoveType(n.entity, typ)
			}
		}
	}
	n.more().bundles = names
}

// Unknown says that nothing of a kind has a name, and suggests the nearest that does.
func Unknown(kind, name string, known []string) string {
	message := fmt.Sprintf("no %s is named %.80q", kind, name)
	if nearest, found := suggest.Nearest(name, known); found {
		message += fmt.Sprintf("; did you mean %q?", nearest)
	}
	return message
}
