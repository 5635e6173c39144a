package jsonvalue

import (
	"encoding"
	"encoding/json"
	"reflect"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

// marshaler is the method that encoding/json calls to write a value.
type marshaler uint8

const (
	noMarshaler marshaler = iota
	jsonMarshaler
	textMarshaler
)

// plan is what a Hasher has worked out about a type.
type plan struct {
	// id tells types apart, which their names may not.
	id uint64
	// byPointer applies to a value that has an address, and byValue to any other.
	byValue, byPointer marshaler
	hasMarshaler       bool
	isTime             bool
	// hasIsZero says that the type, or a pointer to it, has the method that omitzero calls.
	hasIsZero bool

	elem     *plan
	textKeys bool
	fields   []fieldPlan
}

type fieldPlan struct {
	plan  *plan
	index []int
	// optional is also set for a field of an embedded pointer.
	optional, omitEmpty, omitZero bool
}

type plans map[reflect.Type]*plan

func (all plans) of(t reflect.Type) *plan {
	if p := all[t]; p != nil {
		return p
	}
	p := &plan{id: uint64(len(all))}
	all[t] = p
	p.hasIsZero = t.Implements(reflect.TypeFor[zeroer]()) || reflect.PointerTo(t).Implements(reflect.TypeFor[zeroer]())
	// Times and entities are common, and their JSON depends on nothing else, so their methods need not be called.
	switch t {
	case reflect.TypeFor[time.Time]():
		p.isTime = true
		return p
	case reflect.TypeFor[ecs.Entity]():
		for field := range t.Fields() {
			p.fields = append(p.fields, fieldPlan{plan: all.of(field.Type), index: field.Index})
		}
		return p
	}
	// A pointer's methods are found at what it points to.
	if t.Kind() != reflect.Pointer {
		p.byValue, p.byPointer = marshalerOf(t), marshalerOf(reflect.PointerTo(t))
		p.hasMarshaler = p.byValue != noMarshaler || p.byPointer != noMarshaler
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		p.elem = all.of(t.Elem())
	case reflect.Map:
		p.elem, p.textKeys = all.of(t.Elem()), t.Key().Implements(reflect.TypeFor[encoding.TextMarshaler]())
	case reflect.Struct:
		for _, f := range Fields(t) {
			p.fields = append(p.fields, fieldPlan{all.of(f.Type), f.index, f.Optional, f.omitEmpty, f.omitZero})
		}
	}
	return p
}

func marshalerOf(t reflect.Type) marshaler {
	switch {
	case t.Implements(reflect.TypeFor[json.Marshaler]()):
		return jsonMarshaler
	case t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return textMarshaler
	}
	return noMarshaler
}

// omits reports whether the field's tag leaves this value out of the JSON.
func (f *fieldPlan) omits(v reflect.Value) bool {
	return f.omitEmpty && isEmpty(v) || f.omitZero && f.plan.isZero(v)
}

func isEmpty(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.Array, reflect.Map, reflect.Slice, reflect.String:
		return v.Len() == 0
	case reflect.Struct, reflect.Func, reflect.Chan, reflect.Complex64, reflect.Complex128, reflect.UnsafePointer:
		return false
	}
	return v.IsZero()
}

type zeroer interface{ IsZero() bool }

func (p *plan) isZero(v reflect.Value) bool {
	switch kind := v.Kind(); {
	case !p.hasIsZero || !v.CanInterface():
		return v.IsZero()
	case kind == reflect.Interface:
		return v.IsNil() || v.Elem().Kind() == reflect.Pointer && v.Elem().IsNil() || v.Interface().(zeroer).IsZero()
	case kind == reflect.Pointer:
		return v.IsNil() || v.Interface().(zeroer).IsZero()
	case v.CanAddr():
		return v.Addr().Interface().(zeroer).IsZero()
	}
	copied := reflect.New(v.Type())
	copied.Elem().Set(v)
	return copied.Interface().(zeroer).IsZero()
}
