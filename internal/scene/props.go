package scene

import (
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// Flag is a set of boolean props.
type Flag uint16

// The boolean props.
const (
	Hidden Flag = 1 << iota
	Disabled
	Checked
	Part
	Focusable
	Unfocusable
	AutoFocus
	FocusScope
	CapturesKeys
	CapturesPointer
	Multiline
	Password
	ReadOnly
	Vertical
	MatchWidth
	// Overscrolls sends a scroller what a finger pulls past its end, as wheel events.
	Overscrolls
)

// Key says which prop a Prop sets, and so which of its fields count.
type Key uint8

// The props.
const (
	KeyFlag         Key = iota // Bits is a Flag
	KeyHandler                 // Bits is an EventSet
	KeyStyle                   // Value is a *style.Sheet
	KeyContent                 // Text
	KeyLive                    // Value is a *LiveText
	KeySource                  // Text
	KeyTestID                  // Text
	KeyNavID                   // Text
	KeyComponent               // Text
	KeyPainter                 // Text
	KeyDragKind                // Text
	KeyDropKinds               // Value is a []string
	KeyHotkeys                 // Value is a []string
	KeyBundles                 // Value is a []string
	KeyNav                     // Value is a *Nav
	KeyAnchor                  // Value is an *Anchor
	KeyScrollStep              // Number
	KeyValue                   // Number for a slider, Text for a field
	KeyDefaultValue            // Text
	KeyPlaceholder             // Text
	KeyRevision                // Number
	KeyMin                     // Number
	KeyMax                     // Number
	KeyStep                    // Number
	KeyMaxLength               // Number
	KeyPlacement               // Bits is a Direction
	KeyAlign                   // Number is 0 for the start, to 1 for the end
	KeyOffset                  // Number
	KeyDelay                   // Number, in milliseconds
	KeyNaturalSize             // Value is a geom.Vec, which if it has an area stands for an image's own size
)

// Prop is one change to a node. With Set false it restores the default.
type Prop struct {
	Key    Key
	Set    bool
	Bits   uint64
	Number float64
	Text   string
	Value  any
}

func (p *Prop) numberOr(fallback float64) float64 {
	if p.Set {
		return p.Number
	}
	return fallback
}

func valueOf[T any](p *Prop) T {
	value, _ := p.Value.(T)
	return value
}

// Set changes props together. Those that do not apply to the node's kind are ignored.
func (n *Node) Set(props ...Prop) {
	for i := range props {
		n.set(&props[i])
	}
	if w := n.rare().widget; w != nil {
		w.sync(n)
	} else {
		n.setState(style.Checked, n.has(Checked))
	}
}

func (n *Node) set(p *Prop) {
	switch p.Key {
	case KeyFlag:
		n.setFlag(Flag(p.Bits), p.Set)
	case KeyHandler:
		n.setHandlers(with(n.handlers, EventSet(p.Bits), p.Set))
	case KeyStyle:
		n.setSheet(valueOf[*style.Sheet](p))
	case KeyContent:
		n.setContent(p.Text)
	case KeyLive:
		n.setLiveText(valueOf[*LiveText](p))
	case KeySource:
		n.setImage(p.Text)
	case KeyNaturalSize:
		n.more().stated = valueOf[geom.Vec](p)
		n.syncImages()
	case KeyTestID:
		if n.more().testID = p.Text; p.Text == "" {
			ecs.Remove[ui.TestID](n.scene().world, n.entity)
		} else {
			mirror(n, ui.TestID(p.Text))
		}
	case KeyNavID:
		n.more().navID = p.Text
	case KeyComponent:
		n.more().component = p.Text
	case KeyPainter:
		n.more().painter = p.Text
		n.markPlace()
	case KeyDragKind:
		n.more().dragKind = p.Text
	case KeyDropKinds:
		n.more().dropKinds = valueOf[[]string](p)
	case KeyHotkeys:
		n.setHotkeys(valueOf[[]string](p))
	case KeyBundles:
		n.setBundles(valueOf[[]string](p))
	case KeyNav:
		n.more().nav = valueOf[*Nav](p)
	case KeyAnchor:
		n.setAnchor(valueOf[*Anchor](p))
	case KeyScrollStep:
		n.scroller().step = float32(p.Number)
	default:
		if w := n.rare().widget; w != nil {
			w.set(p)
		} else if portal := n.rare().portal; portal != nil {
			portal.set(n, p)
		}
	}
}

func (n *Node) setFlag(flag Flag, on bool) {
	old := n.flags
	if n.flags = with(old, flag, on); n.flags == old {
		return
	}
	if flag&(Disabled|Vertical|Focusable) != 0 {
		n.markStyle(styleSubtree)
	} else {
		n.markStyle(styleSelf)
	}
	if flag&(FocusScope|AutoFocus) != 0 && n.is(displayed) {
		n.scene().noteShown(n)
	}
	if flag&CapturesKeys != 0 {
		n.scene().syncTyping()
	}
	n.markPlace()
}

func (n *Node) setHandlers(handlers EventSet) {
	gained := handlers &^ n.handlers
	n.handlers = handlers
	if gained.has(EventLayout) {
		n.marks &^= laidOut
		n.markPlace()
	}
	n.listen()
	n.scene().hoverStale = true
}

func (n *Node) setSheet(sheet *style.Sheet) {
	if sheet == n.sheet {
		return
	}
	rebind := len(sheet.Bindings()) > 0 || len(n.sheet.Bindings()) > 0
	n.sheet = sheet
	n.markStyle(styleSelf)
	if rebind {
		n.bind()
	}
}
