package scene

import "math"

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
func (s *Scene) Dump() Dump {
	dump := Dump{Roots: []RootDump{}}
	for _, r := range s.roots {
		dump.Roots = append(dump.Roots, RootDump{ID: r.id, Children: r.container.dumpChildren()})
	}
	return dump
}

func (n *Node) dumpChildren() []NodeDump {
	children := []NodeDump{}
	for c := range n.Children() {
		if c.typ.Internal {
			children = append(children, c.dumpChildren()...)
			continue
		}
		dump := NodeDump{ID: c.id, Type: c.Type(), TestID: c.TestID(), Focused: c == n.scene().focused, Children: c.dumpChildren()}
		if c.id == ZeroID && c.root.Commands {
			dump.ID = 0
		}
		if content, isText := c.Text(); isText {
			dump.Text, dump.Lines = &content, new(c.Lines())
		}
		if rect, shown := c.Rect(); shown {
			dump.Rect = &[4]float64{hundredths(rect.X), hundredths(rect.Y), hundredths(rect.W), hundredths(rect.H)}
		}
		children = append(children, dump)
	}
	return children
}

// hundredths adds zero, to turn -0 into 0.
func hundredths(v float32) float64 { return math.Round(float64(v)*100)/100 + 0 }
