package tree

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
)

// ListShape describes all the items of a virtual list, of which only some have a node.
//
// Items are known by slot: an index, plus First. A client lowers First when it adds items at the start, and raises it
// when it trims them, so that the others keep their slots.
type ListShape struct {
	First, Count int
	// Columns is the number of items in a line, and at least 1.
	Columns int
	// Size is each line's length along Axis. If Measured, it only stands for the lines that have not been laid out.
	Size, Gap  float64
	Axis       geom.Axis
	Measured   bool
	StickToEnd bool
	Aim        ListAim
}

// ListAim asks, once for each new Serial, to scroll to an item.
type ListAim struct {
	Serial, Index int
	// Align runs from 0 for the window's start to 1 for its end. With Nearest it does not count.
	Align           float64
	Nearest, Smooth bool
}

// ListRange is what a list's client must know to mount the right items.
type ListRange struct {
	// From and To are the slots of the first item in view, and of the one after the last.
	From, To int
	// Anchored says that the items in view stay still when others come or go before them.
	Anchored bool
	// Following says that the list shows its end and stays with it. End is then the slot after its last item.
	Following bool
	End       int
	// Serial is that of the last aim that was taken.
	Serial int
}

// ListState belongs to the content of a virtual list, which is the only child of the box that scrolls.
type ListState struct {
	Shape ListShape
	// EndOffset is the scroll offset at which the end shows. virtual writes it.
	EndOffset float64
}

// CellState belongs to the node that holds one item of a virtual list.
type CellState struct {
	Slot int
	// Start and Length are its line's, from the start of the list, once Laid. virtual writes them.
	Start, Length float64
	Laid          bool
	// Shift is Start as a move of the cell's box. Drift is the same, less all that has moved the whole view, and so
	// changes only when the cell moves among those in view. virtual writes them.
	Shift, Drift geom.Vec
}

// ListIn returns the state of the virtual list that a box scrolls, or nil.
func ListIn(n *Node) *ListState {
	if content := n.First; content != nil && content.Extras != nil && content.Is(Displayed) {
		return content.Extras.List
	}
	return nil
}

func setListShape(n *Node, shape *ListShape) {
	if n.Kind != Box || n.Type.New != nil {
		return
	}
	extras := n.WriteExtras()
	if extras.List == nil {
		extras.List = new(ListState)
	}
	extras.List.Shape = ListShape{Columns: 1, Size: 1}
	if shape != nil {
		extras.List.Shape = *shape
	}
	markChildren(n)
}

func setListSlot(n *Node, p *Prop) {
	n.WriteExtras().Cell = nil
	if p.Set {
		n.Extras.Cell = &CellState{Slot: int(p.Number)}
	}
	n.Marks |= Inserted
	if n.Parent != nil {
		markChildren(n.Parent)
	}
}

// SortCells puts a list's children in the order of their slots, so that its client never has to move one. It is for
// the style pass, and so marks nothing.
func SortCells(list *Node) {
	sorted := true
	for c := list.First; sorted && c != list.Last; c = c.Next {
		sorted = bySlot(c, c.Next) <= 0
	}
	if sorted {
		return
	}
	var cells []*Node
	for c := list.First; c != nil; c = c.Next {
		cells = append(cells, c)
	}
	slices.SortStableFunc(cells, bySlot)
	list.First, list.Last = cells[0], cells[len(cells)-1]
	list.First.Prev, list.Last.Next = nil, nil
	for i, c := range cells[1:] {
		c.Prev, cells[i].Next = cells[i], c
	}
}

func bySlot(a, b *Node) int { return cmp.Compare(slotOf(a), slotOf(b)) }

func slotOf(n *Node) int {
	if cell := n.ReadExtras().Cell; cell != nil {
		return cell.Slot
	}
	return 0
}
