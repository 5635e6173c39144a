package templates

import (
	"maps"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/tdewolff/parse/v2/js"
)

// finder looks for runs where folding cannot be noticed. Such a run goes from a component's result straight to React, so
// no code of the app's reads its children. And no other element of its type can take its place, so React would never
// have reused its inner nodes for another's.
type finder struct {
	*module
	// runs has each by its place in the code, since a function may be found as a component twice.
	runs map[int]run
}

func (m *module) findRuns() []run {
	f := finder{m, map[int]run{}}
	js.Walk(visitor(func(n js.INode) bool {
		if component := f.componentOf(n); component != nil {
			f.visitPlace(resultsOf(component))
		}
		return true
	}), m.ast)
	return slices.SortedFunc(maps.Values(f.runs), func(a, b run) int { return a.head.start - b.head.start })
}

// componentOf returns the body of the component that a node declares, or nil.
func (f finder) componentOf(n js.INode) *js.BlockStmt {
	switch n := n.(type) {
	case *js.FuncDecl:
		if isCapitalised(n.Name) {
			return &n.Body
		}
	case *js.BindingElement:
		if name, isName := n.Binding.(*js.Var); isName && isCapitalised(name) {
			return bodyOf(n.Default)
		}
	case *js.CallExpr:
		callee := f.exportOf(n.X)
		if (callee == export{"react", "memo"} || callee == export{"react", "forwardRef"}) && len(n.Args.List) > 0 {
			return bodyOf(n.Args.List[0].Value)
		}
	}
	return nil
}

func isCapitalised(name *js.Var) bool {
	if name == nil {
		return false
	}
	first, _ := utf8.DecodeRune(name.Data)
	return unicode.IsUpper(first)
}

// bodyOf returns nil for all but a function.
func bodyOf(n js.INode) *js.BlockStmt {
	switch n := n.(type) {
	case *js.ArrowFunc:
		return &n.Body
	case *js.FuncDecl:
		return &n.Body
	case *js.MethodDecl:
		return &n.Body
	}
	return nil
}

// resultsOf lists all that a function may return.
func resultsOf(body *js.BlockStmt) []js.IExpr {
	var results []js.IExpr
	js.Walk(visitor(func(n js.INode) bool {
		if statement, returns := n.(*js.ReturnStmt); returns && statement.Value != nil {
			results = append(results, branchesOf(statement.Value)...)
		}
		return bodyOf(n) == nil
	}), body)
	return results
}

// branchesOf lists all that an expression may give, less what can be no element.
func branchesOf(expr js.IExpr) []js.IExpr {
	switch expr := expr.(type) {
	case *js.LiteralExpr:
		return nil
	case *js.UnaryExpr:
		if expr.Op == js.VoidToken {
			return nil
		}
	case *js.GroupExpr:
		return branchesOf(expr.X)
	case *js.CondExpr:
		return append(branchesOf(expr.X), branchesOf(expr.Y)...)
	case *js.BinaryExpr:
		if expr.Op == js.AndToken {
			return branchesOf(expr.Y)
		}
	}
	return []js.IExpr{expr}
}

// visitPlace takes all that may stand at one place of React's tree.
func (f finder) visitPlace(branches []js.IExpr) {
	kinds := make([]string, len(branches))
	counts := map[string]int{}
	for i, branch := range branches {
		kinds[i] = f.kindOf(branch)
		counts[kinds[i]]++
	}
	if counts[anyKind] > 0 && len(branches) > 1 {
		return
	}
	for i, branch := range branches {
		if counts[kinds[i]] > 1 {
			continue
		}
		if e, isElement := f.elementOf(branch); isElement {
			f.visitElement(e)
		} else if callback := mapCallbackOf(branch); callback != nil {
			f.visitPlace(resultsOf(callback))
		}
	}
}

// anyKind is the kind of a value that may be or start with any element.
const anyKind = ""

// kindOf is the same for two values if React may reuse the nodes of one for the other.
func (f finder) kindOf(value js.IExpr) string {
	if mapCallbackOf(value) != nil {
		return "[]"
	}
	e, isElement := f.elementOf(value)
	if !isElement || f.exportOf(e.tag).name == "Fragment" {
		return anyKind
	}
	return e.tag.String()
}

// mapCallbackOf returns the function's body in `list.map(function)` or `Array.from(list, function)`, or else nil.
func mapCallbackOf(expr js.IExpr) *js.BlockStmt {
	call, isCall := expr.(*js.CallExpr)
	if !isCall {
		return nil
	}
	method, isMethod := call.X.(*js.DotExpr)
	args := call.Args.List
	switch {
	case isMethod && method.Y.String() == "map" && len(args) == 1:
		return bodyOf(args[0].Value)
	case isMethod && method.X.String() == "Array" && method.Y.String() == "from" && len(args) == 2:
		return bodyOf(args[1].Value)
	}
	return nil
}

// visitElement folds an element, or looks inside it if it is one of koromo's or React's, which never read an element's props.
func (f finder) visitElement(e element) {
	if r, folds := f.runOf(e); folds {
		f.runs[r.head.start] = r
		return
	}
	if from := f.exportOf(e.tag).from; from != "koromo" && from != "react" && from != "react/jsx-runtime" {
		return
	}
	for _, child := range listOf(e.children()) {
		f.visitPlace(branchesOf(child))
	}
	for _, prop := range e.props {
		if callback := bodyOf(prop.Value); callback != nil && nameOf(prop) == "renderItem" {
			f.visitPlace(resultsOf(callback))
		}
	}
}
