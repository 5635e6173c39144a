package callback

import (
	"fmt"
	"log"
	"runtime/debug"

	"github.com/koromo-ui/koromo/ui"
)

// Gate holds back what must not happen in the middle of a pass, until the next [Gate.SafePoint].
// It is a resource of the world, and belongs to the game's goroutine.
type Gate struct {
	onDiagnostic func(ui.Diagnostic)
	reportPanic  func(ui.Diagnostic)

	// inside names the mid-pass callback that is running, and is empty if none is.
	inside      string
	deferred    []func()
	diagnostics []ui.Diagnostic
	delivering  bool
	refusals    map[string]bool
}

// NewGate returns a gate that delivers diagnostics to onDiagnostic, or to the log if that is nil.
// It passes the panics that it recovers to reportPanic.
func NewGate(onDiagnostic, reportPanic func(ui.Diagnostic)) *Gate {
	if onDiagnostic == nil {
		onDiagnostic = func(d ui.Diagnostic) { log.Print("koromo: ", d) }
	}
	return &Gate{onDiagnostic: onDiagnostic, reportPanic: reportPanic, refusals: map[string]bool{}}
}

// Call runs one of the game's callbacks at a safe point. A panic is reported under the callback's name, and returned.
func (g *Gate) Call(name string, callback func()) (panicked error) {
	defer func() {
		if cause := recover(); cause != nil {
			panicked = fmt.Errorf("%s panicked: %v", name, cause)
			g.reportPanic(ui.Diagnostic{Severity: ui.Error, Message: panicked.Error(), Stack: string(debug.Stack())})
		}
	}()
	callback()
	return nil
}

// CallMidPass is [Gate.Call] for a callback that runs in the middle of a pass.
func (g *Gate) CallMidPass(name string, callback func()) (panicked error) {
	outer := g.inside
	g.inside = name
	defer func() { g.inside = outer }()
	return g.Call(name, callback)
}

// Pass runs the UI's own work, in the middle of which the game's code may run. Unlike CallMidPass it recovers no panic.
func (g *Gate) Pass(name string, work func()) {
	outer := g.inside
	g.inside = name
	defer func() { g.inside = outer }()
	work()
}

// MidPass reports whether the caller is inside [Gate.CallMidPass].
func (g *Gate) MidPass() bool { return g.inside != "" }

// Delivering reports whether the caller is inside the game's OnDiagnostic.
func (g *Gate) Delivering() bool { return g.delivering }

// WhenSafe makes a change now, or in the middle of a pass keeps it for the next safe point.
func (g *Gate) WhenSafe(change func()) {
	if g.MidPass() {
		g.deferred = append(g.deferred, change)
		return
	}
	change()
	g.SafePoint()
}

// Queue keeps a diagnostic for the next safe point.
func (g *Gate) Queue(diagnostic ui.Diagnostic) { g.diagnostics = append(g.diagnostics, diagnostic) }

// Refuse warns the game, once, that a method did nothing. The warning goes to OnDiagnostic alone, and fails no test.
func (g *Gate) Refuse(method, reason string) {
	message := method + " was refused: " + reason
	if !g.refusals[message] {
		g.refusals[message] = true
		g.Queue(ui.Diagnostic{Severity: ui.Warning, Message: message})
		g.SafePoint()
	}
}

// RefuseMidPass refuses a method if it was called in the middle of a pass, and reports whether it was.
func (g *Gate) RefuseMidPass(method string) bool {
	if g.MidPass() {
		g.Refuse(method, "it was called from "+g.inside)
	}
	return g.MidPass()
}

// SafePoint makes the changes that wait and delivers the diagnostics, each in order. In the middle of a pass it does
// nothing. What arrives meanwhile waits for the next safe point, so that a callback which feeds itself cannot hold the frame.
func (g *Gate) SafePoint() {
	if g.MidPass() {
		return
	}
	changes := g.deferred
	g.deferred = nil
	for _, change := range changes {
		change()
	}
	if len(g.diagnostics) > 0 && !g.delivering {
		g.deliver()
	}
}

func (g *Gate) deliver() {
	g.delivering = true
	defer func() { g.delivering = false }()
	// One at a time, so that a panic in OnDiagnostic does not lose the rest.
	for range len(g.diagnostics) {
		next := g.diagnostics[0]
		g.diagnostics = g.diagnostics[1:]
		g.onDiagnostic(next)
	}
}
