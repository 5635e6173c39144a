package reactbridge

import (
	"fmt"
	"iter"
	"reflect"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/jsonvalue"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// Query publishes, for useQuery, a row for each entity that has a C and meets the terms: the component's JSON, with
// the key "entity" added. Only the rows that change are sent.
func Query[C any](host Host, name string, terms ...ecs.Term) {
	query := ecs.NewQuery1[C](host.bridge().app.World(), terms...)
	table := newRowTable[C](host.bridge(), name)
	visit := func(entity ecs.Entity, component *C) { table.visit(entity.Bits(), component) }
	table.register(func() { query.Each(visit) })
}

// Rows is [Query] for rows from anywhere: a slice, a join of components, another ECS. The sequence runs once a tick,
// and gives each row with an id that is its own and is below 2^53. The script sees that id as the row's entity.
func Rows[T any](host Host, name string, rows iter.Seq2[uint64, T]) {
	table := newRowTable[T](host.bridge(), name)
	current := new(T)
	visit := func(id uint64, row T) bool {
		*current = row
		table.visit(id, current)
		return true
	}
	table.register(func() { rows(visit) })
}

// rowTable works out the patch that takes the script's rows to the game's.
type rowTable[T any] struct {
	bridge *Bridge
	name   string
	object bool

	sent map[uint64]*sentRow
	// order is last tick's rows, which saves the lookup for each row that has kept its place.
	order   []*sentRow
	visited int
	tick    uint64
	set     []session.Row
}

type sentRow struct{ id, sum, tick uint64 }

func newRowTable[T any](b *Bridge, name string) *rowTable[T] {
	return &rowTable[T]{bridge: b, name: name, object: isObject(reflect.TypeFor[T]())}
}

func isObject(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && !jsonvalue.WritesJSON(t) && !jsonvalue.WritesText(t)
}

func (t *rowTable[T]) register(visitAll func()) {
	t.bridge.addStore(&store{name: t.name, forget: func() { t.sent = nil }, publish: func() {
		reset := t.sent == nil
		if reset {
			t.sent, t.order = map[uint64]*sentRow{}, nil
		}
		t.tick++
		t.visited, t.set = 0, nil
		visitAll()
		t.order = t.order[:t.visited]
		removed := t.removed()
		if reset || len(t.set)+len(removed) > 0 {
			t.bridge.script.PatchRows(t.name, session.Patch{Reset: reset, Set: t.set, Remove: removed})
		}
		t.set = nil
	}})
	t.bridge.rowTypes[t.name] = reflect.TypeFor[T]()
}

func (t *rowTable[T]) visit(id uint64, value *T) {
	var row *sentRow
	if t.visited < len(t.order) && t.order[t.visited].id == id {
		row = t.order[t.visited]
	} else {
		row = t.sent[id]
	}
	if id > brrp.MaxID || row != nil && row.tick == t.tick {
		t.bridge.report(ui.Error, fmt.Sprintf("the query %q has a row whose id is used twice, or is 2^53 or more", t.name))
		return
	}
	sum := t.bridge.hasher.Sum(value)
	if row == nil || row.sum != sum {
		t.write(id, value, row == nil)
	}
	if row == nil {
		row = &sentRow{id: id}
		t.sent[id] = row
	}
	row.sum, row.tick = sum, t.tick
	if t.visited == len(t.order) {
		t.order = append(t.order, nil)
	}
	t.order[t.visited] = row
	t.visited++
}

func (t *rowTable[T]) write(id uint64, value *T, added bool) {
	data, ok := t.bridge.encode("query", t.name, value)
	if !ok {
		return
	}
	row := session.Row{Entity: id, Added: added}
	switch {
	case !t.object:
		row.JSON = fmt.Appendf(nil, `{"value":%s,"entity":%d}`, data, id)
	case string(data) == "{}":
		row.JSON = fmt.Appendf(nil, `{"entity":%d}`, id)
	default:
		row.JSON = fmt.Appendf(nil, `%s,"entity":%d}`, data[:len(data)-1], id)
	}
	t.set = append(t.set, row)
}

// removed forgets the rows that this tick did not visit, and returns their ids.
func (t *rowTable[T]) removed() (ids []uint64) {
	if len(t.sent) == t.visited {
		return nil
	}
	for id, row := range t.sent {
		if row.tick != t.tick {
			delete(t.sent, id)
			ids = append(ids, id)
		}
	}
	return ids
}
