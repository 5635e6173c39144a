package tree

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/style"
)

// Mark is a set of facts that the passes keep about a node.
type Mark uint32

// The marks that ask for work.
const (
	// StyleSelf asks for the node's style to be resolved, and StyleSubtree for its descendants' too.
	StyleSelf Mark = 1 << iota
	StyleSubtree
	// StyleBelow is the trail to a descendant that has a style mark.
	StyleBelow
	// ChildrenChanged asks for the node's layout box to be given its children anew.
	ChildrenChanged
	// PlaceSelf asks for the node's place on the viewport to be found, and PlaceBelow is the trail to such a node.
	PlaceSelf
	PlaceBelow

	// Displayed says that the node is attached, with no display: none at or above it.
	Displayed
	// Inert says that the node is disabled, or lies below one that is.
	Inert
	// Destroyed says that the node has no id or entity, though it may still play an exit.
	Destroyed
	// Despawned says that the game has destroyed a client's node, which keeps its id and its place until the client does.
	Despawned
	// Exiting says that the node's exit animation is playing.
	Exiting
	// HiddenByAnchor says that what the node hangs from is out of view: its anchor's point, a portal's owner or its slot.
	// InHiddenAnchor says so of the node or of an ancestor.
	HiddenByAnchor
	InHiddenAnchor
	// Hovered says that the mouse is over the node.
	Hovered
	// Lifted says that the node is being dragged, and so is drawn apart from its siblings.
	Lifted
	// HasParts says that a descendant has taken its states from this node.
	HasParts
	// HasHint says that a child has been a hint.
	HasHint
	// HasZIndexed says that a child has had a zIndex.
	HasZIndexed
	// LayoutReported says that the node has had a layout event since it was shown.
	LayoutReported
	// TooTall says that a dialog or a menu scrolls, since it does not fit.
	TooTall
	// Placed says that a portal has had a place since it was shown.
	Placed
	// TransformsBelow and StickyBelow say that a descendant has had a transform, or has been sticky.
	TransformsBelow
	StickyBelow
	// Inserted says that the node has been put among its siblings since it was last placed, and Reshaped that its own
	// style has moved or resized it. Scroll anchoring follows neither.
	Inserted
	Reshaped
	// Joined marks a bare text that its neighbour's paragraph shows.
	Joined
	// StagedTop marks the top of a staged subtree whose Parent is already the one that it will have.
	StagedTop

	// StyleMarks is all that brings the style pass to a node.
	StyleMarks = StyleSelf | StyleSubtree | StyleBelow | ChildrenChanged
)

// Is reports whether the node has any of some marks.
func (n *Node) Is(marks Mark) bool { return n.Marks&marks != 0 }

// SetMark adds or removes marks.
func (n *Node) SetMark(marks Mark, on bool) { n.Marks = with(n.Marks, marks, on) }

func with[T ~uint8 | ~uint16 | ~uint32 | ~uint64](set, bits T, on bool) T {
	if on {
		return set | bits
	}
	return set &^ bits
}

// MarkStyle asks the next style pass to visit n, and leaves it a trail.
func (n *Node) MarkStyle(marks Mark) {
	n.Marks |= marks
	for p := n.Parent; p != nil && !p.Is(StyleBelow); p = p.Parent {
		p.Marks |= StyleBelow
	}
}

// markChildren notes that n's children have come, gone or moved. An inline node's belong to its paragraph.
func markChildren(n *Node) {
	for n.IsInline() {
		n = n.Parent
	}
	n.MarkStyle(ChildrenChanged)
}

// MarkPlace says that n's position, size or look has changed, and leaves a trail through the boxes above it.
func (n *Node) MarkPlace() {
	if !n.Is(Displayed) {
		return
	}
	n = n.TextOwner()
	n.Marks |= PlaceSelf
	n.Root.NeedsPlace = true
	for p := n.BoxParent(); p != nil && !p.Is(PlaceBelow); p = p.BoxParent() {
		p.Marks |= PlaceBelow
	}
}

// MarkText asks for the paragraph or the drawing that shows n to be made again.
func (n *Node) MarkText() {
	owner := n.TextOwner()
	if owner.IsText() || owner.Kind == Vector || HasTextSource(owner) {
		n.Forest().Work.Reshape.Add(owner)
	}
}

// SetState turns interaction states on or off.
func (n *Node) SetState(state style.State, on bool) {
	next := with(n.State, state, on)
	if next == n.State {
		return
	}
	n.State = next
	n.Forest().Observer.StateChanged(n)
	if n.Is(HasParts) {
		n.MarkStyle(StyleSubtree)
	} else if n.Sheet.States() != 0 {
		n.MarkStyle(StyleSelf)
	}
}

// StyleState returns the states that the node's style sees.
func (n *Node) StyleState() style.State {
	state := n.State
	if n.Has(Part) {
		if owner := n.Parent.Closest((*Node).IsControl); owner != nil {
			owner.Marks |= HasParts
			state |= owner.State
		}
	}
	if n.Is(Inert) {
		return state&style.Checked | style.Disabled
	}
	if state&style.Pressed != 0 {
		state |= style.Hover
	}
	return state
}

// Reveal marks a node as displayed, and lists it for all that it does meanwhile.
func Reveal(n *Node) {
	n.Marks |= Displayed
	work := &n.Forest().Work
	if n.Has(AutoFocus | FocusScope) {
		work.Appeared.Add(n)
	}
	listIfListening(n)
	if n.Extras == nil {
		return
	}
	if n.Extras.Portal != nil {
		n.Root.Portals = append(n.Root.Portals, n)
	}
	if n.Extras.Anchor != nil {
		work.Anchored.Add(n)
	}
	if len(n.Extras.Bindings) > 0 {
		work.Bound.Add(n)
		n.Forest().Rebound = true
	}
}

// Conceal undoes Reveal, for n and all below it.
func Conceal(n *Node) {
	if !n.Is(Displayed) {
		return
	}
	if n.IsInline() {
		n.MarkText()
	} else if n.ReadExtras().Slot != nil && n.Parent != nil {
		n.Parent.MarkText()
	}
	n.Root.NeedsPlace = true
	if parent := n.BoxParent(); parent != nil {
		parent.MarkPlace()
	} else {
		n.Root.NeedsPaint = true
	}
	n.Visit(concealOne)
}

func concealOne(n *Node) (descend bool) {
	if !n.Is(Displayed) {
		return false
	}
	n.Marks &^= Displayed | Exiting | LayoutReported | Placed | HiddenByAnchor | InHiddenAnchor
	n.Player = nil
	if len(n.ReadExtras().Bindings) > 0 {
		n.Forest().Rebound = true
	}
	// An inline node has no box to hide the boxes below it with.
	if n.Parent != nil && n.Parent.IsInline() {
		HideBox(n)
	}
	if n.Alive() {
		n.Forest().Observer.BoxChanged(n)
	}
	extras := n.ReadExtras()
	if extras.Image != nil || extras.Background != nil || extras.Mask != nil {
		n.Forest().Work.Images.Add(n)
	}
	if extras.Portal != nil {
		n.Root.Portals = slices.DeleteFunc(n.Root.Portals, func(portal *Node) bool { return portal == n })
	}
	return true
}

// HideBox takes the node's box out of layout.
func HideBox(n *Node) { n.Box.SetStyle(&n.Forest().hiddenStyle) }

// Listens reports whether the node hears keys or a stick without having the focus.
func Listens(n *Node) bool {
	const events = EventSet(1<<EventBack | 1<<EventLeftStick | 1<<EventRightStick)
	return n.Is(Displayed) && n.Alive() && (n.Handlers&events != 0 || n.Has(Radial) || len(n.ReadExtras().Hotkeys) > 0)
}

func listIfListening(n *Node) {
	if Listens(n) {
		n.Forest().Work.Listeners.Add(n)
	}
}
