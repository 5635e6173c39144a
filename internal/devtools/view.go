package devtools

import (
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// view is a root on top of the game's, which exists only while it shows something.
type view struct {
	scene  *scene.Scene
	id     string
	root   *scene.Root
	lastID uint64
	sheets map[string]*style.Sheet
}

// show returns the root's container, making the root if need be.
func (v *view) show() *scene.Node {
	if v.root == nil {
		// The id is the tools' own, and there is no style to be wrong.
		v.root, _ = v.scene.AddRoot(v.id, ui.RootOptions{})
		v.root.Native, v.root.OnTop, v.sheets = true, true, map[string]*style.Sheet{}
	}
	return v.root.Container()
}

func (v *view) hide() {
	if v.root != nil {
		v.root.Close()
		v.root = nil
	}
}

// box appends a box, or returns nil if the scene is at its limit of nodes or parent is nil.
func (v *view) box(parent *scene.Node, styleJSON string) *scene.Node {
	return v.node(parent, &scene.Type{Name: "bevy-node"}, styleJSON)
}

func (v *view) text(parent *scene.Node, styleJSON, content string) *scene.Node {
	n := v.node(parent, &scene.Type{Name: "bevy-text", Kind: scene.Text}, styleJSON)
	setText(n, content)
	return n
}

func setText(n *scene.Node, content string) {
	if n != nil {
		n.Set(scene.Prop{Key: scene.KeyContent, Set: true, Text: content})
	}
}

func (v *view) node(parent *scene.Node, typ *scene.Type, styleJSON string) *scene.Node {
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
	n.Set(scene.Prop{Key: scene.KeyStyle, Set: true, Value: sheet})
	return n
}
