package jsonvalue

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

type link struct {
	Next  *link
	Value int
}

func chain(length int) (first, last *link) {
	last = new(link)
	first = last
	for range length {
		first = &link{Next: first}
	}
	return first, last
}

type (
	// secrets writes fields that encoding/json would not see.
	secrets []struct{ count int }
	// lazy is a value that is worked out when it is written.
	lazy func() int
	// twoFaced has one form as a value and another as a map's key.
	twoFaced struct{ key *string }
	// optional is left out by omitzero until it is set.
	optional struct{ set bool }
	// failing writes nothing, and may say that it has failed.
	failing struct{ err error }
	// itemID takes its name from a table outside it.
	itemID int
)

var itemNames = map[itemID]string{}

func (s secrets) MarshalJSON() ([]byte, error)  { return json.Marshal(s[0].count) }
func (l lazy) MarshalJSON() ([]byte, error)     { return json.Marshal(l()) }
func (twoFaced) MarshalJSON() ([]byte, error)   { return []byte("0"), nil }
func (f twoFaced) MarshalText() ([]byte, error) { return []byte(*f.key), nil }
func (o optional) IsZero() bool                 { return !o.set }
func (f failing) MarshalText() ([]byte, error)  { return nil, f.err }
func (id itemID) MarshalText() ([]byte, error)  { return []byte(itemNames[id]), nil }

// changes gives, by name, a pointer to a value and a change to that value's JSON.
func changes() map[string]func() (any, func()) {
	return map[string]func() (any, func()){
		"a field after a deep one": func() (any, func()) {
			first, _ := chain(100)
			return first, func() { first.Value++ }
		},
		"the end of a long chain": func() (any, func()) {
			first, last := chain(5000)
			return first, func() { last.Value++ }
		},
		"a deep chain that becomes a cycle": func() (any, func()) {
			first, last := chain(300)
			return first, func() { last.Next = first }
		},
		"a cycle that is opened": func() (any, func()) {
			first, last := chain(300)
			last.Next = first
			return first, func() { last.Next = nil }
		},
		"a map that comes to hold itself": func() (any, func()) {
			v := map[string]any{"a": 1}
			return &v, func() { v["a"] = v }
		},
		"a slice that writes itself": func() (any, func()) {
			v := secrets{{1}}
			return &v, func() { v[0].count++ }
		},
		"a function that writes itself": func() (any, func()) {
			n := 0
			v := lazy(func() int { return n })
			return &v, func() { n++ }
		},
		"a number that is written from a table": func() (any, func()) {
			return new(itemID), func() { itemNames[0] += "x" }
		},
		"a key's text": func() (any, func()) {
			key := "a"
			return &map[twoFaced]int{{&key}: 1}, func() { key = "b" }
		},
		"a method that starts to fail": func() (any, func()) {
			v := new(failing)
			return v, func() { v.err = errors.New("no") }
		},
		"omitzero by a method": func() (any, func()) {
			var v struct {
				A optional `json:",omitzero"`
			}
			return &v, func() { v.A.set = true }
		},
		"omitzero by a hidden field": func() (any, func()) {
			var v struct {
				A struct{ hidden int } `json:",omitzero"`
			}
			return &v, func() { v.A.hidden++ }
		},
		"one embedded pointer for another": func() (any, func()) {
			type (
				Sword  struct{ Damage int }
				Shield struct{ Armour int }
			)
			v := struct {
				*Sword
				*Shield
			}{Sword: &Sword{5}}
			return &v, func() { v.Sword, v.Shield = nil, &Shield{5} }
		},
		"two types of one name": func() (any, func()) {
			type item struct{ A int }
			var v any = item{}
			return &v, func() {
				type item struct{ B int }
				v = item{}
			}
		},
		"two tags that encoding/json ignores": func() (any, func()) {
			v := reflect.New(reflect.StructOf([]reflect.StructField{
				{Name: "A", Type: reflect.TypeFor[int](), Tag: `json:"€"`}, {Name: "B", Type: reflect.TypeFor[int](), Tag: `json:"€"`},
			}))
			return v.Interface(), func() { v.Elem().Field(0).SetInt(1) }
		},
		"a time's zone": func() (any, func()) {
			v := time.Unix(0, 0).UTC()
			return &v, func() { v = v.In(time.FixedZone("", 3600)) }
		},
		"an entity": func() (any, func()) {
			v := new(ecs.Entity)
			return v, func() { *v = ecs.NewApp().World().Spawn() }
		},
		"a nil slice for an empty one": func() (any, func()) {
			var v []int
			return &v, func() { v = []int{} }
		},
	}
}

func TestNoChangeOfTheJSONEscapesTheHash(t *testing.T) {
	t.Parallel()
	for name, build := range changes() {
		var h Hasher
		value, change := build()
		sum, before := h.Sum(value), fmt.Sprint(Encode(value))
		if h.Sum(value) != sum {
			t.Errorf("%s: the hash changes by itself", name)
		}
		change()
		if fmt.Sprint(Encode(value)) == before {
			t.Errorf("%s: the JSON has not changed", name)
		}
		if h.Sum(value) == sum {
			t.Errorf("%s: the hash has not changed", name)
		}
	}
}

func TestPlainValuesAreHashedWithoutAllocating(t *testing.T) {
	value := &struct {
		Name    string `json:",omitempty"`
		Target  ecs.Entity
		Since   time.Time `json:",omitzero"`
		Items   []link
		Unknown any
	}{Since: time.Now(), Items: make([]link, 3), Unknown: 1.5}
	var h Hasher
	if n := testing.AllocsPerRun(10, func() { h.Sum(value) }); n != 0 {
		t.Errorf("it allocates %v times", n)
	}
}
