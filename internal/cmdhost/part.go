package cmdhost

import (
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/ui"
)

// part is one node of the scene: a view's own, or one that the view is composed of.
type part struct {
	// node is nil if the scene refused to make it.
	node   *tree.Node
	view   *view
	parent *part
	kind   widgets.Class
	hears  tree.EventSet
	act    func(*tree.Event)
}

// piece describes a part. Whatever it leaves out has its default.
type piece struct {
	kind widgets.Class
	// look is constant JSON. own lies over it, as pairs of a key and a value that is skipped if it is empty.
	look string
	own  []string
	// content is a text's words or an image's source.
	content string
	flags   tree.Flag
	hears   tree.EventSet
	act     func(*tree.Event)
}

// alive is false past the limit of nodes, and once the game has despawned the entity.
func (p *part) alive() bool { return p.node != nil && p.node.Alive() }

func (p *part) set(props ...tree.Prop) {
	if p.alive() {
		p.node.Set(props...)
	}
}

func (p *part) insertInto(parent, before *tree.Node) {
	if err := parent.Insert(p.node, before); err != nil {
		p.node.Detach()
		p.view.report(ui.Error, "", err.Error())
	}
}

// typeKey is all that tells the types of two parts apart.
type typeKey struct {
	name     string
	class    widgets.Class
	internal bool
}

func (h *Host) attach(p *part, v *view, id uint64, typ typeKey) {
	if h.types[typ] == nil {
		h.types[typ] = h.scene.Widgets.NewType(typ.class, typ.name)
		h.types[typ].Internal = typ.internal
	}
	node, err := h.root.Create(id, h.types[typ])
	p.node = node
	p.view = v
	p.kind = typ.class
	if err != nil {
		v.report(ui.Error, "", err.Error())
		return
	}
	h.parts[node] = p
}

func (h *Host) discard(p *part) {
	delete(h.parts, p.node)
	// A node that the game has despawned has left a stand-in.
	if p.alive() || p.node != nil && p.node.Is(tree.Despawned) {
		p.node.Discard()
	}
}

// add gives the view its next part. It keeps the one from the last drawing if that is of the same kind and parent.
func (v *view) add(parent *part, want piece) *part {
	if v.drawn < len(v.parts) && (v.parts[v.drawn].kind != want.kind || v.parts[v.drawn].parent != parent) {
		v.dropParts(v.drawn)
	}
	if h := v.host; v.drawn == len(v.parts) {
		p := &part{parent: parent}
		h.lastPart++
		h.attach(p, v, h.lastPart, typeKey{name: v.wire.Kind().String() + " part", class: want.kind, internal: true})
		if v.parts = append(v.parts, p); p.alive() && parent.alive() {
			p.insertInto(parent.node, nil)
		}
	}
	p := v.parts[v.drawn]
	v.drawn++
	p.show(want)
	return p
}

func (v *view) dropParts(from int) {
	for _, p := range v.parts[from:] {
		v.host.discard(p)
	}
	clear(v.parts[from:])
	v.parts = v.parts[:from]
}

func (p *part) show(want piece) {
	p.hears, p.act = want.hears, want.act
	hears := want.hears | focusEvents
	if p == &p.view.part {
		hears = want.hears | p.view.listened()
	}
	content := tree.KeyContent
	if p.kind == widgets.Image {
		content = tree.KeySource
	}
	p.set(
		tree.Prop{Key: tree.KeyStyle, Value: p.view.host.sheets.of(p.view, want.look, want.own)},
		tree.Prop{Key: content, Set: true, Text: want.content},
		tree.Prop{Key: tree.KeyFlag, Bits: uint64(^want.flags)},
		tree.Prop{Key: tree.KeyFlag, Bits: uint64(want.flags), Set: true},
		tree.Prop{Key: tree.KeyHandler, Bits: uint64(^hears)},
		tree.Prop{Key: tree.KeyHandler, Bits: uint64(hears), Set: true},
	)
}

func (v *view) box(parent *part, look string, own ...string) *part {
	return v.add(parent, piece{look: look, own: own})
}

func (v *view) label(parent *part, text, look string) {
	v.add(parent, piece{kind: widgets.Text, look: look, content: text, flags: flagIf(text == "", tree.Hidden)})
}

// button adds a part that the pointer, keys and pads can press.
func (v *view) button(parent *part, look string, flags tree.Flag, press func(), own ...string) *part {
	return v.add(parent, piece{
		kind: widgets.Button, look: look, own: own, flags: flags,
		hears: tree.EventClick.Set(), act: func(*tree.Event) { press() },
	})
}

func flagIf(on bool, flag tree.Flag) tree.Flag {
	if on {
		return flag
	}
	return 0
}
