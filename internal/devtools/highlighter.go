package devtools

import (
	"fmt"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

const (
	mostMarks      = 1000
	highlightColor = "#6fa8dc88"
)

// mark names a node that React DevTools wants shown. One with a colour gets a frame, and one without is filled.
type mark struct {
	Root  string `json:"root"`
	ID    uint64 `json:"id"`
	Color string `json:"color,omitempty"`
}

type placedMark struct {
	rect  geom.Rect
	color string
}

// highlighter draws React DevTools' marks over their nodes, and lets the mouse pick a node for it.
type highlighter struct {
	view
	// chosen are the nodes of the component under DevTools' pointer, and traced those that have just rendered.
	chosen, traced []mark
	picking        bool
	onPick         func(mark)

	shown []placedMark
}

func (h *highlighter) reset() { h.chosen, h.traced, h.picking = nil, nil, false }

// point takes the pointer while a node is being picked.
func (h *highlighter) point(e input.Event) bool {
	if !h.picking || e.Kind != input.Move && e.Kind != input.Down {
		return false
	}
	n := h.scene.Router.Pick(e.At)
	if n != nil && n.Kind == tree.BareText {
		n = n.Parent
	}
	h.chosen = nil
	switch {
	case n == nil:
	case e.Kind == input.Move:
		h.chosen = []mark{{Root: n.Root.ID, ID: n.ID}}
	default:
		h.picking = false
		h.onPick(mark{Root: n.Root.ID, ID: n.ID})
	}
	return e.Kind == input.Down
}

// update follows the nodes, which may move or go while they are marked.
func (h *highlighter) update() {
	var placed []placedMark
	for _, m := range slices.Concat(h.chosen, h.traced) {
		if rect, shown := h.place(m); shown && len(placed) < mostMarks {
			placed = append(placed, placedMark{rect, m.Color})
		}
	}
	if slices.Equal(placed, h.shown) {
		return
	}
	h.shown = placed
	h.hide()
	for _, p := range placed {
		look := fmt.Sprintf(`"backgroundColor":%q`, highlightColor)
		if p.color != "" {
			look = fmt.Sprintf(`"borderWidth":2,"borderColor":%q`, p.color)
		}
		h.box(h.show(), fmt.Sprintf(`{"position":"absolute","pointerEvents":"none","left":%v,"top":%v,"width":%v,"height":%v,%s}`,
			p.rect.X, p.rect.Y, p.rect.W, p.rect.H, look))
	}
}

// place finds a mark's node on the screen. Only the game knows where an offscreen root is drawn.
func (h *highlighter) place(m mark) (rect geom.Rect, shown bool) {
	root := h.scene.Root(m.Root)
	if root == nil || root.Offscreen() {
		return rect, false
	}
	n := root.Node(m.ID)
	if n == nil || !n.Shown() {
		return rect, false
	}
	return n.Bounds(), true
}
