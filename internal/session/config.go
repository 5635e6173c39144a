package session

import (
	"cmp"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// DefaultMaxQueued is how many events may wait for a script, unless Config.MaxQueued says otherwise.
const DefaultMaxQueued = 4096

// Config describes a session. Engine and Host are required.
type Config struct {
	Engine engine.Engine
	Script engine.Script
	Host   Host
	// Now is the clock's first reading.
	Now time.Duration
	// MaxHeapBytes limits the JS heap. Zero means 512 MiB.
	MaxHeapBytes int64
	// MaxTurn limits one turn of JS, less the time spent in the Host. Zero means 10 s.
	MaxTurn time.Duration
	// MaxFrameBytes limits one frame. Zero means 64 MiB.
	MaxFrameBytes int
	// MaxQueued limits the events and emits that wait for JS. Zero means DefaultMaxQueued.
	MaxQueued int
	// Storage keeps localStorage, which may then grow to MaxStorageBytes. Without one, it ends with the VM.
	Storage         Storage
	MaxStorageBytes int
}

// Storage keeps the items of localStorage. Its methods run on the script's goroutine.
type Storage interface {
	// Items returns them all as a JSON object. The script is not loaded until it has.
	Items() string
	// Change sets an item, or removes it if the value is empty. Both are JSON strings.
	Change(key, value string) error
}

func (c Config) withDefaults() Config {
	c.MaxHeapBytes = cmp.Or(c.MaxHeapBytes, 512<<20)
	c.MaxTurn = cmp.Or(c.MaxTurn, 10*time.Second)
	c.MaxFrameBytes = cmp.Or(c.MaxFrameBytes, 64<<20)
	c.MaxQueued = cmp.Or(c.MaxQueued, DefaultMaxQueued)
	return c
}

// Host receives what a script sends. Its methods run one at a time, off the game's goroutine and in the script's
// order, and may block.
type Host interface {
	// Frame takes a frame and its bytes in BRRP v1, which it may keep.
	Frame(frame brrp.Frame, data []byte)
	// Call asks the game to run a function and answer with [Session.Resolve].
	Call(name, argsJSON string, callID uint64)
	// Command is a request about a node or a root, such as "focus", "blur" or "reload".
	Command(root string, id uint64, name, argsJSON string, callID uint64)
	// EntityID returns a node's entity, if it has one.
	EntityID(id uint64) (uint64, bool)
	// Console takes a line at the level "debug", "log", "info", "warn" or "error".
	Console(level, text string)
	// Fault takes an error of the script.
	Fault(Fault)
	// Idle is called each time that JS runs out of work or dies, after [Session.Busy] has become false.
	Idle()
}

// Fault is an error of a script, with its places mapped to the sources.
type Fault struct {
	Message, Stack, ComponentStack string
	// File, Line and Column are the first frame in the user's own code. Lines and columns count from 1.
	File         string
	Line, Column int
	// CodeFrame shows the source around that place, if the source map holds it.
	CodeFrame string
	// Fatal means that the VM has ended.
	Fatal bool
	// Notice means that this is no error, but something that koromo puts up with.
	Notice bool
}
