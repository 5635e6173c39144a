package virtual

import (
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// longestBox is within what layout allows. A longer list still scrolls to its end, since its range is found here.
const longestBox = 30e6

// list is the behaviour of a virtual list's content. Its lengths run from the list's start, which in rtl may be the right.
type list struct {
	tree.NoProps
	node *tree.Node
	// shape is the one that lines has been brought up to date with.
	shape tree.ListShape
	lines lines
	// length is the one that layout has been given, and overhang is how far the items' content reaches past it.
	length   float32
	overhang float64
	// carried sums how far changes before the view have moved the lines in it.
	carried float64

	view     view
	hold     hold
	aim      aim
	reported *tree.ListRange
}

// Sync follows a change of a list's shape or cells, before their boxes are linked.
func Sync(n *tree.Node) {
	if n.Extras.Behavior == nil {
		n.Extras.Behavior = &list{node: n}
	}
	tree.SortCells(n)
	n.Forest().Work.Lists.Add(n)
}

// listOf returns nil unless the node is a list that is shown in a box.
func listOf(n *tree.Node) *list {
	l, _ := tree.As[*list](n)
	if !n.Is(tree.Displayed) || n.BoxParent() == nil {
		return nil
	}
	return l
}

func (l *list) scroller() *tree.Node { return l.node.BoxParent() }

// LayoutStyle makes the content as long as all the lines.
func (l *list) LayoutStyle(own *layout.Style) *layout.Style {
	sized := *own
	if l.shape.Axis == geom.Vertical {
		sized.Height = layout.Px(l.length)
	} else {
		sized.Width = layout.Px(l.length)
	}
	return &sized
}

// Measure takes each list's new shape and the sizes of its cells, and reports whether that calls for another layout.
func Measure(forest *tree.Forest) (resized bool) {
	forest.Work.Lists.Sweep(func(n *tree.Node) bool {
		l := listOf(n)
		if l != nil && l.measure() {
			resized = true
		}
		return l != nil
	})
	return resized
}

func (l *list) measure() (resized bool) {
	if !l.hold.taken {
		l.takeHold()
	}
	axis := l.shape.Axis
	l.takeShape(l.node.Extras.List.Shape)
	if l.shape.Measured {
		l.measureCells()
	}
	l.placeCells()
	length := float32(min(l.lines.total(), longestBox))
	if length == l.length && axis == l.shape.Axis {
		return false
	}
	l.length = length
	l.node.Box.SetStyle(l.LayoutStyle(l.node.Style.Layout))
	return true
}

func (l *list) takeShape(shape tree.ListShape) {
	old := l.shape
	if shape == old {
		return
	}
	l.shape = shape
	prepended := 0
	if shape.Columns != old.Columns || shape.Size != old.Size || shape.Axis != old.Axis || shape.Measured != old.Measured {
		l.lines = newLines(shape.Size, shape.Gap)
	} else {
		prepended = lineOf(&shape, l.hold.slot) - lineOf(&old, l.hold.slot)
	}
	l.lines.gap = shape.Gap
	l.lines.resize((shape.Count+shape.Columns-1)/shape.Columns, prepended)
	if shape.Aim.Serial != old.Aim.Serial {
		l.takeAim()
	}
}

func lineOf(shape *tree.ListShape, slot int) int { return (slot - shape.First) / shape.Columns }

func hasSlot(shape *tree.ListShape, slot int) bool {
	return slot >= shape.First && slot-shape.First < shape.Count
}

// cells iterates, in order, over the mounted cells that belong to an item.
func (l *list) cells(yield func(*tree.Node, *tree.CellState) bool) {
	for c := l.node.First; c != nil; c = c.Next {
		cell := c.ReadExtras().Cell
		if cell != nil && c.Is(tree.Displayed) && hasSlot(&l.shape, cell.Slot) && !yield(c, cell) {
			return
		}
	}
}

// measureCells makes each mounted line as long as its longest cell.
func (l *list) measureCells() {
	line, longest := -1, 0.0
	for c, cell := range l.cells {
		if next := lineOf(&l.shape, cell.Slot); next != line {
			if line >= 0 {
				l.lines.set(line, longest)
			}
			line, longest = next, 0
		}
		longest = max(longest, float64(l.shape.Axis.Of(c.Box.Rect().Size())))
	}
	if line >= 0 {
		l.lines.set(line, longest)
	}
}

func (l *list) placeCells() {
	line, start, length, total := -1, 0.0, 0.0, l.lines.total()
	l.overhang = 0
	if hasSlot(&l.shape, l.hold.slot) {
		heldAt := l.lines.start(lineOf(&l.shape, l.hold.slot))
		l.carried += heldAt - l.hold.start
		l.hold.start = heldAt
	}
	for c, cell := range l.cells {
		if next := lineOf(&l.shape, cell.Slot); next != line {
			line, start, length = next, l.lines.start(next), l.lines.length(next)
		}
		if !cell.Laid || cell.Start != start {
			c.MarkPlace()
		}
		cell.Start, cell.Length, cell.Laid = start, length, true
		cell.Shift = l.shape.Axis.Vec(float32(l.sign() * start))
		cell.Drift = l.shape.Axis.Vec(float32(math.Round(start - l.carried)))
		l.overhang = max(l.overhang, start+float64(l.shape.Axis.Of(c.Box.Area().Size()))-total)
	}
}

// Place returns the box on the viewport of a child of a list, given the one that layout alone would give it.
func Place(n *tree.Node, rect geom.Rect) geom.Rect {
	l, cell := listOf(n.BoxParent()), n.ReadExtras().Cell
	if l == nil || cell == nil {
		return rect
	}
	window := l.scroller().PaddingRect()
	along := float32(l.view.lead + cell.Start - l.position())
	switch {
	case l.shape.Axis == geom.Vertical:
		rect.Y = window.Y + along
	case l.sign() > 0:
		rect.X = window.X + along
	default:
		rect.X = window.Max().X - along - rect.W
	}
	return rect
}
