package scene

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/ui"
)

const doubleClickTime = 500 * time.Millisecond

// pointer is the mouse or one finger. Its positions are in the pixels of the game's screen.
type pointer struct {
	id      int
	present bool
	at, was geom.Vec
	buttons [len(ui.Input{}.Mouse)]press
	// hovered and pressed run from the target upwards.
	hovered, pressed, spare []*Node
	captor                  *Node
	// canceled says that the press has become something else, and will not click.
	canceled bool
	gestureState
}

type press struct {
	down bool
	// target is nil for a press that is the game's, unless the UI took it all the same.
	target *Node
	taken  bool
}

type click struct {
	target *Node
	at     geom.Vec
	time   time.Duration
	count  int
}

// holder returns the node that gets the pointer's moves wherever it is, or nil.
func (p *pointer) holder() *Node {
	if p.captor != nil && p.captor.active() {
		return p.captor
	}
	for _, n := range p.pressed {
		if n.active() {
			return n
		}
	}
	return nil
}

// CapturePointer sends n every move of the mouse, until its next release or a call with false.
func (n *Node) CapturePointer(on bool) {
	if p := &n.scene().mouse; on {
		p.captor = n
	} else if p.captor == n {
		p.captor = nil
	}
	n.scene().hoverStale = true
}

func (s *Scene) handlePointer(e *input.Event) {
	p := &s.mouse
	if e.Pointer != input.Mouse {
		if at := slices.IndexFunc(s.fingers, func(f *pointer) bool { return f.id == e.Pointer }); at >= 0 {
			p = s.fingers[at]
		} else if p = (&pointer{id: e.Pointer, at: e.At, present: true}); e.Kind == input.Down {
			s.fingers = append(s.fingers, p)
		} else {
			return
		}
		s.setDevice(ui.DeviceTouch)
	} else if e.Kind == input.Down || p.present && e.At != p.at {
		s.setDevice(ui.DeviceMouse)
	}
	if e.At != p.at || !p.present {
		s.movePointer(p, e.At)
	}
	switch {
	case int(e.Button) >= len(p.buttons):
	case e.Kind == input.Down && !p.buttons[e.Button].down:
		s.pointerDown(p, e.Button)
	case e.Kind == input.Up:
		s.pointerUp(p, e.Button)
	}
}

func pointOf(v geom.Vec) ui.Point { return ui.Point{X: float64(v.X), Y: float64(v.Y)} }

func (s *Scene) gameTouch(p *pointer) *ui.Touch {
	for i := range s.game.Touches {
		if touch := &s.game.Touches[i]; touch.ID == p.id && touch.Held {
			return touch
		}
	}
	return nil
}

func (s *Scene) movePointer(p *pointer, at geom.Vec) {
	if p.was = p.at; !p.present {
		p.was = at
	}
	p.at, p.present = at, true
	if p.id == input.Mouse {
		s.game.Cursor = pointOf(at)
		s.updateHover()
	} else if touch := s.gameTouch(p); touch != nil {
		touch.At = pointOf(at)
	}
	s.moveGesture(p)
	target := p.holder()
	if target == nil && len(p.hovered) > 0 {
		target = p.hovered[0]
	}
	s.emitPointer(p, target, EventMouseMove, ui.MouseLeft)
	if len(p.pressed) > 0 {
		s.emitPointer(p, target, EventDrag, ui.MouseLeft)
	}
	p.was = at
}

func (s *Scene) pointerDown(p *pointer, button ui.MouseButton) {
	target := s.HitAt(p.at)
	taken := s.dismissPortals(target) || target != nil
	if s.drag.source != nil && s.drag.pointer == nil {
		s.endDrag(false)
	}
	p.buttons[button] = press{down: true, target: target, taken: taken}
	switch {
	case taken:
	case p.id == input.Mouse:
		s.game.Mouse[button] = pressed(s.game.Mouse[button])
	default:
		s.game.Touches = append(s.game.Touches, ui.Touch{ID: p.id, At: pointOf(p.at), Button: pressed(ui.Button{})})
	}
	if button != ui.MouseLeft {
		return
	}
	p.canceled = false
	if target == nil {
		s.Blur()
		return
	}
	s.countClick(target, p)
	if s.startGesture(p, target); p.canceled || !target.active() {
		return
	}
	if control := target.nearest((*Node).focusable); control == nil || s.canFocus(control) {
		s.setFocus(control)
	}
	s.setPressed(p, target)
	s.emitPointer(p, target, EventPress, button)
	s.grabWidget(p, target)
}

func (s *Scene) countClick(target *Node, p *pointer) {
	last, count := s.lastClick, 1
	if last.target == target && s.now()-last.time <= doubleClickTime &&
		target.root.fromGame(p.at).Sub(target.root.fromGame(last.at)).Len() <= 2*p.slop() {
		count = last.count + 1
	}
	s.lastClick = click{target: target, at: p.at, time: s.now(), count: count}
}

func (s *Scene) pointerUp(p *pointer, button ui.MouseButton) {
	was := p.buttons[button]
	if !was.down {
		return
	}
	p.buttons[button] = press{}
	switch touch := s.gameTouch(p); {
	case touch != nil:
		touch.Button = released(touch.Button)
	case !was.taken && p.id == input.Mouse:
		s.game.Mouse[button] = released(s.game.Mouse[button])
	case button == ui.MouseLeft:
		s.release(p)
	case was.target != nil && button == ui.MouseRight:
		s.emitPointer(p, s.clickTarget(appendChain(nil, was.target), p), EventContextMenu, button)
	case was.target != nil:
		s.emitPointer(p, s.clickTarget(appendChain(nil, was.target), p), EventAuxClick, button)
	}
	if p.id == input.Mouse {
		s.updateHover()
	} else {
		s.fingers = slices.DeleteFunc(s.fingers, func(f *pointer) bool { return f == p })
	}
}

func (s *Scene) release(p *pointer) {
	s.endGesture(p)
	s.emitPointer(p, p.holder(), EventRelease, ui.MouseLeft)
	if target := s.clickTarget(p.pressed, p); target != nil && !p.canceled {
		s.emitPointer(p, target, EventClick, ui.MouseLeft)
		if s.lastClick.count%2 == 0 {
			s.emitPointer(p, target, EventDoubleClick, ui.MouseLeft)
		}
		target.nearest((*Node).isControl).toggle()
	}
	p.captor = nil
	s.setPressed(p, nil)
}

// cancelPress ends a press that has turned into a pan or a drag.
func (s *Scene) cancelPress(p *pointer) {
	s.emitPointer(p, p.holder(), EventRelease, ui.MouseLeft)
	p.canceled = true
	s.setPressed(p, nil)
}

// clickTarget returns the lowest node of a pressed chain that the pointer is still over. A press on a button's label
// may end on its edge, but one that leaves the button clicks nothing, not even what lies around it.
func (s *Scene) clickTarget(chain []*Node, p *pointer) *Node {
	over := s.HitAt(p.at)
	for i, n := range chain {
		if n.active() && over.nearest(func(q *Node) bool { return q == n }) != nil {
			if i > 0 && (n.kind == Portal || over.nearest((*Node).clickable) != n.nearest((*Node).clickable)) {
				return nil
			}
			return n
		}
		if n.clickable() {
			return nil
		}
	}
	return nil
}

func (n *Node) clickable() bool { return n.handlers&clickHandlers != 0 || n.isControl() }

func (s *Scene) wheel(delta geom.Vec) {
	s.setDevice(ui.DeviceMouse)
	target := s.HitAt(s.mouse.at)
	if target == nil || !s.mouse.present {
		s.game.Wheel.X += float64(delta.X)
		s.game.Wheel.Y += float64(delta.Y)
		return
	}
	if s.modifiers&input.Shift != 0 {
		delta.X, delta.Y = delta.Y, delta.X
	}
	if target = target.nearest((*Node).active); target == nil {
		return
	}
	event := Event{Kind: EventWheel, Delta: delta}
	scrollable := func(n *Node) bool { return max(n.overflow(horizontal), n.overflow(vertical)) >= layout.OverflowScroll }
	once := target.root.Native || target.nearest(scrollable) == nil
	if once && target.hears(EventWheel) {
		s.emit(target, event)
	}
	for n := target; n != nil && delta != (geom.Vec{}); n = n.above() {
		if !once && scrollable(n) {
			s.emit(n, event)
		}
		if n.kind == Field {
			delta = n.field().scroll(n, delta)
		} else {
			delta = n.nudge(delta)
		}
	}
}
