package reactbridge

import (
	"errors"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/imported"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// ErrClosed is the error of a push or an AddRoot once the app has been closed.
var ErrClosed = errors.New("reactbridge: the UI is closed")

// Running reports whether a script is running: it has been started, and no fatal fault has ended it.
func (b *Bridge) Running() bool { return b.script != nil && !b.script.Dead() }

// Turns counts the times that the present script has been run. It stands still while the UI costs no JavaScript.
func (b *Bridge) Turns() uint64 {
	if b.script == nil {
		return 0
	}
	return b.script.Turns()
}

// HeapBytes settles the UI, collects the script's garbage and returns the size of its heap. It returns 0 if the engine
// cannot tell, if the script does not come to rest, and where [Bridge.Settle] is refused.
func (b *Bridge) HeapBytes() int64 {
	if b.gate.RefuseMidPass("HeapBytes") || b.script == nil {
		return 0
	}
	b.Settle()
	if b.script == nil || b.script.Busy() {
		return 0
	}
	return b.script.HeapBytes()
}

// restarts allows one restart in a step to the callbacks that a restart itself calls. Without that, a game that
// restarts on each fault would never finish a step in which its script cannot be loaded.
type restarts struct {
	// nextStep is the first step in which such a callback may restart the script again.
	nextStep uint64
	// afterPass and inNextStep say that a restart is already on its way.
	afterPass, inNextStep bool
}

// Restart runs the Source's script in a new VM, and does not wait for the old one to end. The old trees stay drawn
// until the new script sends its own. If the Source fails, that is reported and any old script runs on.
func (b *Bridge) Restart() {
	if b.gate.MidPass() || b.gate.Delivering() {
		b.restartOncePerStep()
		return
	}
	b.gate.WhenSafe(b.restart)
}

func (b *Bridge) restartOncePerStep() {
	switch {
	case b.restarts.afterPass:
	case b.clock.Steps < b.restarts.nextStep:
		b.restarts.inNextStep = true
	default:
		b.restarts = restarts{nextStep: b.clock.Steps + 1, afterPass: true}
		b.gate.WhenSafe(b.restart)
	}
}

func (b *Bridge) restart() {
	b.started = true
	b.restarts.afterPass, b.restarts.inNextStep = false, false
	if b.refuseClosed("Restart") || b.options.Source == nil {
		return
	}
	b.scene.ForgetReports()
	var code engine.Script
	var err error
	if b.gate.CallMidPass("Source.Script", func() { code, err = b.options.Source.Script() }) != nil {
		return
	}
	if err != nil {
		b.scene.ReportError(err)
		return
	}
	b.start(code)
}

func (b *Bridge) start(code engine.Script) {
	restarted := b.script != nil
	b.stop()
	addImportedImages(b.scene.Assets, code)
	limits := b.options.Limits
	b.script = newScript(b)
	config := session.Config{
		Engine: b.options.Engine, Script: code, Host: &b.script.host, Now: b.clock.Elapsed,
		MaxHeapBytes: int64(limits.HeapBytes), MaxTurn: limits.Turn, MaxFrameBytes: limits.FrameBytes,
	}
	if b.storage != nil {
		config.Storage, config.MaxStorageBytes = b.storage, limits.StorageBytes
	}
	b.script.Session = session.Start(config)
	b.device = ""
	for _, store := range b.stores {
		store.resend()
	}
	for _, m := range b.roots {
		m.stale = m.stale || restarted
		m.viewport = tree.Viewport{}
	}
	b.publishHostState()
	b.publishStores()
	for _, m := range b.roots {
		b.script.Render(m.root.ID)
	}
}

func addImportedImages(store *assets.Store, script engine.Script) {
	for name, data := range imported.Images(script.Code) {
		store.AddPicture(name, data)
	}
}

// Evaluate runs another module in the script's VM, as hot reload does. It restarts a VM that has ended.
func (b *Bridge) Evaluate(module engine.Script) {
	switch {
	case b.refuseClosed("Evaluate"):
	case !b.Running():
		b.Restart()
	default:
		b.scene.ForgetReports()
		// After a Restart that waits for the end of the pass, the module is for the new VM.
		b.gate.WhenSafe(func() {
			if b.script != nil {
				addImportedImages(b.scene.Assets, module)
				b.script.Update(module)
			}
		})
	}
}

func (b *Bridge) stop() {
	b.stager.cancel()
	if b.script != nil {
		for _, list := range b.script.preloads {
			list.Release()
		}
		b.script.Close()
		b.script.cancel()
		b.script = nil
		b.outbox.take()
	}
}

// postponeClose puts off a Close that comes in the middle of a pass, until the pass has ended.
func (b *Bridge) postponeClose() bool {
	if !b.gate.MidPass() {
		return false
	}
	b.gate.WhenSafe(b.app.Close)
	return true
}

func (b *Bridge) close() {
	b.channel.closed.Store(true)
	b.stop()
	if b.storage != nil {
		b.storage.Close()
		b.reportFaults()
	}
	b.roots = nil
	b.restarts.inNextStep = false
	// What waits is for no tree and no script now. This frees it.
	b.drain()
	b.gate.SafePoint()
}

func (b *Bridge) closed() bool { return b.channel.closed.Load() }

// refuseClosed refuses a method if the UI is closed, and reports whether it is.
func (b *Bridge) refuseClosed(method string) bool {
	if b.closed() {
		b.gate.Refuse(method, "the UI is closed")
	}
	return b.closed()
}
