//go:build linux && amd64 && !android

package jsc

import (
	"cmp"
	"errors"
	"runtime"
	"strings"
	"unicode/utf16"
	"unsafe"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// vm is a context in a group of its own. The collector does not see Go's memory, so a value that Go holds across a
// call that allocates must be protected or reachable from one that is.
type vm struct {
	*library
	context            context
	host               func(kind, text string) string
	accept, load, turn value
	limits
}

func (l *library) Start(options engine.Options) (engine.VM, error) {
	runtime.LockOSThread() // JavaScriptCore keeps the thread's stack bounds and CPU clock
	m := &vm{library: l, context: l.createContext(0), host: options.Host}
	l.vms.Store(m.context, m)
	if err := m.setUp(options); err != nil {
		m.Close()
		return nil, err
	}
	return m, nil
}

// driver drains the microtasks before it returns. JavaScriptCore would do so afterwards, but would then start the time
// limit afresh for each one, and never stop an endless chain of them.
const driver = `(prelude, host, drain) => {
	const port = prelude(host);
	return {
		accept: port.accept,
		rejection: port.rejection,
		load(run) { // the function that a module has become, or the error of compiling it
			if (typeof run !== "function") run.stack = "@" + run.sourceURL + ":" + run.line + ":1";
			port.loaded(typeof run === "function" ? run() : Promise.reject(run));
			drain();
		},
		turn() {
			while (port.step()) drain();
		},
	};
}`

func (m *vm) setUp(options engine.Options) error {
	m.enforce(options.MaxHeapBytes)
	keep := func(v value) value {
		m.protect(m.context, v)
		return v
	}
	var functions [2]value
	for i, code := range []string{driver, options.Prelude} {
		function, thrown := m.eval(engine.PreludeName, code)
		if err := m.check(thrown); err != nil {
			return err
		}
		functions[i] = keep(function)
	}
	host, drain := keep(m.makeFunction(m.context, 0, m.hostCallback)), keep(m.makeFunction(m.context, 0, m.drainCallback))
	port, err := m.call(functions[0], functions[1], host, drain)
	if err != nil {
		return err
	}
	keep(port)
	m.accept, m.load, m.turn = m.property(port, "accept"), m.property(port, "load"), m.property(port, "turn")
	m.onRejection(m.context, m.property(port, "rejection"), nil)
	return nil
}

func (m *vm) callHost(kind, text value) value {
	if m.stopping() { // nothing that a script does after that may reach the game
		return m.makeUndefined(m.context)
	}
	return m.newString(m.host(m.goString(kind), m.goString(text)))
}

func (m *vm) drain() value {
	undefined := m.makeUndefined(m.context)
	m.lock(m.context)
	defer m.unlock(m.context)
	m.drainMicrotasks(m.groupOf(m.context))
	return undefined
}

func (m *vm) Load(name, code string) error {
	run, thrown := m.eval(name, asFunction(code, m.compiles))
	if err := m.check(0); err != nil {
		return err
	}
	_, err := m.call(m.load, cmp.Or(thrown, run))
	return err
}

func (m *vm) Deliver(messages []string) error {
	for _, message := range messages {
		if _, err := m.call(m.accept, m.newString(message)); err != nil {
			return err
		}
	}
	if _, err := m.call(m.turn); err != nil {
		return err
	}
	m.checkHeap()
	return m.check(0)
}

func (m *vm) Close() {
	m.clearTimeLimit(m.groupOf(m.context))
	m.vms.Delete(m.context) // first, since another VM may get the same address
	m.releaseContext(m.context)
	runtime.UnlockOSThread()
}

// check returns the error that has ended the VM, if one has. The prelude catches all that a script can throw.
func (m *vm) check(thrown value) error {
	switch {
	case m.stopping():
		return &engine.Stopped{OutOfMemory: m.exhausted, Stack: m.stack}
	case thrown != 0:
		return errors.New(m.goString(thrown))
	}
	return nil
}

func (m *vm) call(function value, args ...value) (value, error) {
	var thrown value
	result := m.callFunction(m.context, function, 0, uintptr(len(args)), unsafe.SliceData(args), &thrown)
	return result, m.check(thrown)
}

func (m *vm) eval(name, code string) (result, thrown value) {
	jsName, jsCode := m.jsString(name), m.jsString(code)
	defer m.releaseString(jsName)
	defer m.releaseString(jsCode)
	result = m.evaluate(m.context, jsCode, 0, jsName, 1, &thrown)
	return result, thrown
}

func (m *vm) compiles(code string) bool {
	jsCode := m.jsString(code)
	defer m.releaseString(jsCode)
	return m.checkSyntax(m.context, jsCode, 0, 1, nil)
}

func (m *vm) property(object value, name string) value {
	jsName := m.jsString(name)
	defer m.releaseString(jsName)
	return m.getProperty(m.context, object, jsName, nil)
}

// jsString makes a string for the caller to release.
func (m *vm) jsString(text string) jsString {
	if strings.IndexByte(text, 0) < 0 {
		return m.stringOfUTF8(text)
	}
	units := utf16.Encode([]rune(text))
	return m.stringOfUTF16(&units[0], len(units))
}

func (m *vm) newString(text string) value {
	s := m.jsString(text)
	defer m.releaseString(s)
	return m.makeString(m.context, s)
}

func (m *vm) goString(v value) string {
	s := m.toString(m.context, v, nil)
	if s == 0 {
		return ""
	}
	defer m.releaseString(s)
	units := unsafe.Slice(m.stringUnits(s), m.stringLength(s))
	text := make([]byte, 0, len(units))
	for len(units) > 0 {
		if units[0] < 0x80 {
			text, units = append(text, byte(units[0])), units[1:]
			continue
		}
		end := 1
		for end < len(units) && units[end] >= 0x80 {
			end++
		}
		text, units = append(text, string(utf16.Decode(units[:end]))...), units[end:]
	}
	return string(text)
}
