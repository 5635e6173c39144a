package tree

import (
	"cmp"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/style"
)

// Flag is a set of boolean props.
type Flag uint32

// Key says which prop a Prop sets, and so which of its fields count.
type Key uint8

// centered is a portal's default Align.
const centered = 0.5

// Prop is one change to a node. With Set false it restores the default.
type Prop struct {
	Key    Key
	Set    bool
	Bits   uint64
	Number float64
	Text   string
	Value  any
}

// NumberOr returns the prop's number, or a default if it is not set.
func (p *Prop) NumberOr(fallback float64) float64 {
	if p.Set {
		return p.Number
	}
	return fallback
}

// ValueOf returns the prop's Value, or the zero T if it has none. A Value of another type is a mistake in a front end.
func ValueOf[T any](p *Prop) (value T) {
	if p.Value == nil {
		return value
	}
	return p.Value.(T)
}

// Set changes props together. Those that do not apply to the node's type are ignored.
func (n *Node) Set(props ...Prop) {
	behavior, overlay := n.ReadExtras().Behavior, n.ReadExtras().Overlay
	for i := range props {
		if overlay == nil || !overlay.takeProp(&props[i]) {
			setProp(n, &props[i])
		}
		if behavior != nil {
			behavior.SetProp(props[i])
		}
	}
	// A widget with a value decides by itself when it shows as checked.
	if _, valued := behavior.(Valued); !valued {
		n.SetState(style.Checked, n.Has(Checked))
	}
	if behavior != nil {
		behavior.PropsSet()
	}
}

func setProp(n *Node, p *Prop) {
	switch p.Key {
	case KeyFlag:
		setFlag(n, Flag(p.Bits), p.Set)
	case KeyHandler:
		setHandlers(n, with(n.Handlers, EventSet(p.Bits), p.Set))
	case KeyStyle:
		setSheet(n, ValueOf[*style.Sheet](p))
	case KeyContent:
		SetContent(n, p.Text)
	case KeyLive:
		setLiveText(n, ValueOf[*LiveText](p))
	case KeySource:
		setSource(n, p.Text)
	case KeyTag:
		setTag(n, p.Text)
	case KeyAttributes:
		setAttributes(n, ValueOf[map[string]string](p))
	case KeyNaturalSize:
		n.WriteExtras().StatedSize = ValueOf[geom.Vec](p)
		n.Forest().Work.Images.Add(n)
	case KeyTestID:
		n.WriteExtras().TestID = p.Text
		n.Forest().Observer.PropChanged(n, *p)
	case KeyBundles:
		n.Forest().Observer.PropChanged(n, *p)
	case KeyNavID:
		n.WriteExtras().NavID = p.Text
	case KeyComponent:
		n.WriteExtras().Component = p.Text
	case KeyPainter:
		n.WriteExtras().Painter = p.Text
		n.MarkPlace()
	case KeyPainterProps:
		n.WriteExtras().PainterProps = p.Text
	case KeyDragKind:
		n.WriteExtras().DragKind = p.Text
		announceControl(n)
	case KeyDropKinds:
		n.WriteExtras().DropKinds = ValueOf[[]string](p)
	case KeyHotkeys:
		n.WriteExtras().Hotkeys = ValueOf[[]string](p)
		listIfListening(n)
	case KeyNav:
		n.WriteExtras().Nav = ValueOf[Nav](p)
	case KeyPlayer:
		setPlayer(n, p)
	case KeyAnchor:
		setAnchor(n, ValueOf[*Anchor](p))
	case KeyListShape:
		setListShape(n, ValueOf[*ListShape](p))
	case KeyListSlot:
		setListSlot(n, p)
	case KeyScrollStep:
		WriteScroll(n).Step = float32(p.Number)
	case KeyRole, KeyLabel, KeyValueText, KeyChoice, KeySound:
		setSemantics(n, p)
	case KeyPlacement, KeyAlign, KeyOffset, KeyAt:
		setPlacement(n, p)
	}
}

func setFlag(n *Node, flag Flag, on bool) {
	next := with(n.Flags, flag, on)
	if next == n.Flags {
		return
	}
	n.Flags = next
	if flag&Focusable != 0 {
		announceControl(n)
	}
	if flag&(Disabled|Vertical|Focusable) != 0 {
		n.MarkStyle(StyleSubtree)
	} else {
		n.MarkStyle(StyleSelf)
	}
	if flag&(FocusScope|AutoFocus) != 0 && n.Is(Displayed) {
		n.Forest().Work.Appeared.Add(n)
	}
	n.MarkPlace()
}

// announceControl gives a node that has just become a control its first state.
func announceControl(n *Node) {
	if n.IsControl() {
		n.Forest().Observer.StateChanged(n)
	}
}

func setHandlers(n *Node, handlers EventSet) {
	gained := handlers &^ n.Handlers
	n.Handlers = handlers
	if gained.Has(EventLayout) {
		n.Marks &^= LayoutReported
		n.MarkPlace()
	}
	listIfListening(n)
	n.Forest().Work.HoverStale = true
}

func setSheet(n *Node, sheet *style.Sheet) {
	if sheet == n.Sheet {
		return
	}
	rebind := len(sheet.Bindings()) > 0 || len(n.Sheet.Bindings()) > 0
	n.Sheet = sheet
	n.MarkStyle(StyleSelf)
	if rebind {
		Bind(n)
	}
}

func setSource(n *Node, source string) {
	if n.IsImage() && n.Content != source {
		n.Content = source
		n.Forest().Work.Images.Add(n)
		n.MarkPlace()
	}
}

func setAnchor(n *Node, anchor *Anchor) {
	if anchor == nil {
		n.WriteExtras().Anchor = nil
		n.Marks &^= HiddenByAnchor
	} else {
		n.WriteExtras().Anchor = &AnchorState{Anchor: *anchor}
		n.Forest().Work.Anchored.Add(n)
	}
	// An anchor takes a box out of a line of text.
	if n.Parent != nil && n.Parent.IsText() {
		n.MarkStyle(StyleSelf)
	}
	n.MarkPlace()
}

func setPlacement(n *Node, p *Prop) {
	portal := n.ReadExtras().Portal
	if portal == nil {
		return
	}
	switch p.Key {
	case KeyPlacement:
		portal.statedPlacement = ValueOf[geom.Direction](p)
	case KeyAlign:
		portal.Align = float32(p.Number)
		portal.statesAlign = p.Set
	case KeyOffset:
		portal.Offset = float32(p.Number)
	case KeyAt:
		portal.At = ValueOf[*geom.Vec](p)
	}
	// By default a portal hangs from its point by a corner, as a context menu does.
	placement, align := geom.NoDirection, float32(centered)
	if portal.At != nil {
		placement, align = geom.Down, 0
	}
	portal.Placement = cmp.Or(portal.statedPlacement, placement)
	if !portal.statesAlign {
		portal.Align = align
	}
	n.MarkStyle(StyleSelf) // only a portal with no placement is padded to the safe area
	n.MarkPlace()
}
