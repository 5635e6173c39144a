package templates

import (
	"slices"

	"github.com/tdewolff/parse/v2/js"
)

// run is a Node whose children are all parts. The Node stays an element.
type run struct {
	head  span
	parts []part
}

// part is a Node, a Text or an Image that React need not know of: it is always there, and has no key and no ref.
type part struct {
	head span
	name string
	// styleOnly is true if it has no prop but a style and children.
	styleOnly bool
	parts     []part
}

func (m *module) runOf(e element) (run, bool) {
	if m.exportOf(e.tag) != (export{"koromo", "Node"}) {
		return run{}, false
	}
	parts, static := m.partsOf(e.children())
	return run{e.head, parts}, static && len(parts) > 0
}

func (m *module) partsOf(children js.IExpr) (parts []part, static bool) {
	for _, child := range listOf(children) {
		p, isPart := m.partOf(child)
		if !isPart {
			return nil, false
		}
		parts = append(parts, p)
	}
	return parts, true
}

// listOf gives the children one by one. An array that JSX cannot have made is one child.
func listOf(children js.IExpr) []js.IExpr {
	if children == nil {
		return nil
	}
	array, isArray := children.(*js.ArrayExpr)
	if !isArray || len(array.List) < 2 {
		return []js.IExpr{children}
	}
	var list []js.IExpr
	for _, item := range array.List {
		if item.Spread || item.Value == nil {
			return []js.IExpr{children}
		}
		list = append(list, item.Value)
	}
	return list
}

func (m *module) partOf(expr js.IExpr) (part, bool) {
	e, isElement := m.elementOf(expr)
	if !isElement || e.keyed || !hasPlainProps(e) {
		return part{}, false
	}
	p := part{head: e.head, name: m.exportOf(e.tag).name}
	p.styleOnly = !slices.ContainsFunc(e.props, func(prop js.Property) bool {
		return nameOf(prop) != "style" && nameOf(prop) != "children"
	})
	switch m.exportOf(e.tag) {
	case export{"koromo", "Text"}:
		// Whether an expression gives plain text is known only when it runs.
		return p, !m.holdsElement(e.children())
	case export{"koromo", "Node"}, export{"koromo", "Image"}:
		var static bool
		p.parts, static = m.partsOf(e.children())
		return p, static
	}
	return part{}, false
}

func hasPlainProps(e element) bool {
	for i, prop := range e.props {
		name := nameOf(prop)
		if name == "" || name == "ref" || name == "key" || name == "children" && i < len(e.props)-1 {
			return false
		}
	}
	return true
}

func (m *module) holdsElement(expr js.IExpr) bool {
	found := false
	js.Walk(visitor(func(n js.INode) bool {
		_, isElement := m.elementOf(n)
		found = found || isElement
		return !found
	}), expr)
	return found
}
