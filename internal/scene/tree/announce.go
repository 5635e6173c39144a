package tree

import (
	"strings"

	"github.com/koromo-ui/koromo/ui"
)

// maxLabelTexts bounds the paragraphs that make a default label, since a control may hold a whole page.
const maxLabelTexts = 8

// Semantics is what a node's props say about its meaning to a player.
type Semantics struct {
	Role  ui.Role
	Label string
	// ValueText is what narration says for the value.
	ValueText string
	// Choice is the value that the node stands for, as an option does.
	Choice any
	// Sounds overrides the sounds of some kinds of event. An empty name is none.
	Sounds map[ui.EventKind]string
}

// Labeled is a behaviour that has a better default label than the text that its node shows.
type Labeled interface {
	Label() string
}

// Narrator follows what there may be something to say about. It must not edit a tree.
type Narrator interface {
	// Acted follows something that the player did to a control.
	Acted(n *Node, event ui.Event)
	// ValueTextChanging comes before a change of a node's valueText prop.
	ValueTextChanging(n *Node)
}

func setSemantics(n *Node, p *Prop) {
	extras := n.WriteExtras()
	if extras.Semantics == nil {
		extras.Semantics = new(Semantics)
	}
	switch p.Key {
	case KeyRole:
		extras.Semantics.Role = ui.Role(p.Text)
	case KeyLabel:
		extras.Semantics.Label = p.Text
	case KeyValueText:
		if narrator := n.Forest().Narrator; narrator != nil {
			narrator.ValueTextChanging(n)
		}
		extras.Semantics.ValueText = p.Text
	case KeyChoice:
		extras.Semantics.Choice = p.Value
	case KeySound:
		extras.Semantics.Sounds = ValueOf[map[ui.EventKind]string](p)
	}
}

// SetLabel sets a node's label with no [Node.Set], which a widget would take as the word on its value too.
func SetLabel(n *Node, label string) { setSemantics(n, &Prop{Key: KeyLabel, Text: label}) }

// SetRole is SetLabel for the role.
func SetRole(n *Node, role ui.Role) { setSemantics(n, &Prop{Key: KeyRole, Text: string(role)}) }

// SemanticsOf returns what a node's props say, with no defaults.
func SemanticsOf(n *Node) Semantics {
	if semantics := n.ReadExtras().Semantics; semantics != nil {
		return *semantics
	}
	return Semantics{}
}

// RoleOf returns a node's role prop, or else the role that its type and its other props imply.
func RoleOf(n *Node) ui.Role {
	switch role := SemanticsOf(n).Role; {
	case role != "":
		return role
	case n.Type.Role != "":
		return n.Type.Role
	case n.Kind == Portal:
		return ui.RoleDialog
	case n.IsControl() || n.Handlers.Has(EventClick):
		return ui.RoleButton
	}
	return ""
}

// IsChoice reports whether the node is one of several, of which a click makes it the chosen one.
func IsChoice(n *Node) bool {
	role := RoleOf(n)
	return role == ui.RoleRadio || role == ui.RoleTab || role == ui.RoleOption
}

// LabelOf returns a node's label prop, or else the texts and labels in it.
func LabelOf(n *Node) string {
	if label := SemanticsOf(n).Label; label != "" {
		return label
	}
	if labeled, ok := As[Labeled](n); ok {
		return labeled.Label()
	}
	var texts []string
	n.Visit(func(d *Node) bool {
		if len(texts) == maxLabelTexts || !d.Is(Displayed) || d != n && d.Kind == Portal {
			return false
		}
		// An icon's label stands for it.
		if label := SemanticsOf(d).Label; label != "" {
			texts = append(texts, label)
			return false
		}
		if !d.IsText() {
			return true
		}
		if content := strings.TrimSpace(SpokenText(d)); content != "" {
			texts = append(texts, content)
		}
		return false
	})
	// A dialog is known by its title.
	if RoleOf(n) == ui.RoleDialog {
		texts = texts[:min(1, len(texts))]
	}
	return strings.Join(texts, " ")
}

// SpokenText is LineText, with the label of each picture and box in the line where that stands.
func SpokenText(n *Node) string {
	if n.Kind == BareText || n.First == nil {
		return LineText(n)
	}
	spoken := n.Content
	for child := range n.Children() {
		switch {
		case child.Has(Hidden) || child.Kind == Portal:
		case child.Kind == BareText:
			spoken += child.Content
		case child.Kind == Span:
			spoken += SpokenText(child)
		default:
			spoken += SemanticsOf(child).Label
		}
	}
	return spoken
}

// Describe returns the event of something that the player did to a control.
func Describe(n *Node, kind ui.EventKind) ui.Event {
	semantics := SemanticsOf(n)
	event := ui.Event{Kind: kind, Entity: n.Entity, Role: RoleOf(n), Label: LabelOf(n), Value: semantics.Choice, TestID: n.TestID()}
	if valued, ok := As[Valued](n); ok && !n.Has(Password) {
		event.Value = valued.Value()
	}
	sound, overridden := semantics.Sounds[kind]
	if !overridden {
		sound = string(kind)
	}
	event.Sound = sound
	event.Player = actorOn(n)
	return event
}

// Announce tells the game what the player did to a control, which may be nil.
func Announce(n *Node, kind ui.EventKind) {
	if n != nil {
		Tell(n, Describe(n, kind))
	}
}

// Tell is Announce for an event that has been described already. The game hears nothing of the tools' own roots.
func Tell(n *Node, event ui.Event) {
	if n.Root.OnTop {
		return
	}
	forest := n.Forest()
	forest.Observer.Acted(event)
	if forest.Narrator != nil {
		forest.Narrator.Acted(n, event)
	}
}
