package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// focusScope is a node that traps the focus, and the one that gets the focus back when it closes.
// A shared one traps the focus of every seat, and a player's only that player's.
type focusScope struct{ node, opener *tree.Node }

// scope returns the node that traps the focus, or nil.
func (f *focus) scope() *tree.Node {
	for _, scope := range slices.Backward(f.scopes) {
		// One whose owner is out of view would trap the focus where nobody can see it.
		if !scope.node.Is(tree.InHiddenAnchor) {
			return scope.node
		}
	}
	return nil
}

func (f *focus) inScope(n *tree.Node) bool { return f.scope() == nil || n.Within(f.scope()) }

// openScopes adds the scopes among the nodes that have appeared, and reports whether there were any.
func (f *focus) openScopes(appeared []*tree.Node, opener *tree.Node) (opened bool) {
	for _, n := range appeared {
		known := slices.ContainsFunc(f.scopes, func(scope focusScope) bool { return scope.node == n })
		if !known && n.Has(tree.FocusScope) && n.Active() && f.seat.shares(n) && n.Root.TakesKeys() {
			f.scopes = append(f.scopes, focusScope{node: n, opener: opener})
			opened = true
		}
	}
	return opened
}

// closeScopes drops the scopes that have gone, and returns the node that should have the focus after that.
func (f *focus) closeScopes() *tree.Node {
	next := f.node
	for i, scope := range slices.Backward(f.scopes) {
		if scope.node.Has(tree.FocusScope) && scope.node.Active() && scope.node.Root.TakesKeys() && f.seat.shares(scope.node) {
			continue
		}
		if i+1 < len(f.scopes) {
			if above := &f.scopes[i+1]; above.opener == nil || !above.opener.Alive() {
				above.opener = scope.opener
			}
		} else if scope.opener != nil && isFocusable(scope.opener) {
			next = scope.opener
		}
		f.scopes = slices.Delete(f.scopes, i, i+1)
	}
	return next
}

// focusAfterScopes gives n the focus once the scopes that shut it out have closed, unless another node is waiting for that.
func (f *focus) focusAfterScopes(n *tree.Node) {
	lowest := len(f.scopes) - 1
	for lowest > 0 && !n.Within(f.scopes[lowest-1].node) {
		lowest--
	}
	if scope := &f.scopes[lowest]; scope.opener == nil || !isFocusable(scope.opener) {
		scope.opener = n
	}
}

// collect lists the seat's own nodes in scope that can take input and that match, in tree order.
func (f *focus) collect(matches func(*tree.Node) bool) []*tree.Node {
	return f.collectAnyones(func(n *tree.Node) bool { return matches(n) && f.seat.owns(n) })
}

// collectAnyones is collect with the nodes of other seats too.
func (f *focus) collectAnyones(matches func(*tree.Node) bool) (nodes []*tree.Node) {
	enter := func(n *tree.Node) bool {
		if !n.Active() || n.Is(tree.HiddenByAnchor) || tree.IsHint(n) {
			return false
		}
		if matches(n) {
			nodes = append(nodes, n)
		}
		return true
	}
	if scope := f.scope(); scope != nil {
		scope.Visit(enter)
		return nodes
	}
	for _, root := range f.seat.router.forest.Roots {
		if f.ranges(root) {
			root.Container.Visit(enter)
		}
	}
	return nodes
}
