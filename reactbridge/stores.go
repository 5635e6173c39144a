package reactbridge

import (
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/jsonvalue"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// store is one name's value. publish sends it if it has changed, and forget has it sent whole next time.
type store struct {
	name string
	// label names the store in a diagnostic.
	label   string
	publish func()
	forget  func()
	// changed is nil unless the game says when the value has changed.
	changed *atomic.Bool
}

// Store publishes a variable for useResource. Each tick in which its JSON changes sends it once. Naming another store
// alike replaces this one, as it does for all that a game registers.
func Store[T any](host Host, name string, value *T) {
	publishPointer(host.bridge(), name, func() *T { return value })
}

// StoreFunc is [Store] for what a function returns. It is called once a tick.
func StoreFunc[T any](host Host, name string, read func() T) {
	value := new(T)
	publishPointer(host.bridge(), name, func() *T {
		*value = read()
		return value
	})
}

// Resource is [Store] for the world's resource of type T. While there is none, the hook gives its initial value.
func Resource[T any](host Host, name string) {
	world := host.bridge().app.World()
	publishPointer(host.bridge(), name, func() *T { return ecs.Resource[T](world) })
}

// OnDemand stops the UI from looking at a store or a query in each tick, which takes long for a large one. The UI then
// looks once after each call of markChanged, which any goroutine may make. Register the store first.
func OnDemand(host Host, name string) (markChanged func()) {
	b := host.bridge()
	var names []string
	for _, s := range b.stores {
		if s.name == name {
			if s.changed == nil {
				s.changed = new(atomic.Bool)
			}
			s.changed.Store(true)
			return func() { s.changed.Store(true) }
		}
		names = append(names, s.name)
	}
	b.gate.WhenSafe(func() { b.report(ui.Error, "OnDemand: "+suggest.Unknown("store", name, names)) })
	return func() {}
}

// resend has the store sent whole in the next tick.
func (s *store) resend() {
	s.forget()
	if s.changed != nil {
		s.changed.Store(true)
	}
}

func publishPointer[T any](b *Bridge, name string, read func() *T) {
	var (
		current *T
		last    uint64
		sent    bool
	)
	b.addStore(&store{name: name, forget: func() { sent = false }, publish: func() {
		current = read()
		if sum := b.hasher.Sum(&current); !sent || sum != last {
			last, sent = sum, true
			if data, ok := b.encode("store", name, current); ok {
				b.script.Publish(name, data)
			}
		}
	}})
	b.storeTypes[name] = reflect.TypeFor[T]()
}

func (b *Bridge) addStore(s *store) {
	s.label = fmt.Sprintf("the store %q", s.name)
	// A copy, since a store's own function may register one while the list is being walked.
	b.stores = slices.DeleteFunc(slices.Clone(b.stores), func(old *store) bool { return old.name == s.name })
	b.stores = append(b.stores, s)
	delete(b.storeTypes, s.name)
	delete(b.rowTypes, s.name)
}

func (b *Bridge) encode(kind, name string, value any) (data []byte, ok bool) {
	data, err := jsonvalue.Encode(value)
	if err != nil {
		b.report(ui.Error, fmt.Sprintf("the %s %q cannot be sent: %v", kind, name, err))
	}
	return data, err == nil
}

// publishHostState sends the script the input device, the wish for less motion and the viewports, if they have changed.
func (b *Bridge) publishHostState() {
	if device := b.Input().Device; device != b.device {
		b.device = device
		b.script.Publish("koromo:device", fmt.Appendf(nil, "%q", device))
	}
	b.script.publishDevices(b.scene.Router)
	if reduced := b.scene.ReducedMotion; reduced != b.script.reducedMotion {
		b.script.reducedMotion = reduced
		b.script.Publish("koromo:reducedMotion", fmt.Append(nil, reduced))
	}
	for _, m := range b.roots {
		b.publishViewport(m)
	}
}

// publishStores sends the script each of the game's stores that has changed.
func (b *Bridge) publishStores() {
	for _, s := range b.stores {
		if s.changed != nil && !s.changed.Swap(false) {
			continue
		}
		if b.gate.CallMidPass(s.label, s.publish) != nil {
			// It stopped part of the way, so its record of what was sent is wrong.
			s.resend()
		}
	}
}

func (b *Bridge) publishViewport(m *mount) {
	if v := m.root.Viewport; v != m.viewport {
		if in := v.Insets; in != m.viewport.Insets {
			b.script.Publish("koromo:safeArea:"+m.root.ID, fmt.Appendf(nil, `{"top":%v,"right":%v,"bottom":%v,"left":%v}`, in.Top, in.Right, in.Bottom, in.Left))
		}
		m.viewport = v
		b.script.Publish("koromo:viewport:"+m.root.ID, fmt.Appendf(nil, `{"width":%v,"height":%v,"scale":%v}`, v.Size.X, v.Size.Y, v.Scale))
	}
}
