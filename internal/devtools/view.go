package devtools

import (
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// view is a root on top of the game's, which exists only while it shows something.
type view struct {
	scene  *scene.Scene
	id     string
	root   *tree.Root
	lastID uint64
	sheets map[string]*style.Sheet
}

// show returns the root's container, making the root if need be.
func (v *view) show() *tree.Node {
	if v.root == nil {
		// The id is the tools' own, and there is no style to be wrong.
		v.root, _ = v.scene.AddRoot(v.id, tree.RootOptions{Sheet: style.FillParent(), OnTop: true})
		v.sheets = map[string]*style.Sheet{}
	}
	return v.root.Container
}

func (v *view) hide() {
	if v.root != nil {
		v.root.Close()
		v.root = nil
	}
}

// box appends a box, or returns nil if the scene is at its limit of nodes or parent is nil.
func (v *view) box(parent *tree.Node, styleJSON string) *tree.Node {
	return v.node(parent, &tree.Type{Name: "bevy-node"}, styleJSON)
}

func (v *view) text(parent *tree.Node, styleJSON, content string) *tree.Node {
	n := v.node(parent, &tree.Type{Name: "bevy-text", Kind: tree.Text}, styleJSON)
	setText(n, content)
	return n
}

func setText(n *tree.Node, content string) {
	if n != nil {
		n.Set(tree.Prop{Key: tree.KeyContent, Set: true, Text: content})
	}
}

func (v *view) node(parent *tree.Node, typ *tree.Type, styleJSON string) *tree.Node {
	if parent == nil {
		return nil
	}
	v.lastID++
	n, err := v.root.Create(v.lastID, typ)
	if err != nil || parent.Insert(n, nil) != nil {
		return nil
	}
	sheet, parsed := v.sheets[styleJSON]
	if !parsed {
		const mostSheets = 256
		if len(v.sheets) >= mostSheets {
			clear(v.sheets)
		}
		sheet, _ = style.Parse([]byte(styleJSON))
		v.sheets[styleJSON] = sheet
	}
	n.Set(tree.Prop{Key: tree.KeyStyle, Set: true, Value: sheet})
	return n
}
