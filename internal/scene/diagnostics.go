package scene

import (
	"errors"
	"fmt"
	"log"

	"github.com/koromo-ui/koromo/ui"
)

// maxRemembered bounds the memory of what has been reported.
const maxRemembered = 4096

type diagnostics struct {
	hook      func(ui.Diagnostic)
	observers []func(ui.Diagnostic)
	reported  map[ui.Diagnostic]struct{}
}

// Report passes a fault on, unless the same one was reported before, on this node or on another like it.
func (d *diagnostics) Report(diagnostic ui.Diagnostic) {
	key := diagnostic
	key.Node, key.Stack, key.ComponentStack = 0, "", ""
	if _, seen := d.reported[key]; seen {
		return
	}
	if d.reported == nil || len(d.reported) >= maxRemembered {
		d.ForgetReports()
	}
	d.reported[key] = struct{}{}
	if d.hook == nil {
		log.Print("koromo: ", diagnostic)
	} else {
		d.hook(diagnostic)
	}
	for _, observe := range d.observers {
		observe(diagnostic)
	}
}

// ReportError reports why a script cannot be loaded, with its places if it has any.
func (d *diagnostics) ReportError(err error) {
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
func (d *diagnostics) ForgetReports() { d.reported = map[ui.Diagnostic]struct{}{} }

// Observe adds a listener beside the game's hook.
func (d *diagnostics) Observe(observer func(ui.Diagnostic)) {
	d.observers = append(d.observers, observer)
}

// Report reports a fault in one of the node's properties, or with none in the node as a whole.
func (n *Node) Report(severity ui.Severity, property, message string) {
	n.scene().Report(ui.Diagnostic{
		Severity: severity, Message: message, Root: n.root.id, Node: n.id, NodeName: n.Name(), Property: property,
	})
}

// Name returns the node's type, with its testID and its component if it has them.
func (n *Node) Name() string {
	name := n.Type()
	if id := n.TestID(); id != "" {
		name += " #" + id
	}
	if component := n.Component(); component != "" {
		name += fmt.Sprintf(" in <%s>", component)
	}
	return name
}
