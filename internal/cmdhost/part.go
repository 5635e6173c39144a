package cmdhost

import (
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/ui"
)

// part is one node of the scene: a view's own, or one that the view is composed of.
type part struct {
	// node is nil if the scene refused to make it.
	node   *scene.Node
	view   *view
	parent *part
	kind   scene.Kind
	hears  scene.EventSet
	act    func(*scene.Event)
}

// piece describes a part. Whatever it leaves out has its default.
type piece struct {
	kind scene.Kind
	// look is constant JSON. own lies over it, as pairs of a key and a value that is skipped if it is empty.
	look string
	own  []string
	// content is a text's words or an image's source.
	content string
	flags   scene.Flag
	hears   scene.EventSet
	act     func(*scene.Event)
}

// alive is false past the limit of nodes, and once the game has despawned the entity.
func (p *part) alive() bool { return p.node != nil && p.node.Alive() }

func (p *part) set(props ...scene.Prop) {
	if p.alive() {
		p.node.Set(props...)
	}
}

func (p *part) insertInto(parent, before *scene.Node) {
	if err := parent.Insert(p.node, before); err != nil {
		p.node.Detach()
		p.view.report(ui.Error, "", err.Error())
	}
}

func (h *Host) attach(p *part, v *view, id uint64, typ scene.Type) {
	if h.types[typ] == nil {
		h.types[typ] = new(typ)
	}
	node, err := h.root.Create(id, h.types[typ])
	if p.node, p.view, p.kind = node, v, typ.Kind; err != nil {
		v.report(ui.Error, "", err.Error())
		return
	}
	h.parts[node] = p
}

func (h *Host) discard(p *part) {
	if delete(h.parts, p.node); p.alive() {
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
		h.attach(p, v, h.lastPart, scene.Type{Name: v.wire.Kind().String() + " part", Kind: want.kind, Internal: true})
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
	content := scene.KeyContent
	if p.kind == scene.Image {
		content = scene.KeySource
	}
	p.set(
		scene.Prop{Key: scene.KeyStyle, Value: p.view.host.sheets.of(p.view, want.look, want.own)},
		scene.Prop{Key: content, Set: true, Text: want.content},
		scene.Prop{Key: scene.KeyFlag, Bits: uint64(^want.flags)},
		scene.Prop{Key: scene.KeyFlag, Bits: uint64(want.flags), Set: true},
		scene.Prop{Key: scene.KeyHandler, Bits: uint64(^hears)},
		scene.Prop{Key: scene.KeyHandler, Bits: uint64(hears), Set: true},
	)
}

func (v *view) box(parent *part, look string, own ...string) *part {
	return v.add(parent, piece{look: look, own: own})
}

func (v *view) label(parent *part, text, look string) {
	v.add(parent, piece{kind: scene.Text, look: look, content: text, flags: flagIf(text == "", scene.Hidden)})
}

// button adds a part that the pointer, keys and pads can press.
func (v *view) button(parent *part, look string, flags scene.Flag, press func(), own ...string) *part {
	return v.add(parent, piece{
		kind: scene.Button, look: look, own: own, flags: flags,
		hears: scene.EventClick.Set(), act: func(*scene.Event) { press() },
	})
}

func flagIf(on bool, flag scene.Flag) scene.Flag {
	if on {
		return flag
	}
	return 0
}
