package quickjs

import (
	"errors"

	"modernc.org/libc"
	lib "modernc.org/libquickjs"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// Engine returns the QuickJS engine.
func Engine() engine.Engine { return quickJS{} }

type quickJS struct{}

func (quickJS) Name() string { return "quickjs" }

// vm uses libquickjs without its wrapper package, which has no way to track rejections, name a module, or see where
// a script was stopped.
type vm struct {
	tls              *libc.TLS
	runtime, context uintptr
	scratch          uintptr // C memory for arguments and out parameters
	callbacks        []any   // keeps alive the closures that C holds
	undefined, port  lib.TJSValue
	limits
}

func (quickJS) Start(options engine.Options) (engine.VM, error) {
	m := &vm{tls: libc.NewTLS()}
	m.runtime = lib.XJS_NewRuntime(m.tls)
	m.context = lib.XJS_NewContext(m.tls, m.runtime)
	m.scratch = libc.Xmalloc(m.tls, scratchBytes)
	m.undefined = m.eval(engine.PreludeName, "undefined", lib.MJS_EVAL_TYPE_GLOBAL)

	setUp := m.eval(engine.PreludeName, options.Prelude, lib.MJS_EVAL_TYPE_GLOBAL)
	m.port = m.undefined
	if !m.threw() {
		m.port = m.call(setUp, m.hostFunction(options.Host))
	}
	m.free(setUp)
	if err := m.check(); err != nil {
		m.Close()
		return nil, err
	}
	lib.XJS_SetHostPromiseRejectionTracker(m.tls, m.runtime, m.callback(m.trackRejection), 0)
	m.enforce(options.MaxHeapBytes)
	return m, nil
}

func (m *vm) hostFunction(host func(kind, text string) string) lib.TJSValue {
	call := func(_ *libc.TLS, _ uintptr, _ lib.TJSValue, _ int32, argv uintptr) lib.TJSValue {
		args := at[[2]lib.TJSValue](argv)
		kind, text := m.goString(args[0]), m.goString(args[1])
		if m.stopping() { // nothing that a script does while it unwinds may reach the game
			m.free(lib.XJS_GetException(m.tls, m.context))
			return m.undefined
		}
		return m.newString(host(kind, text))
	}
	return lib.XJS_NewCFunction2(m.tls, m.context, m.callback(call), 0, 2, lib.EJS_CFUNC_generic, 0)
}

func (m *vm) trackRejection(_ *libc.TLS, _ uintptr, promise, reason lib.TJSValue, handled int32, _ uintptr) {
	if m.stopping() {
		return
	}
	m.free(m.invoke("rejection", m.dup(promise), m.dup(reason), lib.XNewInt32(m.tls, m.context, handled)))
	m.free(lib.XJS_GetException(m.tls, m.context)) // only if the stack is full; C expects none
}

func (m *vm) Load(name, code string) error {
	return m.load(name, func() lib.TJSValue { return m.compile(name, code) })
}

func (m *vm) compile(name, code string) lib.TJSValue {
	return m.eval(name, code, lib.MJS_EVAL_TYPE_MODULE|lib.MJS_EVAL_FLAG_COMPILE_ONLY)
}

// load evaluates the module that read returns.
func (m *vm) load(name string, read func() lib.TJSValue) error {
	// The loader serves this one import; the script's own find none.
	load := func(_ *libc.TLS, _, _, _ uintptr) uintptr {
		lib.XJS_SetModuleLoaderFunc(m.tls, m.runtime, 0, 0, 0)
		module := read()
		if m.threw() {
			return 0
		}
		defer m.free(module) // the context keeps it
		return pointerOf(module)
	}
	kept := len(m.callbacks)
	lib.XJS_SetModuleLoaderFunc(m.tls, m.runtime, 0, m.callback(load), 0)
	cName := m.cString(name)
	exports := lib.XJS_LoadModule(m.tls, m.context, cName, cName)
	libc.Xfree(m.tls, cName)
	lib.XJS_SetModuleLoaderFunc(m.tls, m.runtime, 0, 0, 0)
	m.callbacks[kept], m.callbacks = nil, m.callbacks[:kept]
	if err := m.check(); err != nil {
		m.free(exports)
		return err
	}
	m.free(m.invoke("loaded", exports))
	return m.drain()
}

func (m *vm) Deliver(messages []string) error {
	m.spaceCollections()
	for _, message := range messages {
		text := m.newString(message)
		if !m.threw() {
			m.free(m.invoke("accept", text))
		}
		if err := m.check(); err != nil {
			return err
		}
	}
	for {
		result := m.invoke("step")
		more := !m.threw() && lib.XJS_ToBool(m.tls, m.context, result) > 0
		if err := m.drain(); err != nil || !more {
			return err
		}
	}
}

// drain runs the microtasks.
func (m *vm) drain() error {
	for {
		if err := m.check(); err != nil {
			return err
		}
		if lib.XJS_ExecutePendingJob(m.tls, m.runtime, m.scratch) == 0 {
			return nil
		}
	}
}

// check returns the error that has ended the VM, if one has. The prelude catches all that a script can throw.
func (m *vm) check() error {
	if !m.stopping() && !m.threw() {
		return nil
	}
	thrown := lib.XJS_GetException(m.tls, m.context)
	defer m.free(thrown)
	if m.stopping() {
		return &engine.Stopped{OutOfMemory: m.exhausted, Stack: m.stack}
	}
	return errors.New(m.goString(thrown))
}

func (m *vm) Close() {
	m.free(m.port)
	lib.XJS_FreeContext(m.tls, m.context)
	lib.XJS_FreeRuntime(m.tls, m.runtime)
	libc.Xfree(m.tls, m.scratch)
	m.tls.Close()
	m.callbacks = nil
}
