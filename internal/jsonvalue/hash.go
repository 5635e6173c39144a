package jsonvalue

import (
	"encoding/json"
	"hash/maphash"
	"math"
	"math/bits"
	"reflect"
	"time"
)

// maxDepth ends the walk of a value that contains itself.
const maxDepth = 200

// Hasher tells whether a value's JSON may have changed, without writing it. It allocates only for maps and for
// types that write their own JSON from behind a pointer. The zero value is ready, for one goroutine.
type Hasher struct {
	seed  maphash.Seed
	plans map[reflect.Type]*plan

	sum     uint64
	tooDeep bool
}

// plan is what has been worked out about a struct or a named type.
type plan struct {
	fields [][]int
	// marshals says that only the type's own JSON will do.
	marshals bool
}

// Sum returns a hash of what the pointer points to.
func (h *Hasher) Sum(pointer any) uint64 {
	if h.plans == nil {
		h.seed, h.plans = maphash.MakeSeed(), map[reflect.Type]*plan{}
	}
	h.sum, h.tooDeep = 0, false
	h.walk(reflect.ValueOf(pointer).Elem(), 0)
	return h.sum
}

func (h *Hasher) mix(word uint64) {
	high, low := bits.Mul64(h.sum^word^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	h.sum = high ^ low + bits.RotateLeft64(h.sum, 23)
}

func (h *Hasher) walk(v reflect.Value, depth int) {
	if h.tooDeep = h.tooDeep || depth > maxDepth; h.tooDeep {
		return
	}
	if kind := v.Kind(); (kind == reflect.Pointer || kind == reflect.Interface || kind == reflect.Slice || kind == reflect.Map) && v.IsNil() {
		h.mix(math.MaxUint64)
		return
	}
	switch v.Kind() {
	case reflect.Bool:
		if h.mix(1); v.Bool() {
			h.mix(2)
		}
	case reflect.String:
		h.mix(maphash.String(h.seed, v.String()))
	case reflect.Pointer:
		h.mix(0)
		h.walk(v.Elem(), depth+1)
	case reflect.Interface:
		h.mix(maphash.String(h.seed, v.Elem().Type().String()))
		h.walk(v.Elem(), depth+1)
	case reflect.Slice, reflect.Array:
		h.mix(uint64(v.Len()))
		for i := range v.Len() {
			h.walk(v.Index(i), depth+1)
		}
	case reflect.Map:
		h.walkMap(v, depth)
	case reflect.Struct:
		h.walkStruct(v, depth)
	default:
		h.mix(numberBits(v))
	}
}

func numberBits(v reflect.Value) uint64 {
	switch {
	case v.CanInt():
		return uint64(v.Int())
	case v.CanUint():
		return v.Uint()
	case v.CanFloat():
		return math.Float64bits(v.Float())
	}
	return 0
}

// walkMap adds the entries' hashes up, since they come in any order.
func (h *Hasher) walkMap(v reflect.Value, depth int) {
	before, total := h.sum, uint64(v.Len())
	for entries := v.MapRange(); entries.Next(); total += h.sum {
		h.sum = 0
		h.walk(entries.Key(), depth+1)
		h.walk(entries.Value(), depth+1)
	}
	h.sum = before
	h.mix(total)
}

func (h *Hasher) walkStruct(v reflect.Value, depth int) {
	if v.Type() == reflect.TypeFor[time.Time]() && v.CanInterface() {
		when, _ := reflect.TypeAssert[time.Time](v)
		_, offset := when.Zone()
		h.mix(uint64(when.Unix()))
		h.mix(uint64(when.Nanosecond())<<32 | uint64(uint32(offset)))
		return
	}
	p := h.plans[v.Type()]
	if p == nil {
		p = planFor(v.Type())
		h.plans[v.Type()] = p
	}
	if p.marshals && v.CanInterface() {
		if v.CanAddr() {
			v = v.Addr()
		}
		// Encode reports the error.
		data, _ := json.Marshal(v.Interface())
		h.mix(maphash.Bytes(h.seed, data))
		return
	}
	for _, index := range p.fields {
		if field, err := v.FieldByIndexErr(index); err == nil {
			h.walk(field, depth+1)
		}
	}
}

func planFor(t reflect.Type) *plan {
	p := new(plan)
	if !WritesJSON(t) && !WritesText(t) {
		for _, field := range Fields(t) {
			p.fields = append(p.fields, field.index)
		}
		return p
	}
	// Any field may count, exported or not.
	for i := range t.NumField() {
		if kind := t.Field(i).Type.Kind(); kind <= reflect.Float64 || kind == reflect.String {
			p.fields = append(p.fields, []int{i})
		} else {
			p.marshals = true
		}
	}
	return p
}
