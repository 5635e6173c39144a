package session_test

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/reactbridge/brrp"
)

// tree is as much of a host as the tests need to read a UI.
type tree struct{ nodes map[uint64]*node }

type node struct {
	Content, TestID string
	parent          *node
	children        []uint64
}

func newTree() *tree { return &tree{map[uint64]*node{0: {}}} }

func (t *tree) apply(op brrp.Op) {
	n, parent := t.nodes[op.ID], t.nodes[op.Parent]
	if op.Code == brrp.CreateNode || op.Code == brrp.CreateText {
		n = &node{}
		t.nodes[op.ID] = n
	}
	if n == nil || parent == nil {
		return
	}
	switch op.Code {
	case brrp.CreateNode, brrp.UpdateNode:
		_ = json.Unmarshal([]byte(op.Data), n) // some tests send props that are not JSON
	case brrp.CreateText, brrp.UpdateText:
		n.Content = op.Data
	case brrp.ClearContainer:
		n.children = nil
	case brrp.AppendChild, brrp.InsertBefore, brrp.RemoveChild, brrp.DestroyNode:
		if n.parent != nil {
			n.parent.children = slices.DeleteFunc(n.parent.children, func(id uint64) bool { return id == op.ID })
		}
		if op.Code == brrp.DestroyNode && op.ID != 0 {
			delete(t.nodes, op.ID)
		} else if op.Code == brrp.AppendChild || op.Code == brrp.InsertBefore {
			at := slices.Index(parent.children, op.Before)
			if at < 0 {
				at = len(parent.children)
			}
			n.parent, parent.children = parent, slices.Insert(parent.children, at, op.ID)
		}
	}
}

// text joins the texts under a node with "|".
func (t *tree) text(id uint64) string {
	if t == nil {
		return ""
	}
	parts := []string{t.nodes[id].Content}
	for _, child := range t.nodes[id].children {
		parts = append(parts, t.text(child))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "|")
}

func (t *tree) find(id uint64, testID string) uint64 {
	if t.nodes[id].TestID == testID {
		return id
	}
	for _, child := range t.nodes[id].children {
		if found := t.find(child, testID); found != 0 {
			return found
		}
	}
	return 0
}
