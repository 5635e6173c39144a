package interact

import (
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

const (
	doubleClickTime = 500 * time.Millisecond
	clickEvents     = tree.EventSet(1<<tree.EventClick | 1<<tree.EventDoubleClick)
)

// click is the latest press, and how many in a row it makes.
type click struct {
	target *tree.Node
	at     geom.Vec
	time   time.Duration
	count  int
	// clicked is the control that it has clicked, and dismissed says that it closed a layer instead.
	clicked   *tree.Node
	dismissed bool
}

// Aim says that the player has seen what is under the pointer now, so that the next press cannot be a stray second click.
func (r *Router) Aim() {
	r.lastClick.clicked = nil
	r.lastClick.dismissed = false
}

// repeatsLastClick reports whether a press now is soon and near enough to be the second of a double click.
func (p *pointer) repeatsLastClick() bool {
	last := p.router.lastClick
	forest := p.router.forest
	if len(forest.Roots) == 0 || forest.Now()-last.time > doubleClickTime {
		return false
	}
	root := forest.Roots[0]
	return root.FromGame(p.at).Sub(root.FromGame(last.at)).Len() <= 2*p.slop()
}

// fallsThrough reports whether a press is the second of a double click, on something else than the first one clicked.
// A control that was remade under its old testID counts as the same.
func (p *pointer) fallsThrough(target *tree.Node) bool {
	last := p.router.lastClick
	if last.clicked == nil && !last.dismissed || !p.repeatsLastClick() || p.router.forest.Now()-last.time == doubleClickTime {
		return false
	}
	control := target.ClosestInLayer(isClickable)
	if last.dismissed || control == nil {
		return true
	}
	remade := control.TestID() != "" && control.TestID() == last.clicked.TestID()
	// What appears inside a control is part of it, as a field is of the label that a click turns into one.
	return !remade && control.ClosestInLayer(func(n *tree.Node) bool { return n == last.clicked }) == nil
}

func (p *pointer) countClick(target *tree.Node) {
	last := p.router.lastClick
	next := click{target: target, at: p.at, time: p.router.forest.Now(), count: 1}
	if last.target == target && p.repeatsLastClick() {
		next.count = last.count + 1
	}
	p.router.lastClick = next
}

func (p *pointer) click() {
	target := p.clickTarget(p.pressed)
	if target == nil {
		return
	}
	if parts, has := tree.As[PartClicker](target.ClosestInLayer((*tree.Node).IsControl)); has && parts.ClickPart(target) {
		return
	}
	p.emit(target, tree.EventClick, ui.MouseLeft)
	if p.router.lastClick.count%2 == 0 {
		p.emit(target, tree.EventDoubleClick, ui.MouseLeft)
	}
	p.router.lastClick.clicked = target.ClosestInLayer(isClickable)
	activate(target)
}

// activate follows a click on a node, by any device: the control around it acts, and the game is told.
func activate(target *tree.Node) {
	if clicker, ok := tree.As[Clicker](target.ClosestInLayer((*tree.Node).IsControl)); ok {
		clicker.Click()
		return
	}
	control := target.ClosestInLayer(isClickable)
	switch {
	case control == nil || isGrabber(control) || control.Kind == tree.Portal:
	case tree.IsChoice(control) && !control.Has(tree.Checked):
		tree.Announce(control, ui.Changed)
	default:
		tree.Announce(control, ui.Activated)
	}
}

// clickOther follows the release of a button other than the left.
func (p *pointer) clickOther(pressed *tree.Node, button ui.MouseButton) {
	target := p.clickTarget(appendChain(nil, pressed))
	if button == ui.MouseRight {
		p.rightClick(target)
	} else {
		p.emit(target, tree.EventAuxClick, button)
	}
}

// clickTarget returns the lowest node of a pressed chain that the pointer is still over. A press on a button's label
// may end on its edge, but one that leaves the button clicks nothing, not even what lies around it.
func (p *pointer) clickTarget(chain []*tree.Node) *tree.Node {
	over := p.hit()
	for i, n := range chain {
		if n.Active() && over.ClosestInLayer(func(q *tree.Node) bool { return q == n }) != nil {
			if i > 0 && (n.Kind == tree.Portal || over.ClosestInLayer(isClickable) != n.ClosestInLayer(isClickable)) {
				return nil
			}
			return n
		}
		if isClickable(n) {
			return nil
		}
	}
	return nil
}

func isClickable(n *tree.Node) bool { return n.Handlers&clickEvents != 0 || n.IsControl() }
