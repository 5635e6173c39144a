package devtools

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

const (
	refreshInterval = 250 * time.Millisecond
	// mostSiblings bounds the rows that one level of the tree shows on each side of the chosen node.
	mostSiblings = 4
	panelWidth   = 360
)

// inspector follows the node under the mouse until a click pins one.
type inspector struct {
	view
	clock  *ecs.Time
	open   bool
	chosen *tree.Node
	pinned bool

	marks, panel, tree, details, timings *tree.Node
	rows                                 map[*tree.Node]*tree.Node
	shown                                *tree.Node
	shownRect                            geom.Rect
	shownTree                            string
	onLeft                               bool

	refreshedAt   time.Duration
	refreshedStep uint64
}

// point takes the pointer from the game's UI, and leaves the panel its hover and scrolling.
func (in *inspector) point(e input.Event) bool {
	if in.root == nil || e.Kind != input.Move && e.Kind != input.Down {
		return false
	}
	if over := in.scene.Router.HitAt(e.At); over != nil && over.Root == in.root {
		if row := in.rows[over]; row != nil && e.Kind == input.Down {
			in.chosen, in.pinned = row, true
		}
		return false
	}
	if picked := in.scene.Router.Pick(e.At); e.Kind == input.Down {
		in.chosen, in.pinned = picked, picked != nil && (!in.pinned || picked != in.chosen)
	} else if !in.pinned {
		in.chosen = picked
	}
	return e.Kind == input.Down
}

func (in *inspector) update() {
	if !in.open {
		in.hide()
		in.scene.Spent, in.chosen, in.pinned = nil, nil, false
		return
	}
	var rect geom.Rect
	if in.chosen != nil && in.chosen.Alive() {
		rect = in.chosen.Bounds()
	} else {
		in.chosen, in.pinned = nil, false
	}
	// The panel gets out of the way of a pinned node.
	onLeft := in.pinned && in.root != nil && rect.X > in.root.Viewport.Size.X-panelWidth
	fresh := in.root == nil || onLeft != in.onLeft
	if fresh {
		in.onLeft = onLeft
		in.build()
	}
	due := in.clock.Elapsed-in.refreshedAt >= refreshInterval
	if due {
		in.showTimings()
	}
	if fresh || due || in.chosen != in.shown || rect != in.shownRect {
		in.shown, in.shownRect = in.chosen, rect
		in.showNode()
	}
}

func (in *inspector) build() {
	in.hide()
	side := "right"
	if in.onLeft {
		side = "left"
	}
	in.marks = in.box(in.show(), `{"position":"absolute","inset":0,"pointerEvents":"none"}`)
	in.panel = in.box(in.show(), fmt.Sprintf(`{"position":"absolute",%q:0,"top":0,"bottom":0,"width":%d,"maxWidth":"50%%",
		"overflowY":"auto","flexDirection":"column","gap":12,"padding":12,"background":"#10141c",
		"fontFamily":"Go Mono","fontSize":12,"lineHeight":1.35,"color":"#d6dcea"}`, side, panelWidth))
	in.text(in.panel, `{"color":"#8590a8","flexShrink":0}`, "Click to pin a node. F12 closes this.")
	in.timings = in.text(in.panel, `{"color":"#9fe0b4","flexShrink":0}`, "")
	in.tree = in.box(in.panel, `{"flexDirection":"column","flexShrink":0}`)
	in.details = in.text(in.panel, `{"flexShrink":0,"lineBreak":"break-word"}`, "")
	in.shownTree, in.scene.Spent = "", map[string]time.Duration{}
	in.refreshedAt, in.refreshedStep = in.clock.Elapsed, in.clock.Steps
}

func (in *inspector) showTimings() {
	steps := float64(in.clock.Steps - in.refreshedStep)
	text := fmt.Sprintf("%d nodes; ms a tick, this panel included:", in.scene.Len())
	for i, phase := range []string{"Input", "Apply", "Style", "Layout", "Paint", "Draw"} {
		separator := "  "
		if i%3 == 0 {
			separator = "\n"
		}
		text += fmt.Sprintf("%s%-6s %5.2f", separator, phase, in.scene.Spent[phase].Seconds()*1000/steps)
	}
	setText(in.timings, text)
	clear(in.scene.Spent)
	in.refreshedAt, in.refreshedStep = in.clock.Elapsed, in.clock.Steps
}

func (in *inspector) showNode() {
	if in.details == nil {
		in.scene.Report(ui.Diagnostic{Message: "the inspector has no room within Limits.Nodes"})
		return
	}
	in.showTree()
	in.marks.Clear()
	if in.chosen == nil || in.chosen.Style == nil {
		setText(in.details, "")
		return
	}
	setText(in.details, describe(in.chosen))
	box := in.chosen.Box.Box()
	outer := in.shownRect.Inset(geom.Sides[float32]{Top: -box.Margin.Top, Right: -box.Margin.Right, Bottom: -box.Margin.Bottom, Left: -box.Margin.Left})
	in.mark(outer, box.Margin, "#f6b26b88", "transparent")
	in.mark(in.shownRect, box.Border, "#ffe59988", "transparent")
	in.mark(in.shownRect.Inset(box.Border), box.Padding, "#93c47d88", "#6fa8dc55")
}

func (in *inspector) mark(rect geom.Rect, ring geom.Sides[float32], ringColor, fill string) {
	in.box(in.marks, fmt.Sprintf(`{"position":"absolute","left":%v,"top":%v,"width":%v,"height":%v,"borderWidth":"%v %v %v %v",
		"borderColor":%q,"backgroundColor":%q}`, rect.X, rect.Y, rect.W, rect.H, ring.Top, ring.Right, ring.Bottom, ring.Left, ringColor, fill))
}

type treeRow struct {
	node  *tree.Node
	label string
}

// showTree opens the way to the chosen node, and that node itself.
func (in *inspector) showTree() {
	var path []*tree.Node
	for n := in.chosen; n != nil; n = n.Parent {
		path = append(path, n)
	}
	var rows []treeRow
	for _, root := range in.scene.Roots {
		if !root.OnTop {
			rows = appendRows(append(rows, treeRow{label: "root " + root.ID}), root.Container, path, 1)
		}
	}
	key := fmt.Sprintf("%p %v", in.chosen, rows)
	if key == in.shownTree {
		return
	}
	in.tree.Clear()
	in.shownTree, in.rows = key, map[*tree.Node]*tree.Node{}
	for _, row := range rows {
		look := `{"numberOfLines":1,"hover":{"backgroundColor":"#ffffff18"}}`
		if row.node != nil && row.node == in.chosen {
			look = `{"numberOfLines":1,"backgroundColor":"#2d5fa8","color":"white"}`
		}
		in.rows[in.text(in.tree, look, row.label)] = row.node
	}
}

func appendRows(rows []treeRow, parent *tree.Node, path []*tree.Node, depth int) []treeRow {
	children := slices.Collect(parent.Children())
	middle := max(0, slices.IndexFunc(children, func(n *tree.Node) bool { return slices.Contains(path, n) }))
	from, to := max(0, middle-mostSiblings), min(len(children), middle+mostSiblings+1)
	indent := strings.Repeat(" ", min(depth, 16))
	for _, n := range children[from:to] {
		label := indent + strings.TrimPrefix(strings.TrimPrefix(n.Name(), "bevy-"), "koromo-")
		if text, isText := tree.TextOf(n); isText && n.IsText() {
			label += fmt.Sprintf(" %.24q", text)
		}
		if rows = append(rows, treeRow{n, label}); slices.Contains(path, n) {
			rows = appendRows(rows, n, path, depth+1)
		}
	}
	if hidden := len(children) - (to - from); hidden > 0 {
		rows = append(rows, treeRow{label: fmt.Sprintf("%s… %d more", indent, hidden)})
	}
	return rows
}
