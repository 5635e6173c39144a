package reactbridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"runtime/debug"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/jsonvalue"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/ui"
)

// handler is a function that a script may call. args and result are nil where it has none.
type handler struct {
	function          reflect.Value
	args, result      reflect.Type
	takesWorld, fails bool
}

// Handle lets callNative run a function on the game's goroutine. The function may take the *ecs.World and then one
// argument, and may return one result and then an error; each is optional. An error, a panic and arguments of
// another shape reject the promise. Handle panics if it is given anything else.
//
//	reactbridge.Handle(menu, "quit", game.Quit)
//	reactbridge.Handle(menu, "buy", func(w *ecs.World, order Order) (Receipt, error) { ... })
func Handle(host Host, name string, function any) {
	h := &handler{function: reflect.ValueOf(function)}
	if h.function.Kind() != reflect.Func || !h.inspect(h.function.Type()) {
		panic(fmt.Sprintf("reactbridge: the handler %q is a %T, not a func([*ecs.World], [argument]) ([result], [error])", name, function))
	}
	host.bridge().calls[name] = h
}

func (h *handler) inspect(t reflect.Type) (fits bool) {
	in, out := t.NumIn(), t.NumOut()
	if h.takesWorld = in > 0 && t.In(0) == reflect.TypeFor[*ecs.World](); h.takesWorld {
		in--
	}
	if h.fails = out > 0 && t.Out(out-1) == reflect.TypeFor[error](); h.fails {
		out--
	}
	if in == 1 {
		h.args = t.In(t.NumIn() - 1)
	}
	if out == 1 {
		h.result = t.Out(0)
	}
	return in <= 1 && out <= 1 && !t.IsVariadic()
}

func (b *Bridge) call(name, argsJSON string, callID uint64) {
	// A handler may restart the script, and the new one counts its calls from 1 again.
	h, asker := b.calls[name], b.script
	if h == nil {
		b.answer(asker, callID, nil, errors.New(scene.Unknown("call", name, sortedKeys(b.calls))))
		return
	}
	if !json.Valid([]byte(argsJSON)) {
		argsJSON = "null"
	}
	defer func() {
		if cause := recover(); cause != nil {
			err := fmt.Errorf("the call %q panicked: %v", name, cause)
			b.scene.Report(ui.Diagnostic{Severity: ui.Error, Message: err.Error(), Stack: string(debug.Stack())})
			b.answer(asker, callID, nil, err)
		}
	}()
	data, err := h.run(b.app.World(), name, argsJSON)
	b.answer(asker, callID, data, err)
}

func (h *handler) run(world *ecs.World, name, argsJSON string) ([]byte, error) {
	var in []reflect.Value
	if h.takesWorld {
		in = append(in, reflect.ValueOf(world))
	}
	if h.args != nil {
		args := reflect.New(h.args).Elem()
		if err := jsonvalue.Decode(argsJSON, args); err != nil {
			return nil, fmt.Errorf("the arguments of the call %q are wrong: %w", name, err)
		}
		in = append(in, args)
	}
	out := h.function.Call(in)
	world.Commands().Apply()
	if h.fails && !out[len(out)-1].IsNil() {
		return nil, out[len(out)-1].Interface().(error)
	}
	if h.result == nil || h.result == reflect.TypeFor[struct{}]() {
		return []byte("null"), nil
	}
	data, err := jsonvalue.Encode(out[0].Interface())
	if err != nil {
		return nil, fmt.Errorf("the result of the call %q cannot be sent: %w", name, err)
	}
	return data, nil
}

// outgoing is an answer or, with a name, an event. It waits until the tick's stores have been sent.
type outgoing struct {
	callID uint64
	name   string
	data   []byte
}

func (b *Bridge) answer(asker *script, callID uint64, data []byte, err error) {
	if asker != b.script {
		return
	}
	if err != nil {
		data, _ = json.Marshal(object{"error": err.Error()}) // a string cannot fail
	} else if value := gjson.ParseBytes(data); value.Get("error").Exists() || value.Get("__koromo_value").Exists() {
		if len(value.Map()) == 1 {
			data = fmt.Appendf(nil, `{"__koromo_value":%s}`, data)
		}
	}
	b.outbox = append(b.outbox, outgoing{callID: callID, data: data})
}

func (b *Bridge) sendOutbox() {
	for _, o := range b.outbox {
		if o.name == "" {
			b.script.Resolve(o.callID, o.data)
		} else if err := b.script.Emit(o.name, o.data); err != nil {
			b.report(ui.Error, fmt.Sprintf("the event %q was lost: %v", o.name, err))
		}
	}
	b.outbox = nil
}

// Event sends one-off events of one name to useGameEvent.
type Event[T any] struct {
	bridge *Bridge
	name   string
}

// NewEvent names an event.
func NewEvent[T any](host Host, name string) Event[T] {
	host.bridge().eventTypes[name] = reflect.TypeFor[T]()
	return Event[T]{host.bridge(), name}
}

// Emit sends a value, after this tick's stores, to the components that are mounted then.
func (e Event[T]) Emit(value T) {
	if data, ok := e.bridge.encode("event", e.name, value); ok {
		e.bridge.outbox = append(e.bridge.outbox, outgoing{name: e.name, data: data})
	}
}
