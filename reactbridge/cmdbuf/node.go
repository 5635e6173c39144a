package cmdbuf

import (
	"strconv"
	"strings"
	"unicode"
)

// Node is what a [Tree] knows of one node.
type Node struct {
	id        uint32
	kind      Kind
	parent    *Node
	run       *run // the parent's run that holds it
	runs      []*run
	count     int
	text      string
	styles    map[string]string
	props     map[string]*Value // pointers, since storing under a key again would keep that key's buffer alive
	listeners map[string]struct{}
}

// ID is the id that the script gave the node.
func (n *Node) ID() uint32 { return n.id }

// Kind is the kind that the node was created with.
func (n *Node) Kind() Kind { return n.kind }

// Parent is nil for a node that is not attached.
func (n *Node) Parent() *Node { return n.parent }

// Listens reports whether the script listens for an event on the node.
func (n *Node) Listens(event string) bool {
	_, on := n.listeners[event]
	return on
}

// Style returns what was last written to a layout style, by its camel-case name.
func (n *Node) Style(name string) string { return n.styles[name] }

// Text joins the texts of the RawText nodes at and below the node.
func (n *Node) Text() string {
	var text strings.Builder
	for node := range n.Subtree() {
		if node.kind == RawText {
			text.WriteString(node.text)
		}
	}
	return text.String()
}

// Prop returns a prop's value, or its kind's default while it is unset.
func (n *Node) Prop(name string) Value {
	if value := n.props[name]; value != nil {
		return *value
	}
	return n.kind.defaultOf(name)
}

// Value is a prop's value. The zero Value is unset. Each method reads the other types too, as a template's attributes
// all arrive as strings.
type Value struct {
	op     Opcode // that set it
	text   string
	number float64 // 1 for true
}

func stringValue(text string) Value    { return Value{op: SetPropStr, text: text} }
func numberValue(number float64) Value { return Value{op: SetPropNum, number: number} }

func boolValue(on bool) Value {
	if on {
		return Value{op: SetPropBool, number: 1}
	}
	return Value{op: SetPropBool}
}

// IsSet reports whether there is a value.
func (v Value) IsSet() bool { return v.op != 0 }

// String returns the value as text, or "" if it is unset.
func (v Value) String() string {
	switch v.op {
	case SetPropNum:
		return strconv.FormatFloat(v.number, 'f', -1, 64)
	case SetPropBool:
		return strconv.FormatBool(v.Bool())
	}
	return v.text
}

// Number returns a number, or a string such as "18" or "18px" as one.
func (v Value) Number() (float64, bool) {
	if v.op != SetPropStr {
		return v.number, v.op == SetPropNum
	}
	number, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(v.text), "px"), 64)
	return number, err == nil
}

// Bool is false for an unset value, false, 0 and "false". An attribute with no value is "", and so true.
func (v Value) Bool() bool {
	if v.op == SetPropStr {
		return v.text != "false"
	}
	return v.number != 0
}

func (n *Node) setProp(name string, value Value) {
	if old := n.props[name]; old != nil {
		*old = value
		return
	}
	put(&n.props, name, new(value))
}

// put stores under a copy of the key, which is part of a buffer.
func put[V any](m *map[string]V, key string, value V) {
	if *m == nil {
		*m = map[string]V{}
	}
	(*m)[strings.Clone(key)] = value
}

// camelCase drops each dash and underscore, and raises the letter after it.
func camelCase(name string) string {
	raise := false
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' {
			raise = true
			return -1
		}
		if raise {
			r, raise = unicode.ToUpper(r), false
		}
		return r
	}, name)
}

// layoutStyles holds the 51 names that are styles. Any other is a string prop.
var layoutStyles = func() map[string]bool {
	names := map[string]bool{}
	for name := range strings.FieldsSeq(`display position overflow boxSizing flexDirection flexWrap justifyContent
		alignContent alignItems alignSelf flexGrow flexShrink aspectRatio flex flexBasis width height minWidth minHeight
		maxWidth maxHeight top right bottom left gap rowGap columnGap
		borderWidth borderTopWidth borderRightWidth borderBottomWidth borderLeftWidth`) {
		names[name] = true
	}
	for _, side := range []string{"", "Top", "Right", "Bottom", "Left", "Horizontal", "Vertical", "Start", "End"} {
		names["margin"+side], names["padding"+side] = true, true
	}
	return names
}()
