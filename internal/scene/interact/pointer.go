package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// pointer is the mouse or one finger. Its positions are in the pixels of the game's screen.
type pointer struct {
	router  *Router
	id      int
	present bool
	// locked says that the game has captured the mouse's cursor.
	locked bool
	// was is where it lay before the move that is being handled.
	at, was geom.Vec
	buttons [len(ui.Input{}.Mouse)]press
	// hovered and pressed run from the target upwards. spare is scratch space for the first.
	hovered, pressed, spare []*tree.Node
	captor                  *tree.Node
	// canceled says that the press has become something else, and will not click.
	canceled bool
	// noClick says that it will not click, though it is still a press.
	noClick bool
	contest contest
}

// press is one button of a pointer.
type press struct {
	down bool
	// taken says that the press is the UI's, which it may be even with no target.
	taken  bool
	target *tree.Node
}

func (p *pointer) isFinger() bool { return p.id != input.Mouse }

// slop is how far, in logical pixels, a press may stray and still be a click.
func (p *pointer) slop() float32 {
	if p.isFinger() {
		return 8
	}
	return 4
}

// holder returns the node that gets the pointer's moves wherever it is, or nil.
func (p *pointer) holder() *tree.Node {
	if p.captor != nil && p.captor.Active() {
		return p.captor
	}
	for _, n := range p.pressed {
		if n.Active() {
			return n
		}
	}
	return nil
}

func (p *pointer) move(to geom.Vec) {
	game := p.router.Game
	p.was = p.at
	if !p.present {
		p.was = to
	}
	p.at = to
	p.router.trackInWorld(to)
	p.present = true
	if !p.isFinger() {
		game.Cursor = pointOf(to)
		p.router.updateHover()
	} else if touch := heldTouch(game, p.id); touch != nil {
		touch.At = pointOf(to)
	}
	p.moveContest()
	p.aimInRadial()
	target := p.holder()
	if target == nil && len(p.hovered) > 0 {
		target = p.hovered[0]
	}
	p.emit(target, tree.EventMouseMove, ui.MouseLeft)
	if len(p.pressed) > 0 {
		p.emit(target, tree.EventDrag, ui.MouseLeft)
	}
	p.was = to
}

func (p *pointer) down(button ui.MouseButton) {
	if p.buttons[button].down {
		return
	}
	r := p.router
	r.trackInWorld(p.at)
	target := p.hit()
	spent := p.spend(target, button)
	if spent {
		target = nil
	}
	taken := spent || target != nil
	if drag := &r.SeatOf(target).drag; drag.carried() {
		drag.end(false)
	}
	p.buttons[button] = press{down: true, target: target, taken: taken}
	switch {
	case taken:
	case p.isFinger():
		r.Game.Touches = append(r.Game.Touches, ui.Touch{ID: p.id, At: pointOf(p.at), Button: pressed(ui.Button{})})
	default:
		r.Game.Mouse[button] = pressed(r.Game.Mouse[button])
	}
	if button == ui.MouseLeft && !spent {
		p.press(target)
	}
}

// spend reports whether a press is used up before it reaches its target: by closing a layer, or by being the second
// of a double click whose first has changed what lies there.
func (p *pointer) spend(target *tree.Node, button ui.MouseButton) bool {
	if p.locked && target == nil {
		return false
	}
	if button == ui.MouseLeft && p.fallsThrough(target) {
		p.router.lastClick = click{}
		return true
	}
	if !p.router.dismissTopLayer(target) {
		return false
	}
	p.router.lastClick = click{at: p.at, time: p.router.forest.Now(), dismissed: true}
	return true
}

// press follows a finger or the left button that has come down on a target, or with nil on the game.
func (p *pointer) press(target *tree.Node) {
	p.canceled = false
	p.noClick = false
	p.clearSelection(target)
	p.router.pressRoot(target)
	if target == nil {
		p.router.lastClick = click{}
		p.router.followPress(nil)
		return
	}
	p.countClick(target)
	p.startContest(target)
	if p.canceled {
		return
	}
	if !target.Active() {
		p.deny(target)
		return
	}
	waits := p.contest.waiting != nil
	if !waits {
		p.router.followPress(target)
	}
	p.setPressed(target)
	p.emit(target, tree.EventPress, ui.MouseLeft)
	if !waits {
		p.offerToWidget()
	}
	if !p.isFinger() {
		p.startSelecting()
	}
}

// deny tells the game of a press on a disabled control. A finger there may be starting a pan, so it waits to be a tap.
func (p *pointer) deny(target *tree.Node) {
	control := target.ClosestInLayer(isClickable)
	if p.mayPanAround(control) {
		p.contest.denied = control
	} else {
		tree.Announce(control, ui.Denied)
	}
}

func (p *pointer) up(button ui.MouseButton) {
	was := p.buttons[button]
	if !was.down {
		return
	}
	p.buttons[button] = press{}
	r := p.router
	touch := heldTouch(r.Game, p.id)
	switch {
	case touch != nil:
		touch.Button = released(touch.Button)
	case !was.taken && !p.isFinger():
		r.Game.Mouse[button] = released(r.Game.Mouse[button])
	case button == ui.MouseLeft:
		p.release()
	case was.target != nil:
		p.clickOther(was.target, button)
	}
	if p.isFinger() {
		r.fingers = slices.DeleteFunc(r.fingers, func(f *pointer) bool { return f == p })
	} else {
		r.updateHover()
	}
}

func (p *pointer) release() {
	p.endContest()
	p.emit(p.holder(), tree.EventRelease, ui.MouseLeft)
	if !p.canceled && !p.noClick {
		p.click()
	}
	p.captor = nil
	p.setPressed(nil)
}

// cancelPress ends a press that has turned into a pan or a drag.
func (p *pointer) cancelPress() {
	p.emit(p.holder(), tree.EventRelease, ui.MouseLeft)
	p.canceled = true
	p.setPressed(nil)
}

// abandon ends a press with no click, and what it drags with no drop.
func (p *pointer) abandon() {
	if drag := p.router.dragBy(p); drag != nil {
		drag.end(false)
	}
	p.canceled = true
	p.up(ui.MouseLeft)
}

// cancel lifts every button with no click, and takes the pointer off the screen.
func (p *pointer) cancel() {
	for button := range p.buttons {
		p.canceled = true
		p.up(ui.MouseButton(button))
	}
	p.present = false
}

// setPressed makes a node and those above it pressed by this pointer, in place of the ones that were.
func (p *pointer) setPressed(target *tree.Node) {
	old := p.pressed
	p.pressed = appendChain(nil, target)
	for _, n := range append(old, p.pressed...) {
		p.router.showPressed(n)
	}
}

// emit queues an event with the pointer's place on n, which may be nil.
func (p *pointer) emit(n *tree.Node, kind tree.EventKind, button ui.MouseButton) {
	if n == nil || !n.Active() || !n.Root.Dialect.UnheardEvents && !n.Hears(kind) {
		return
	}
	n.Emit(tree.Event{Kind: kind, Modifiers: p.router.modifiers(), Pointer: p.dataFor(n, button)})
}

func (p *pointer) dataFor(n *tree.Node, button ui.MouseButton) tree.PointerData {
	local := n.FromPointer(p.at)
	client := n.Root.FromPointer(p.at)
	return tree.PointerData{
		Present:  true,
		Over:     n.Rect.Contains(local) && (p.present || p.isFinger()),
		ID:       p.id,
		Button:   button,
		Client:   client,
		Offset:   local.Sub(n.Rect.Min()),
		Size:     n.Rect.Size(),
		Movement: client.Sub(n.Root.FromPointer(p.was)),
	}
}
