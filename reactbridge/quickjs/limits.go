package quickjs

import (
	"math"
	"sync/atomic"

	"modernc.org/libc"
	lib "modernc.org/libquickjs"
)

const (
	// maxCallDepth lets React render a tree 1,024 deep. Far more would overflow the goroutine's stack, which is fatal.
	maxCallDepth = 10_000
	// pollInterval is how many jumps and calls pass between looks at the limits. QuickJS's own 10,000 is too many for
	// a loop around a slow built-in function.
	pollInterval = 64
	// spareBytes is room to unwind in, once the heap is exhausted.
	spareBytes = 4 << 20
	// collectionFloor is the heap size under which a turn does not search for cycles.
	collectionFloor = 16 << 20
)

// limits stops a script in a way that it cannot catch, and remembers where.
type limits struct {
	interrupted atomic.Bool
	exhausted   bool
	located     bool
	stack       string
}

func (m *vm) Interrupt()     { m.interrupted.Store(true) }
func (m *vm) stopping() bool { return m.exhausted || m.interrupted.Load() }

func (m *vm) heap() *lib.TJSMallocContext { return &at[lib.TJSRuntime](m.runtime).Fmalloc_ctx }

func (m *vm) enforce(maxHeapBytes int64) {
	lib.XJS_SetMaxStackSize(m.tls, m.runtime, maxCallDepth)
	lib.XJS_SetMemoryLimit(m.tls, m.runtime, lib.Tsize_t(min(maxHeapBytes, math.MaxInt-spareBytes)))
	lib.XJS_SetInterruptHandler(m.tls, m.runtime, m.callback(m.poll), 0)
	m.pollAtOnce()

	// QuickJS throws an ordinary error when it is refused memory, and React would catch it. So watch the refusals.
	functions := &m.heap().Fmf
	malloc := cFunction[func(*libc.TLS, uintptr, lib.Tsize_t) uintptr](functions.Fjs_malloc)
	realloc := cFunction[func(*libc.TLS, uintptr, uintptr, lib.Tsize_t) uintptr](functions.Fjs_realloc)
	functions.Fjs_malloc = m.callback(func(tls *libc.TLS, state uintptr, size lib.Tsize_t) uintptr {
		return m.allocated(malloc(tls, state, size), size)
	})
	functions.Fjs_realloc = m.callback(func(tls *libc.TLS, state, old uintptr, size lib.Tsize_t) uintptr {
		return m.allocated(realloc(tls, state, old, size), size)
	})
}

func (m *vm) allocated(address uintptr, size lib.Tsize_t) uintptr {
	if address == 0 && size > 0 && !m.exhausted {
		m.exhausted = true
		state := &m.heap().Fmalloc_state
		state.Fmalloc_limit = max(state.Fmalloc_limit, state.Fmalloc_size) + spareBytes
		m.pollAtOnce()
	}
	return address
}

func (m *vm) pollAtOnce() { at[lib.TJSContext](m.context).Finterrupt_counter = 0 }

// poll is called after each pollInterval. A result of 1 unwinds the script.
func (m *vm) poll(_ *libc.TLS, _, _ uintptr) int32 {
	if !m.stopping() {
		at[lib.TJSContext](m.context).Finterrupt_counter = pollInterval
		return 0
	}
	m.locate()
	m.pollAtOnce() // a promise swallows the unwinding, so its caller must be stopped too
	return 1
}

// locate notes the stack, by making an error there.
func (m *vm) locate() {
	if m.located {
		return
	}
	m.located = true
	global := lib.XJS_GetGlobalObject(m.tls, m.context)
	constructor := m.property(global, "Error")
	here := m.call(constructor)
	stack := m.property(here, "stack")
	m.stack = m.goString(stack)
	for _, v := range []lib.TJSValue{stack, here, constructor, global} {
		m.free(v)
	}
}

// spaceCollections keeps a small heap from being searched for cycles each time that it grows by half.
func (m *vm) spaceCollections() {
	runtime := at[lib.TJSRuntime](m.runtime)
	least := min(collectionFloor, m.heap().Fmalloc_state.Fmalloc_limit/4)
	runtime.Fmalloc_gc_threshold = max(runtime.Fmalloc_gc_threshold, least)
}

func (m *vm) HeapBytes() int64 {
	lib.XJS_RunGC(m.tls, m.runtime)
	return int64(m.heap().Fmalloc_state.Fmalloc_size)
}
