package tree

import (
	"github.com/koromo-ui/koromo/internal/numeral"
	"github.com/koromo-ui/koromo/internal/style"
)

// LiveValue is a number or, with IsText, a string.
type LiveValue struct {
	Number float64
	Text   string
	IsText bool
}

// LiveSource reads one of the game's values. It returns false if the entity has none, and the last value then stays.
type LiveSource func(entity uint64) (LiveValue, bool)

// LiveRef names a source, and for a source that reads a component, the entity.
type LiveRef struct {
	Name   string
	Entity uint64
}

// LiveText is a text that shows a live value.
type LiveText struct {
	Source LiveRef
	Format numeral.Format
}

// Binding ties a node's text or one of its style's keys to a source.
type Binding struct {
	LiveRef
	// Style is nil for the text.
	Style *style.Binding

	// flow writes the rest.

	Read LiveSource
	// Last is the latest value, if Known says that there has been one.
	Last  LiveValue
	Known bool
	// Reported says that the lack of a source has been reported.
	Reported bool
}

func setLiveText(n *Node, live *LiveText) {
	if n.IsText() && (live != nil || n.ReadExtras().LiveText != nil) {
		n.WriteExtras().LiveText = live
		SetContent(n, "")
		Bind(n)
	}
}

// Bind lists the node's bindings anew, from its live text and its sheet.
func Bind(n *Node) {
	n.Forest().Rebound = true
	extras := n.WriteExtras()
	extras.Bindings = extras.Bindings[:0]
	if extras.LiveText != nil {
		extras.Bindings = append(extras.Bindings, Binding{LiveRef: extras.LiveText.Source})
	}
	for _, b := range n.Sheet.Bindings() {
		extras.Bindings = append(extras.Bindings, Binding{LiveRef: LiveRef{Name: b.Name, Entity: b.Entity}, Style: b})
	}
	if n.Is(Displayed) {
		n.Forest().Work.Bound.Add(n)
	}
}
