package replication

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/koromo-ui/koromo/ecs"
)

// Mapping ties a component id to a Go type. Give the same list of them to the server and to the mirror, which are
// the callers of its methods. It holds no state, so any number of worlds can share it.
type Mapping interface {
	ID() uint8
	Type() reflect.Type
	// Encode returns the entity's component, which is Removed if it has none.
	Encode(w *ecs.World, e ecs.Entity) (Component, error)
	// Decode sets the entity's component. On an error it changes nothing.
	Decode(w *ecs.World, e ecs.Entity, data []byte) error
	// Watch returns a function that visits the entities whose component has changed or gone since its last call.
	Watch(w *ecs.World) func(visit func(ecs.Entity))
}

// JSON sends T as JSON.
func JSON[T any](id uint8) Mapping {
	return Custom(id,
		func(value T) ([]byte, error) { return json.Marshal(&value) },
		func(data []byte) (value T, err error) {
			err = json.Unmarshal(data, &value)
			return value, err
		})
}

// Binary sends T's fields packed and little-endian. It panics unless they are all exported and of a fixed size.
func Binary[T any](id uint8) Mapping {
	size := binary.Size(new(T))
	if size < 0 || reflect.TypeFor[T]().Kind() == reflect.Slice {
		panic(fmt.Sprintf("replication: %v has no fixed size: use sized numbers such as int32, or JSON", reflect.TypeFor[T]()))
	}
	decode := func(data []byte) (value T, err error) {
		if len(data) != size {
			return value, fmt.Errorf("it has %d bytes, not %d", len(data), size)
		}
		_, err = binary.Decode(data, binary.LittleEndian, &value)
		return value, err
	}
	// An unexported field panics here, rather than in a client when the first one arrives.
	_, _ = decode(make([]byte, size))
	return Custom(id, func(value T) ([]byte, error) { return binary.Append(nil, binary.LittleEndian, value) }, decode)
}

// Custom sends T in the game's own encoding. decode must not keep its bytes.
func Custom[T any](id uint8, encode func(T) ([]byte, error), decode func([]byte) (T, error)) Mapping {
	return mapping[T]{id, encode, decode}
}

// Validate returns an error if two mappings share an id or a type.
func Validate(mappings []Mapping) error {
	for i, m := range mappings {
		for _, earlier := range mappings[:i] {
			if m.ID() == earlier.ID() || m.Type() == earlier.Type() {
				return fmt.Errorf("replication: component %d (%v) clashes with component %d (%v)", m.ID(), m.Type(), earlier.ID(), earlier.Type())
			}
		}
	}
	return nil
}

type mapping[T any] struct {
	id     uint8
	encode func(T) ([]byte, error)
	decode func([]byte) (T, error)
}

func (m mapping[T]) ID() uint8 { return m.id }

func (mapping[T]) Type() reflect.Type { return reflect.TypeFor[T]() }

func (m mapping[T]) Encode(w *ecs.World, e ecs.Entity) (Component, error) {
	value := ecs.Get[T](w, e)
	if value == nil {
		return Component{ID: m.id, Removed: true}, nil
	}
	data, err := m.encode(*value)
	if err != nil {
		return Component{}, m.fault(e, err)
	}
	return Component{ID: m.id, Data: data}, nil
}

func (m mapping[T]) Decode(w *ecs.World, e ecs.Entity, data []byte) error {
	value, err := m.decode(data)
	if err != nil {
		return m.fault(e, err)
	}
	ecs.Set(w, e, value)
	return nil
}

func (m mapping[T]) fault(e ecs.Entity, err error) error {
	return fmt.Errorf("replication: component %d (%v) of entity %v: %w", m.id, m.Type(), e, err)
}

func (mapping[T]) Watch(w *ecs.World) func(func(ecs.Entity)) {
	changed, removed := ecs.NewQuery1[T](w, ecs.Changed[T]()), ecs.NewRemoved[T](w)
	return func(visit func(ecs.Entity)) {
		changed.Each(func(e ecs.Entity, _ *T) { visit(e) })
		for _, e := range removed.Read() {
			visit(e)
		}
	}
}
