package templates

import (
	"strconv"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/js"
)

// module is a parsed file.
type module struct {
	ast *js.AST
	// heads holds each JSX call's place in the code, by the number that is its first argument.
	heads   []span
	imports map[string]export
}

// export is what a local name stands for. Its name is "*" for a whole package.
type export struct{ from, name string }

// parseModule numbers the JSX calls before it parses, because the parser's tree has no positions.
func parseModule(code string) (*module, error) {
	m := &module{imports: map[string]export{}}
	var numbered strings.Builder
	copied := 0
	for i, found := range callHead.FindAllStringIndex(code, -1) {
		m.heads = append(m.heads, span{found[0], found[1] - len("(")})
		numbered.WriteString(code[copied:found[1]] + strconv.Itoa(i) + ",")
		copied = found[1]
	}
	numbered.WriteString(code[copied:])
	var err error
	if m.ast, err = js.Parse(parse.NewInputString(numbered.String()), js.Options{}); err != nil {
		return nil, err
	}
	for _, statement := range m.ast.List {
		if declaration, isImport := statement.(*js.ImportStmt); isImport {
			m.readImport(declaration)
		}
	}
	return m, nil
}

func (m *module) readImport(declaration *js.ImportStmt) {
	from := strings.Trim(string(declaration.Module), `"`)
	if declaration.Default != nil {
		m.imports[string(declaration.Default)] = export{from, "*"}
	}
	for _, alias := range declaration.List {
		name := alias.Name
		if name == nil {
			name = alias.Binding
		}
		m.imports[string(alias.Binding)] = export{from, string(name)}
	}
}

// exportOf returns the zero value for an expression that is not an imported name.
func (m *module) exportOf(expr js.IExpr) export {
	switch expr := expr.(type) {
	case *js.Var:
		for expr.Link != nil {
			expr = expr.Link
		}
		// The parser declares no imported name, so a declared one hides the import.
		if expr.Decl == js.NoDecl {
			return m.imports[string(expr.Data)]
		}
	case *js.DotExpr:
		if whole := m.exportOf(expr.X); whole.name == "*" {
			return export{whole.from, expr.Y.String()}
		}
	}
	return export{}
}

// element is a JSX call.
type element struct {
	head  span
	tag   js.IExpr
	props []js.Property
	keyed bool
}

func (m *module) elementOf(expr js.INode) (element, bool) {
	call, isCall := expr.(*js.CallExpr)
	if !isCall || m.exportOf(call.X).from != "react/jsx-runtime" || len(call.Args.List) < 3 {
		return element{}, false
	}
	args := call.Args.List
	number, err := strconv.Atoi(args[0].Value.String())
	props, isObject := args[2].Value.(*js.ObjectExpr)
	if err != nil || !isObject {
		return element{}, false
	}
	return element{head: m.heads[number], tag: args[1].Value, props: props.List, keyed: len(args) > 3}, true
}

// children returns nil unless the children are the last prop, which no spread can replace.
func (e element) children() js.IExpr {
	if last := len(e.props) - 1; last >= 0 && nameOf(e.props[last]) == "children" {
		return e.props[last].Value
	}
	return nil
}

// nameOf returns "" for a spread or a computed name.
func nameOf(prop js.Property) string {
	if prop.Name == nil || prop.Name.IsComputed() {
		return ""
	}
	return string(prop.Name.Literal.Data)
}

// visitor is called for each node of a tree, and returns whether to go on into it.
type visitor func(js.INode) bool

func (v visitor) Enter(n js.INode) js.IVisitor {
	if v(n) {
		return v
	}
	return nil
}

func (visitor) Exit(js.INode) {}
