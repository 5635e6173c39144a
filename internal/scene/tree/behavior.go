package tree

import (
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/text"
)

// Behavior is what makes a node a widget. Each node of a [Type] that has New gets one of its own.
//
// It takes part in a pass by implementing more: the interfaces here, or those of flow, draw and interact.
type Behavior interface {
	// SetProp hears of each prop of a [Node.Set], and PropsSet of its end. The node has by then taken those of every
	// element, such as its flags.
	SetProp(p Prop)
	PropsSet()
}

// NoProps is for a behaviour to embed if it has no props of its own.
type NoProps struct{}

// SetProp does nothing.
func (NoProps) SetProp(Prop) {}

// PropsSet does nothing.
func (NoProps) PropsSet() {}

// As returns a node's behaviour if that is a T. n may be nil.
func As[T any](n *Node) (behavior T, ok bool) {
	if n == nil || n.Extras == nil {
		return behavior, false
	}
	behavior, ok = n.Extras.Behavior.(T)
	return behavior, ok
}

// Ticker is a behaviour that follows the clock. It adds its node to Work.Ticking to start.
type Ticker interface {
	// Tick runs before styles are resolved, and reports whether it wants the next tick too.
	Tick() (more bool)
}

// Valued is a behaviour with a value that the player changes.
type Valued interface {
	// Value returns a bool, a float64 or a string.
	Value() any
}

// TextSource is a behaviour whose node shows text that the behaviour keeps, as a field does.
type TextSource interface {
	layout.Measurer
	// Text returns the text as the node's client knows it.
	Text() string
	// Span returns what to shape, and the options of its style as they should be for that.
	Span(options text.Options) (text.Span, text.Options)
	// Editable returns what shapes that span, and remembers the last one.
	Editable() *text.Editable
	// PlaceText follows a change of the node's box or of its paragraph.
	PlaceText()
}

// HasTextSource reports whether the node's behaviour is a TextSource.
func HasTextSource(n *Node) bool {
	_, has := As[TextSource](n)
	return has
}
