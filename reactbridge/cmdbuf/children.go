package cmdbuf

import (
	"iter"
	"slices"
)

// runLength bounds a run, and so the cost of an insertion or removal among a million siblings.
const runLength = 1024

// run is a stretch of one node's children. None is empty.
type run struct{ nodes []*Node }

// Children yields the node's children in order. The tree must not change meanwhile.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for _, r := range n.runs {
			for _, child := range r.nodes {
				if !yield(child) {
					return
				}
			}
		}
	}
}

// Next returns the sibling after the node, or nil.
func (n *Node) Next() *Node {
	if n.parent == nil {
		return nil
	}
	if i := indexOf(n.run.nodes, n); i+1 < len(n.run.nodes) {
		return n.run.nodes[i+1]
	}
	if i := indexOf(n.parent.runs, n.run); i+1 < len(n.parent.runs) {
		return n.parent.runs[i+1].nodes[0]
	}
	return nil
}

// indexOf looks at the end first, where most changes are.
func indexOf[T comparable](list []T, item T) int {
	if last := len(list) - 1; list[last] == item {
		return last
	}
	return slices.Index(list, item)
}

// insert puts a child at an index, or last if that is past the end.
func (n *Node) insert(child *Node, index int) {
	if len(n.runs) == 0 {
		n.runs = append(n.runs, &run{})
	}
	at := len(n.runs) - 1
	if index >= n.count {
		index = len(n.runs[at].nodes)
	} else {
		for at = 0; index > len(n.runs[at].nodes); at++ {
			index -= len(n.runs[at].nodes)
		}
	}
	r := n.runs[at]
	r.nodes = slices.Insert(r.nodes, index, child)
	child.parent, child.run = n, r
	n.count++
	if len(r.nodes) > runLength {
		half := &run{slices.Clone(r.nodes[runLength/2:])}
		r.nodes = slices.Delete(r.nodes, runLength/2, len(r.nodes))
		for _, moved := range half.nodes {
			moved.run = half
		}
		n.runs = slices.Insert(n.runs, at+1, half)
	}
}

func (n *Node) detach() {
	parent, r := n.parent, n.run
	if parent == nil {
		return
	}
	i := indexOf(r.nodes, n)
	if r.nodes = slices.Delete(r.nodes, i, i+1); len(r.nodes) == 0 {
		i = indexOf(parent.runs, r)
		parent.runs = slices.Delete(parent.runs, i, i+1)
	}
	parent.count--
	n.parent, n.run = nil, nil
}

// Subtree yields the node and all below it, depth first. It does not recurse, as a detached tree may be of any depth.
func (n *Node) Subtree() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for stack := []*Node{n}; len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, r := range slices.Backward(node.runs) {
				for _, child := range slices.Backward(r.nodes) {
					stack = append(stack, child)
				}
			}
			if !yield(node) {
				return
			}
		}
	}
}
