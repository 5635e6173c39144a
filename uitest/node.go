package uitest

import (
	"strings"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/ui"
)

// Node is a node as it was when it was found.
type Node struct {
	Entity       ecs.Entity
	Type, TestID string
	// Role and Label are what narration calls it.
	Role  ui.Role
	Label string
	// Text joins all that is shown in the node, with a space between paragraphs. For a field it is the value.
	Text string
	// Lines counts those of a text or a field.
	Lines int
	Box   ui.Box
	ui.Interaction
	// Value is a slider's.
	Value float64
	// Scroll is how far its content is scrolled.
	Scroll ui.Point
	// SelectionStart and SelectionEnd are a field's, as JavaScript counts.
	SelectionStart, SelectionEnd int
}

// Find returns the displayed node with a "#testID", a text, or a role and a label: see [ByRole]. If there is none, the test ends.
func (u *UI) Find(target string) Node {
	u.t.Helper()
	n, err := u.driver.Find(target)
	u.must(err)
	return u.describe(n)
}

// FindAll returns every such node, in tree order.
func (u *UI) FindAll(target string) (nodes []Node) { return u.describeAll(u.driver.FindAll(target)) }

func (u *UI) describeAll(found []*tree.Node) (nodes []Node) {
	for _, n := range found {
		nodes = append(nodes, u.describe(n))
	}
	return nodes
}

// Has reports whether there is such a node.
func (u *UI) Has(target string) bool { return len(u.driver.FindAll(target)) > 0 }

// Focused returns the node that has the shared focus, or the zero Node.
func (u *UI) Focused() Node { return u.FocusedBy(tree.Everyone) }

// FocusedBy returns the node that has a player's own focus, or the zero Node.
func (u *UI) FocusedBy(player int) Node {
	u.Settle()
	for _, seat := range u.driver.Scene.Router.Seats() {
		if seat.Player == player && seat.Focused() != nil {
			return u.describe(seat.Focused())
		}
	}
	return Node{}
}

func (u *UI) describe(n *tree.Node) Node {
	node := Node{Entity: n.Entity, Type: n.Type.Name, TestID: n.TestID(), Text: strings.Join(tree.AppendTexts(nil, n), " "), Lines: tree.CountLines(n)}
	node.Role = tree.RoleOf(n)
	node.Label = tree.LabelOf(n)
	node.Box = *ecs.Get[ui.Box](u.World(), n.Entity)
	if state := ecs.Get[ui.Interaction](u.World(), n.Entity); state != nil {
		node.Interaction = *state
	}
	if widget, ok := tree.As[tree.Valued](n); ok {
		node.Value, _ = widget.Value().(float64)
	}
	node.Scroll = ui.Point{X: float64(n.ScrollOffset().X), Y: float64(n.ScrollOffset().Y)}
	if field, ok := tree.As[widgets.Selectable](n); ok {
		node.SelectionStart, node.SelectionEnd = field.Selection()
	}
	return node
}
