package tree

import "github.com/koromo-ui/koromo/internal/style"

// overlayFlags are the flags that the game can turn on over a node's own.
const overlayFlags = Hidden | Disabled | Focusable

// Overlay lays the game's style, flags and image over a node's props. It keeps both, so that either side may change
// its own, and the node's come back when the game's go.
type Overlay struct {
	node       *Node
	merger     *Merger
	own, games layer
}

type layer struct {
	sheet  *style.Sheet
	flags  Flag
	source string
}

// WriteOverlay returns the node's overlay, making an empty one if need be.
func WriteOverlay(n *Node, merger *Merger) *Overlay {
	extras := n.WriteExtras()
	if extras.Overlay == nil {
		extras.Overlay = &Overlay{node: n, merger: merger, own: layer{sheet: n.Sheet, flags: n.Flags, source: n.Content}}
	}
	return extras.Overlay
}

// SetSheet lays a sheet, which may be nil, over the node's own.
func (o *Overlay) SetSheet(sheet *style.Sheet) {
	o.games.sheet = sheet
	o.showSheet()
}

// SetFlag turns Hidden, Disabled or Focusable on, or leaves it to the node's own prop.
func (o *Overlay) SetFlag(flag Flag, on bool) {
	o.games.flags = with(o.games.flags, flag, on)
	o.showFlags(flag)
}

// SetSource replaces an image's source, unless the new one is empty.
func (o *Overlay) SetSource(source string) {
	o.games.source = source
	o.showSource()
}

// takeProp reports whether a prop is one that the overlay keeps.
func (o *Overlay) takeProp(p *Prop) (taken bool) {
	switch {
	case p.Key == KeyStyle:
		o.own.sheet = ValueOf[*style.Sheet](p)
		o.showSheet()
	case p.Key == KeySource:
		o.own.source = p.Text
		o.showSource()
	case p.Key == KeyFlag && Flag(p.Bits)&overlayFlags != 0:
		o.own.flags = with(o.own.flags, Flag(p.Bits), p.Set)
		setFlag(o.node, Flag(p.Bits)&^overlayFlags, p.Set)
		o.showFlags(Flag(p.Bits) & overlayFlags)
	default:
		return false
	}
	return true
}

func (o *Overlay) showSheet() { setSheet(o.node, o.merger.merge(o.own.sheet, o.games.sheet)) }

func (o *Overlay) showFlags(flags Flag) {
	on := o.own.flags | o.games.flags
	setFlag(o.node, flags&on, true)
	setFlag(o.node, flags&^on, false)
}

func (o *Overlay) showSource() {
	if o.games.source != "" {
		setSource(o.node, o.games.source)
	} else {
		setSource(o.node, o.own.source)
	}
}

// Merger remembers merged sheets, so that equal nodes share one, and with it their resolved styles.
type Merger struct {
	merged map[[2]*style.Sheet]*style.Sheet
}

func (m *Merger) merge(base, over *style.Sheet) *style.Sheet {
	const most = 1024
	if base == nil || over == nil {
		return style.Merge(base, over)
	}
	pair := [2]*style.Sheet{base, over}
	if m.merged[pair] == nil {
		if m.merged == nil || len(m.merged) >= most {
			m.merged = map[[2]*style.Sheet]*style.Sheet{}
		}
		m.merged[pair] = style.Merge(base, over)
	}
	return m.merged[pair]
}
