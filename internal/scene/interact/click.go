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
}

func (p *pointer) countClick(target *tree.Node) {
	last := p.router.lastClick
	next := click{target: target, at: p.at, time: p.router.forest.Now(), count: 1}
	strayed := target.Root.FromGame(next.at).Sub(target.Root.FromGame(last.at)).Len()
	if last.target == target && next.time-last.time <= doubleClickTime && strayed <= 2*p.slop() {
		next.count = last.count + 1
	}
	p.router.lastClick = next
}

func (p *pointer) click() {
	target := p.clickTarget(p.pressed)
	if target == nil {
		return
	}
	p.emit(target, tree.EventClick, ui.MouseLeft)
	if p.router.lastClick.count%2 == 0 {
		p.emit(target, tree.EventDoubleClick, ui.MouseLeft)
	}
	clickControl(target.ClosestInLayer((*tree.Node).IsControl))
}

// clickControl lets a control, which may be nil, act on a click.
func clickControl(control *tree.Node) {
	if clicker, ok := tree.As[Clicker](control); ok {
		clicker.Click()
	}
}

// clickOther follows the release of a button other than the left.
func (p *pointer) clickOther(pressed *tree.Node, button ui.MouseButton) {
	kind := tree.EventAuxClick
	if button == ui.MouseRight {
		kind = tree.EventContextMenu
	}
	p.emit(p.clickTarget(appendChain(nil, pressed)), kind, button)
}

// clickTarget returns the lowest node of a pressed chain that the pointer is still over. A press on a button's label
// may end on its edge, but one that leaves the button clicks nothing, not even what lies around it.
func (p *pointer) clickTarget(chain []*tree.Node) *tree.Node {
	over := p.router.HitAt(p.at)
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
