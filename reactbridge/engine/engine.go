package engine

// Script is a bundled app.
type Script struct {
	// Name stands for the script in stack traces.
	Name string
	// Code is an ES module with no imports.
	Code string
	// SourceMap, if there is one, turns places in Code into places in the sources.
	SourceMap []byte
	// Bytecode, if there is any, is what koromo build has compiled Code to. An engine that it does not fit ignores it.
	Bytecode []byte
}

// Engine makes VMs. It is safe for concurrent use.
type Engine interface {
	// Name is "quickjs", "jsc" or "worker".
	Name() string
	// Start makes a VM. The caller uses and closes it on the same goroutine.
	Start(Options) (VM, error)
}

// PreludeName stands for the prelude in stack traces.
const PreludeName = "koromo:prelude"

// Options is what a VM starts with.
type Options struct {
	// Prelude is a script whose value is a function. The VM calls it once, with the host function, and gets a port:
	//
	//	accept(message)                  queues one message
	//	step()                           runs one task, or returns false to end the turn
	//	loaded(promise)                  takes the promise of a module's exports
	//	rejection(promise, why, handled) tracks a promise that has no handler
	//	answer(kind, text, reply)        takes the reply of a host function that could not wait for it
	Prelude string
	// Host is the script's only way out. It runs inside a call to one of the VM's methods. A VM that cannot wait for
	// the reply gives the prelude undefined, and passes a reply that is not empty to answer.
	Host func(kind, text string) (reply string)
	// MaxHeapBytes ends a VM whose heap outgrows it, where the engine can tell.
	MaxHeapBytes int64
}

// VM is one JavaScript world. An error from Load or Deliver means that it has ended and can only be closed;
// a script's own exceptions go to the prelude instead.
type VM interface {
	// Load evaluates a module and passes it to the port's loaded. The first line of code is empty, for the VM to use.
	Load(name, code string) error
	// Deliver runs one turn: it passes each message to accept, then calls step until that returns false, draining
	// microtasks after each call.
	Deliver(messages []string) error
	// Interrupt ends the VM, now or when it next runs. Any goroutine may call it, even after Close.
	Interrupt()
	// HeapBytes collects garbage and returns the heap's size, or 0 if the engine cannot tell.
	HeapBytes() int64
	// Close frees the VM.
	Close()
}

// Stopped is the error of a VM that was interrupted or ran out of memory.
type Stopped struct {
	OutOfMemory bool
	// Stack is where the script was, as in an Error's stack property. It is empty if the engine cannot tell.
	Stack string
}

func (s *Stopped) Error() string {
	if s.OutOfMemory {
		return "engine: out of memory"
	}
	return "engine: interrupted"
}
