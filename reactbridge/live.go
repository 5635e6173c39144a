package reactbridge

import (
	"fmt"
	"reflect"
	"strconv"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// LiveValue is what a text or a style can follow. A bool counts as 0 or 1, and a time.Duration as seconds.
type LiveValue interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64 | ~bool | ~string
}

// Live names a variable for the script's live(name). Go shows it in each frame, and no JavaScript runs.
func Live[V LiveValue](host Host, name string, value *V) {
	LiveFunc(host, name, func() V { return *value })
}

// LiveFunc is [Live] for what a function returns. It is called in each frame, for each node that shows it.
func LiveFunc[V LiveValue](host Host, name string, read func() V) {
	b := host.bridge()
	setLive(b, name, func(uint64) (V, bool) { return read(), true })
	b.liveTypes[name] = reflect.TypeFor[V]()
}

// LiveComponent names a value of each entity that has a C, for live(name, entity). A node keeps the last value
// of an entity that has died.
func LiveComponent[C any, V LiveValue](host Host, name string, read func(*C) V) {
	world := host.bridge().app.World()
	LiveByID(host, name, func(id uint64) (value V, found bool) {
		if component := ecs.Get[C](world, ecs.EntityFromBits(id)); component != nil {
			return read(component), true
		}
		return value, false
	})
}

// LiveByID is [LiveComponent] for a game with ids of its own, such as those that it gives to [Rows].
func LiveByID[V LiveValue](host Host, name string, read func(id uint64) (V, bool)) {
	b := host.bridge()
	setLive(b, name, read)
	b.entityLiveTypes[name] = reflect.TypeFor[V]()
}

func setLive[V LiveValue](b *Bridge, name string, read func(uint64) (V, bool)) {
	source := liveSource(guardLookup(b.gate, fmt.Sprintf("the live value %q", name), read))
	b.gate.WhenSafe(func() { b.scene.Flow.SetLive(name, source) })
}

func liveSource[V LiveValue](read func(uint64) (V, bool)) tree.LiveSource {
	cell := new(V)
	view := reflect.ValueOf(cell).Elem()
	return func(id uint64) (value tree.LiveValue, found bool) {
		*cell, found = read(id)
		if !found {
			return value, false
		}
		return liveValueOf(view), true
	}
}

func liveValueOf(v reflect.Value) tree.LiveValue {
	const exact = 1 << 53
	switch {
	case v.CanFloat():
		return tree.LiveValue{Number: v.Float()}
	case v.Type() == reflect.TypeFor[time.Duration]():
		return tree.LiveValue{Number: time.Duration(v.Int()).Seconds()}
	case v.CanInt() && v.Int() >= -exact && v.Int() <= exact:
		return tree.LiveValue{Number: float64(v.Int())}
	case v.CanUint() && v.Uint() <= exact:
		return tree.LiveValue{Number: float64(v.Uint())}
	// An integer that a float64 would round is shown as text, so it is exact but takes no format.
	case v.CanInt():
		return tree.LiveValue{Text: strconv.FormatInt(v.Int(), 10), IsText: true}
	case v.CanUint():
		return tree.LiveValue{Text: strconv.FormatUint(v.Uint(), 10), IsText: true}
	case v.Kind() == reflect.String:
		return tree.LiveValue{Text: v.String(), IsText: true}
	case v.Bool():
		return tree.LiveValue{Number: 1}
	}
	return tree.LiveValue{}
}
