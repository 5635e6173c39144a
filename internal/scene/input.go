package scene

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

type inputState struct {
	// Intercept, if set, sees each event first, and keeps it from both the UI and the game by returning true.
	Intercept func(input.Event) bool

	queue []input.Event
	game  *ui.Input

	mouse      pointer
	fingers    []*pointer
	hoverStale bool
	lastClick  click
	drag       drag

	keys      []heldKey
	modifiers input.Modifiers
	pad       []heldPad
	stick     stick
}

func (s *Scene) initInput() {
	s.game = &ui.Input{Keys: map[string]ui.Button{}, Pad: map[ui.PadButton]ui.Button{}, Device: ui.DeviceMouse}
	ecs.SetResource(s.world, s.game)
}

// Input returns what the UI has left for the game.
func (s *Scene) Input() *ui.Input { return s.game }

// Feed queues events for the next input pass.
func (s *Scene) Feed(events ...input.Event) { s.queue = append(s.queue, events...) }

func (s *Scene) runInput() {
	s.ageInput()
	for i := range s.queue {
		if s.Intercept == nil || !s.Intercept(s.queue[i]) {
			s.handle(&s.queue[i])
		}
	}
	s.queue = s.queue[:0]
	s.repeatKey()
	s.repeatPad()
	s.holdGesture(&s.mouse)
	for _, finger := range s.fingers {
		s.holdGesture(finger)
	}
}

func (s *Scene) handle(e *input.Event) {
	switch e.Kind {
	case input.Move, input.Down, input.Up:
		s.handlePointer(e)
	case input.Wheel:
		s.wheel(e.At)
	case input.KeyDown:
		s.keyDown(e)
	case input.KeyUp:
		s.keyUp(e.Code)
	case input.Text:
		s.typeText(e.Text)
	case input.Compose:
		if n := s.focused; n != nil && n.kind == Field && n.active() {
			n.field().compose(n, e.Text, e.Selection)
		}
	case input.PadDown:
		s.padDown(e.Pad)
	case input.PadUp:
		s.padUp(e.Pad)
	case input.Stick:
		s.moveStick(e.At)
	case input.Cancel:
		s.cancelInput()
	}
}

// ageInput ends what lasts for one tick.
func (s *Scene) ageInput() {
	g := s.game
	ageButtons(g.Keys)
	ageButtons(g.Pad)
	for i := range g.Mouse {
		g.Mouse[i] = ui.Button{Held: g.Mouse[i].Held}
	}
	g.Touches = slices.DeleteFunc(g.Touches, func(t ui.Touch) bool { return !t.Held })
	for i := range g.Touches {
		g.Touches[i].Pressed = false
	}
	g.Wheel = ui.Point{}
}

func ageButtons[K comparable](buttons map[K]ui.Button) {
	for name, button := range buttons {
		if button.Held {
			buttons[name] = ui.Button{Held: true}
		} else {
			delete(buttons, name)
		}
	}
}

func pressed(b ui.Button) ui.Button {
	return ui.Button{Pressed: true, Held: true, Released: b.Released}
}

func released(b ui.Button) ui.Button { return ui.Button{Pressed: b.Pressed, Released: true} }

func (s *Scene) setDevice(device ui.Device) {
	if s.game.Device != device {
		s.game.Device, s.hoverStale = device, true
		s.showRing()
	}
}

func (s *Scene) cancelInput() {
	s.endDrag(false)
	for len(s.keys) > 0 {
		s.keyUp(s.keys[0].code)
	}
	for len(s.pad) > 0 {
		s.padUp(s.pad[0].button)
	}
	s.stick, s.game.Stick = stick{}, ui.Point{}
	for _, p := range append([]*pointer{&s.mouse}, s.fingers...) {
		for button := range p.buttons {
			p.canceled = true
			s.pointerUp(p, ui.MouseButton(button))
		}
		p.present = false
	}
	s.hoverStale = true
}

// repeater times the repeats of something that is held.
type repeater struct{ next time.Duration }

const repeatDelay = 450 * time.Millisecond

func (r *repeater) start(now time.Duration) { r.next = now + repeatDelay }

func (r *repeater) due(now, interval time.Duration) bool {
	if now < r.next {
		return false
	}
	r.next = max(r.next+interval, now+1)
	return true
}

// listen lists a node that may hear keys without having the focus.
func (n *Node) listen() {
	if n.listens() {
		n.scene().listeners.add(n)
	}
}

func (n *Node) listens() bool {
	return n.is(displayed) && n.Alive() && (n.handlers.has(EventBack) || len(n.rare().hotkeys) > 0)
}

// listener returns the listening node, shown last, that matches.
func (s *Scene) listener(matches func(*Node) bool) *Node {
	for _, n := range slices.Backward(s.listeners.nodes) {
		if n.listens() && n.active() && s.inScope(n) && !n.root.Offscreen() && matches(n) {
			return n
		}
	}
	return nil
}

// hotkey sends the first hotkey that matches, and reports whether there was one.
func (s *Scene) hotkey(matches func(hotkey string) bool) bool {
	n := s.listener(func(n *Node) bool { return slices.ContainsFunc(n.rare().hotkeys, matches) })
	if n != nil {
		hotkeys := n.extras.hotkeys
		s.emit(n, Event{Kind: EventHotkey, Key: hotkeys[slices.IndexFunc(hotkeys, matches)]})
	}
	return n != nil
}

// back sends Escape or a pad's back button from the focus upwards, or with none to the newest node that wants it.
func (s *Scene) back() bool {
	target := s.focused
	if target == nil || !target.hears(EventBack) {
		if target = s.listener(func(n *Node) bool { return n.handlers.has(EventBack) }); target == nil {
			target = s.scope()
		}
	}
	return target != nil && target.hears(EventBack) && s.emit(target, Event{Kind: EventBack})
}
