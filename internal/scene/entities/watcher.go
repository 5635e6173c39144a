package entities

import (
	"reflect"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// input is a watcher of any component.
type input interface {
	// read follows what the game has written, added and removed since the last call.
	read()
	// start gives a new spawned node what its entity has.
	start(n *tree.Node)
	// term matches the writes that read follows.
	term() ecs.Term
}

// watcher follows the game's changes to one type of component.
type watcher[T any] struct {
	// apply makes the node follow its component, which may have been removed.
	apply func(n *tree.Node)
	// agrees, if set, reports whether the node has a value already.
	agrees func(n *tree.Node, value *T) bool
	// shapes says that the component's coming or going may ask for another sort of node.
	shapes bool
	// output says that only the UI should write the component.
	output bool

	entities *Entities
	changed  *ecs.Query1[T]
	touched  []ecs.Entity
}

func watch[T any](e *Entities, w watcher[T]) *watcher[T] {
	w.entities = e
	w.changed = ecs.NewQuery1[T](e.world, ecs.Changed[T]())
	ecs.OnRemove[T](e.world, func(_ *ecs.World, entity ecs.Entity) {
		if e.NodeOf(entity) != nil {
			w.touched = append(w.touched, entity)
			e.mustRead = true
		}
	})
	return &w
}

func (w *watcher[T]) term() ecs.Term { return ecs.Changed[T]() }

// writeOwn is write for the components that the UI writes often. The watcher then need not look at that write.
func writeOwn[T comparable](w *watcher[T], n *tree.Node, value T) {
	if write(w.entities, n, value) {
		w.changed.MarkSeen(n.Entity)
	}
}

func (w *watcher[T]) read() {
	e := w.entities
	for entity, value := range w.changed.All() {
		if n := e.NodeOf(entity); n == nil || w.agrees == nil || !w.agrees(n, value) {
			w.touched = append(w.touched, entity)
		}
	}
	// The game's hooks run in here, and what they touch waits for the next call.
	count, waiting := len(w.touched), 0
	for i := range count {
		if entity := w.touched[i]; tree.IsStaged(e.NodeOf(entity)) {
			w.touched[waiting] = entity
			waiting++
		} else {
			w.follow(entity)
		}
	}
	w.touched = append(w.touched[:waiting], w.touched[count:]...)
}

func (w *watcher[T]) follow(entity ecs.Entity) {
	e := w.entities
	n := e.NodeOf(entity)
	switch isUI := has[ui.Node](e, entity); {
	case !isUI && w.shapes && has[T](e, entity):
		e.forest.Notice(ui.Diagnostic{
			Entity: entity, Property: reflect.TypeFor[T]().String(),
			Message: "the entity has no ui.Node, so it is not shown: add one, or use ui.Spawn",
		})
	case !isUI || n == nil:
	case w.shapes && e.reshape(n):
	default:
		w.apply(n)
	}
}

func (w *watcher[T]) start(n *tree.Node) {
	if !w.output && has[T](w.entities, n.Entity) {
		w.apply(n)
	}
}

// watchOutput puts a component back whenever the game changes or removes it. advice says what to do in its place.
func watchOutput[T comparable](e *Entities, valueOf func(*tree.Node) T, advice string) *watcher[T] {
	return watch(e, watcher[T]{
		output: true,
		agrees: func(n *tree.Node, value *T) bool { return *value == valueOf(n) },
		apply: func(n *tree.Node) {
			if write(e, n, valueOf(n)) {
				e.forest.Notice(fault(n, reflect.TypeFor[T]().String(), "only the UI writes this, so a change was put back: "+advice))
			}
		},
	})
}
