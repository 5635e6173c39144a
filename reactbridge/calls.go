package reactbridge

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/jsonvalue"
	"github.com/koromo-ui/koromo/internal/suggest"
)

// handler is a function that a script may call. args and result are nil where it has none.
type handler struct {
	function     reflect.Value
	args, result reflect.Type
	// takesFirst says that the function's first parameter is the world, or the context if it is async.
	takesFirst, fails, async bool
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
	h.takesFirst = in > 0 && t.In(0) == reflect.TypeFor[*ecs.World]()
	if h.takesFirst {
		in--
	}
	h.fails = out > 0 && t.Out(out-1) == reflect.TypeFor[error]()
	if h.fails {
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
	asker := b.script
	b.calledSincePublish = true
	h := b.calls[name]
	if h == nil {
		b.answer(asker, callID, nil, errors.New(suggest.Unknown("call", name, sortedKeys(b.calls))))
		return
	}
	if !json.Valid([]byte(argsJSON)) {
		argsJSON = "null"
	}
	if h.async {
		call := &asyncCall{name: name, id: callID, asker: asker}
		call.start(b, h, argsJSON)
		return
	}
	var data []byte
	var err error
	panicked := b.gate.Call(fmt.Sprintf("the call %q", name), func() { data, err = h.run(b.app.World(), name, argsJSON, b.unions) })
	b.answer(asker, callID, data, cmp.Or(panicked, err))
}

// run calls the function and encodes its result. first is the world or the context.
func (h *handler) run(first any, name, argsJSON string, listed unions) ([]byte, error) {
	var in []reflect.Value
	if h.takesFirst {
		in = append(in, reflect.ValueOf(first))
	}
	if h.args != nil {
		args := reflect.New(h.args).Elem()
		if err := cmp.Or(jsonvalue.Decode(argsJSON, args), listed.check(args)); err != nil {
			return nil, fmt.Errorf("the arguments of the call %q are wrong: %w", name, err)
		}
		in = append(in, args)
	}
	out := h.function.Call(in)
	if world, onGame := first.(*ecs.World); onGame {
		world.Commands().Apply()
	}
	if h.fails && !out[len(out)-1].IsNil() {
		// An error's Error method is the game's code too, so it is called here, where a panic is recovered.
		return nil, errors.New(out[len(out)-1].Interface().(error).Error())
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
	b.outbox.addAnswer(callID, data)
}
