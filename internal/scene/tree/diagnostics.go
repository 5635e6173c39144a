package tree

import (
	"errors"
	"log"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

// maxRemembered bounds the memory of what has been reported.
const maxRemembered = 4096

// Diagnostics passes each fault on once.
type Diagnostics struct {
	// OnDiagnostic and OnNotice are the game's hooks. Where one is nil, the log takes its place.
	OnDiagnostic, OnNotice func(ui.Diagnostic)
	// Development is set under dev.Source, in tests and in the tool, which hear of more mistakes than a release does.
	Development bool

	observers []func(ui.Diagnostic)
	reported  map[ui.Diagnostic]struct{}
}

// Report passes a fault on, unless the same one was reported before, on this node or on another like it.
func (d *Diagnostics) Report(diagnostic ui.Diagnostic) {
	if !d.remember(diagnostic) {
		return
	}
	deliver(d.OnDiagnostic, diagnostic)
	for _, observe := range d.observers {
		observe(diagnostic)
	}
}

// Notice is Report for what an earlier release accepted in silence. It has a hook of its own, so that it fails no test.
func (d *Diagnostics) Notice(diagnostic ui.Diagnostic) {
	if d.remember(diagnostic) {
		deliver(d.OnNotice, diagnostic)
	}
}

func (d *Diagnostics) remember(diagnostic ui.Diagnostic) (isNew bool) {
	key := diagnostic
	key.Node, key.Entity, key.Stack, key.ComponentStack = 0, ecs.Entity{}, "", ""
	if _, seen := d.reported[key]; seen {
		return false
	}
	if d.reported == nil || len(d.reported) >= maxRemembered {
		d.ForgetReports()
	}
	d.reported[key] = struct{}{}
	return true
}

func deliver(hook func(ui.Diagnostic), diagnostic ui.Diagnostic) {
	if hook == nil {
		log.Print("koromo: ", diagnostic)
		return
	}
	hook(diagnostic)
}

// ReportError reports why a script cannot be loaded, with its places if it has any.
func (d *Diagnostics) ReportError(err error) {
	var placed interface{ Diagnostics() []ui.Diagnostic }
	if !errors.As(err, &placed) {
		d.Report(ui.Diagnostic{Severity: ui.Error, Message: "the UI's script cannot be loaded: " + err.Error()})
		return
	}
	for _, diagnostic := range placed.Diagnostics() {
		d.Report(diagnostic)
	}
}

// ForgetReports lets each fault be reported again, as after a reload.
func (d *Diagnostics) ForgetReports() { d.reported = map[ui.Diagnostic]struct{}{} }

// Observe adds a listener beside the game's hook. It hears no notices.
func (d *Diagnostics) Observe(observer func(ui.Diagnostic)) {
	d.observers = append(d.observers, observer)
}

// Report reports a fault in one of the node's properties, or with none in the node as a whole.
func (n *Node) Report(severity ui.Severity, property, message string) {
	n.Forest().Report(diagnosticOf(n, severity, property, message))
}

// Notice is Report for what an earlier release accepted in silence.
func (n *Node) Notice(property, message string) {
	n.Forest().Notice(diagnosticOf(n, ui.Warning, property, message))
}

func diagnosticOf(n *Node, severity ui.Severity, property, message string) ui.Diagnostic {
	d := ui.Diagnostic{Severity: severity, Message: message, Root: n.Root.ID, Node: n.ID, NodeName: n.Name(), Property: property}
	if n.Type.Spawned {
		d.Entity = n.Entity
	}
	return d
}
