//go:build linux && amd64 && !android

package jsc

import (
	"fmt"
	"sync"

	"github.com/ebitengine/purego"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

const (
	libraryName = "libjavascriptcoregtk-4.1.so.0"
	// collectorSignal is a real-time signal, for JavaScriptCore to take in place of SIGUSR1, which a game may want.
	collectorSignal = 60
)

// Pointers of the C API.
type (
	context  uintptr
	value    uintptr
	jsString uintptr
)

// library is the loaded C API.
type library struct {
	createContext    func(class uintptr) context
	releaseContext   func(context)
	groupOf          func(context) uintptr
	setTimeLimit     func(group uintptr, seconds float64, callback uintptr, data context)
	clearTimeLimit   func(group uintptr)
	lock, unlock     func(context)
	drainMicrotasks  func(group uintptr)
	onRejection      func(c context, callback value, thrown *value)
	evaluate         func(c context, code jsString, this value, name jsString, line int32, thrown *value) value
	checkSyntax      func(c context, code, name jsString, line int32, thrown *value) bool
	callFunction     func(c context, function, this value, count uintptr, args *value, thrown *value) value
	makeFunction     func(c context, name jsString, callback uintptr) value
	makeError        func(c context, count uintptr, args, thrown *value) value
	makeString       func(context, jsString) value
	makeUndefined    func(context) value
	getProperty      func(c context, object value, name jsString, thrown *value) value
	toNumber         func(c context, v value, thrown *value) float64
	toString         func(c context, v value, thrown *value) jsString
	protect          func(context, value)
	unprotect        func(context, value)
	stringOfUTF8     func(string) jsString
	stringOfUTF16    func(units *uint16, count int) jsString
	stringLength     func(jsString) int
	stringUnits      func(jsString) *uint16
	releaseString    func(jsString)
	collect          func(context)
	memoryStatistics func(context) value

	// purego never frees a callback, so all VMs share these, which find theirs by its context.
	hostCallback, pollCallback, drainCallback uintptr
	vms                                       sync.Map
}

var open = sync.OnceValues(func() (engine.Engine, error) { return load(libraryName) })

func load(name string) (engine.Engine, error) {
	handle, err := purego.Dlopen(name, purego.RTLD_NOW|purego.RTLD_LOCAL)
	if err != nil {
		return nil, fmt.Errorf("jsc: %w; Debian and Ubuntu have it in libjavascriptcoregtk-4.1-0", err)
	}
	l := &library{}
	var (
		setOption       func(name string, on int32) int32
		configureSignal func(signal int32) bool
		setHandler      func(signal int32, handler uintptr) uintptr
		disableTimer    func()
	)
	for symbol, function := range map[string]any{
		"JSGlobalContextCreate":                        &l.createContext,
		"JSGlobalContextRelease":                       &l.releaseContext,
		"JSContextGetGroup":                            &l.groupOf,
		"JSContextGroupSetExecutionTimeLimit":          &l.setTimeLimit,
		"JSContextGroupClearExecutionTimeLimit":        &l.clearTimeLimit,
		"JSGlobalContextSetUnhandledRejectionCallback": &l.onRejection,
		"JSLock":                                  &l.lock,
		"JSUnlock":                                &l.unlock,
		"_ZN3JSC2VM15drainMicrotasksEv":           &l.drainMicrotasks,
		"JSEvaluateScript":                        &l.evaluate,
		"JSCheckScriptSyntax":                     &l.checkSyntax,
		"JSObjectCallAsFunction":                  &l.callFunction,
		"JSObjectMakeFunctionWithCallback":        &l.makeFunction,
		"JSObjectMakeError":                       &l.makeError,
		"JSValueMakeString":                       &l.makeString,
		"JSValueMakeUndefined":                    &l.makeUndefined,
		"JSObjectGetProperty":                     &l.getProperty,
		"JSValueToNumber":                         &l.toNumber,
		"JSValueToStringCopy":                     &l.toString,
		"JSValueProtect":                          &l.protect,
		"JSValueUnprotect":                        &l.unprotect,
		"JSStringCreateWithUTF8CString":           &l.stringOfUTF8,
		"JSStringCreateWithCharacters":            &l.stringOfUTF16,
		"JSStringGetLength":                       &l.stringLength,
		"JSStringGetCharactersPtr":                &l.stringUnits,
		"JSStringRelease":                         &l.releaseString,
		"JSSynchronousGarbageCollectForDebugging": &l.collect,
		"JSGetMemoryUsageStatistics":              &l.memoryStatistics,
		"JSConfigureSignalForGC":                  &configureSignal,
		"JSDisableGCTimer":                        &disableTimer,
		"jsc_options_set_boolean":                 &setOption,
		"signal":                                  &setHandler,
	} {
		address, err := purego.Dlsym(handle, symbol)
		if err != nil {
			return nil, fmt.Errorf("jsc: this version of %s will not do: %w", name, err)
		}
		purego.RegisterFunc(function, address)
	}

	if !configureSignal(collectorSignal) {
		return nil, fmt.Errorf("jsc: something else in this process has started %s, with its own settings", name)
	}
	setHandler(collectorSignal, 0) // JavaScriptCore prints a warning if it finds Go's handler there
	disableTimer()                 // it needs a GLib main loop
	for option, on := range map[string]int32{
		// Otherwise it handles SIGSEGV, and a nil dereference in Go kills the process.
		"usePollingTraps": 1, "useWasm": 0, "useWasmFaultSignalHandler": 0,
		// Otherwise its collector signals our thread, whose handler may then run on a goroutine's small stack.
		"useConcurrentGC": 0,
		// Otherwise stacks lack frames, and endless recursion is an endless loop.
		"useTailCalls": 0,
	} {
		if setOption(option, on) == 0 {
			return nil, fmt.Errorf("jsc: this version of %s has no option %s, and is not safe without it", name, option)
		}
	}
	l.hostCallback = purego.NewCallback(func(c context, _, _ value, _ uintptr, args *[2]value, _ *value) value {
		return l.vmOf(c).callHost(args[0], args[1])
	})
	l.pollCallback = purego.NewCallback(func(_, c context) bool { return l.vmOf(c).poll() })
	l.drainCallback = purego.NewCallback(func(c context) value { return l.vmOf(c).drain() })
	return l, nil
}

func (*library) Name() string { return "jsc" }

func (l *library) vmOf(c context) *vm {
	m, _ := l.vms.Load(c)
	return m.(*vm)
}
