package drive

import (
	"math"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// Dump is every root's attached nodes, in the form that koromo inspect prints.
type Dump struct {
	Roots []RootDump `json:"roots"`
}

// RootDump is one root of a Dump.
type RootDump struct {
	ID       string     `json:"id"`
	Children []NodeDump `json:"children"`
}

// NodeDump is one node of a Dump.
type NodeDump struct {
	ID       uint64      `json:"id"`
	Type     string      `json:"type"`
	Text     *string     `json:"text,omitempty"`
	Lines    *int        `json:"lines,omitempty"`
	Rect     *[4]float64 `json:"rect"`
	TestID   string      `json:"testID,omitempty"`
	Focused  bool        `json:"focused,omitempty"`
	Children []NodeDump  `json:"children"`
}

// Dump describes the trees as the last layout left them.
func (d *Driver) Dump() Dump {
	dump := Dump{Roots: []RootDump{}}
	for _, r := range d.Scene.Roots {
		dump.Roots = append(dump.Roots, RootDump{ID: r.ID, Children: dumpChildren(r.Container)})
	}
	return dump
}

func dumpChildren(parent *tree.Node) []NodeDump {
	children := []NodeDump{}
	for n := range parent.Children() {
		if n.Type.Internal {
			children = append(children, dumpChildren(n)...)
		} else {
			children = append(children, dumpNode(n))
		}
	}
	return children
}

func dumpNode(n *tree.Node) NodeDump {
	dump := NodeDump{ID: n.ID, Type: n.Type.Name, TestID: n.TestID(), Focused: n.State&style.Focused != 0, Children: dumpChildren(n)}
	if n.ID == n.Root.Dialect.ZeroAlias {
		dump.ID = 0
	}
	if content, isText := tree.TextOf(n); isText {
		dump.Text = &content
		dump.Lines = new(tree.CountLines(n))
	}
	if n.Shown() {
		dump.Rect = &[4]float64{hundredths(n.Rect.X), hundredths(n.Rect.Y), hundredths(n.Rect.W), hundredths(n.Rect.H)}
	}
	return dump
}

// hundredths adds zero, to turn -0 into 0.
func hundredths(v float32) float64 { return math.Round(float64(v)*100)/100 + 0 }
