package jsonvalue

import (
	"encoding"
	"encoding/json"
	"hash/maphash"
	"math"
	"math/bits"
	"reflect"
	"time"
)

// maxDepth is where the walk gives way to encoding/json, which can tell a deep value from one that contains itself.
const maxDepth = 200

// Hasher tells whether a value's JSON may have changed, mostly without writing it. It allocates only for maps, for
// types with methods that decide their JSON, and for very deep values. The zero value is ready, for one goroutine.
type Hasher struct {
	seed  maphash.Seed
	plans plans

	sum     uint64
	tooDeep bool
}

// Sum returns a hash of what the pointer points to. A value that cannot be encoded has another hash than any that
// can, so a caller that encodes after each change hears of it.
func (h *Hasher) Sum(pointer any) uint64 {
	if h.plans == nil {
		h.seed, h.plans = maphash.MakeSeed(), plans{}
	}
	h.sum, h.tooDeep = 0, false
	v := reflect.ValueOf(pointer).Elem()
	h.walk(v, h.plans.of(v.Type()), 0)
	if h.tooDeep {
		// How far the walk came depends on the order of maps.
		h.sum = 0
		h.mixOutput(json.Marshal(pointer))
	}
	return h.sum
}

func (h *Hasher) mix(word uint64) {
	high, low := bits.Mul64(h.sum^word^0xa0761d6478bd642f, 0xe7037ed1a0b428db)
	h.sum = high ^ low + bits.RotateLeft64(h.sum, 23)
}

// mixFlag returns the flag, so that a branch which leaves something out can record that it did.
func (h *Hasher) mixFlag(flag bool) bool {
	if flag {
		h.mix(1)
	} else {
		h.mix(0)
	}
	return flag
}

func (h *Hasher) mixOutput(data []byte, err error) {
	if !h.mixFlag(err != nil) {
		h.mix(maphash.Bytes(h.seed, data))
	}
}

func (h *Hasher) walk(v reflect.Value, p *plan, depth int) {
	h.tooDeep = h.tooDeep || depth > maxDepth
	if h.tooDeep || p.hasMarshaler && h.callMarshaler(v, p) {
		return
	}
	switch v.Kind() {
	case reflect.Bool:
		h.mixFlag(v.Bool())
	case reflect.String:
		h.mix(maphash.String(h.seed, v.String()))
	case reflect.Pointer:
		if !h.mixFlag(v.IsNil()) {
			h.walk(v.Elem(), p.elem, depth+1)
		}
	case reflect.Interface:
		if !h.mixFlag(v.IsNil()) {
			held := h.plans.of(v.Elem().Type())
			h.mix(held.id)
			h.walk(v.Elem(), held, depth+1)
		}
	case reflect.Slice, reflect.Array:
		h.mixFlag(v.Kind() == reflect.Slice && v.IsNil())
		h.mix(uint64(v.Len()))
		for i := range v.Len() {
			h.walk(v.Index(i), p.elem, depth+1)
		}
	case reflect.Map:
		if !h.mixFlag(v.IsNil()) {
			h.walkMap(v, p, depth)
		}
	case reflect.Struct:
		h.walkStruct(v, p, depth)
	default:
		h.mix(numberBits(v))
	}
}

// callMarshaler hashes what a value's own method writes, which may come from anywhere, such as a table of names.
// It returns false where encoding/json would call no method.
func (h *Hasher) callMarshaler(v reflect.Value, p *plan) bool {
	if !v.CanInterface() || v.Kind() == reflect.Interface && v.IsNil() {
		return false
	}
	receiver, method := v, p.byValue
	if v.CanAddr() && p.byPointer != noMarshaler {
		receiver, method = v.Addr(), p.byPointer
	}
	switch method {
	case jsonMarshaler:
		h.mixOutput(receiver.Interface().(json.Marshaler).MarshalJSON())
	case textMarshaler:
		h.mixOutput(receiver.Interface().(encoding.TextMarshaler).MarshalText())
	}
	return method != noMarshaler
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
func (h *Hasher) walkMap(v reflect.Value, p *plan, depth int) {
	before, total := h.sum, uint64(v.Len())
	for entries := v.MapRange(); entries.Next(); total += h.sum {
		h.sum = 0
		h.mixKey(entries.Key(), p)
		h.walk(entries.Value(), p.elem, depth+1)
	}
	h.sum = before
	h.mix(total)
}

// mixKey follows the rules for a map's keys, under which MarshalJSON never counts.
func (h *Hasher) mixKey(key reflect.Value, p *plan) {
	switch kind := key.Kind(); {
	case kind == reflect.String:
		h.mix(maphash.String(h.seed, key.String()))
	case !p.textKeys:
		h.mix(numberBits(key))
	case (kind == reflect.Pointer || kind == reflect.Interface) && key.IsNil():
		h.mixOutput(nil, nil)
	default:
		h.mixOutput(key.Interface().(encoding.TextMarshaler).MarshalText())
	}
}

func (h *Hasher) walkStruct(v reflect.Value, p *plan, depth int) {
	if p.isTime && v.CanInterface() {
		when, _ := reflect.TypeAssert[time.Time](v)
		_, offset := when.Zone()
		h.mix(uint64(when.Unix()))
		h.mix(uint64(when.Nanosecond())<<32 | uint64(uint32(offset)))
		return
	}
	for i := range p.fields {
		f := &p.fields[i]
		field, err := v.FieldByIndexErr(f.index)
		if f.optional && h.mixFlag(err != nil || f.omits(field)) {
			continue
		}
		h.walk(field, f.plan, depth+1)
	}
}
