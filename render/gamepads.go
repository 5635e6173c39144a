package render

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/ui"
)

// centered is how near to 0 an axis of an unknown pad must come to be taken for a stick's.
const centered = 0.2

// gamepads turns the state of Ebitengine's pads into events.
type gamepads struct {
	ids   []ebiten.GamepadID
	known map[ebiten.GamepadID]*gamepad
}

// gamepad is one pad.
type gamepad struct {
	id    ebiten.GamepadID
	info  ui.Gamepad
	sdlID string
	// state is this tick's, and last that of the tick before.
	state, last padState
	// muted says that the window had no focus in the last tick.
	muted bool
	// seenCentered is by axis, for a pad whose layout is guessed.
	seenCentered [2]bool
}

type padState struct {
	buttons  [ebiten.StandardGamepadButtonMax + 1]bool
	sticks   [2]geom.Vec
	triggers geom.Vec
}

// poll follows the pads that come and go, and reports whether anything on one has changed.
func (g *gamepads) poll(s *scene.Scene) (changed bool) {
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	// Ebitengine gives a new pad the id of one that has gone, which may be within one tick.
	maps.DeleteFunc(g.known, func(id ebiten.GamepadID, pad *gamepad) bool {
		gone := !slices.Contains(g.ids, id) || ebiten.GamepadSDLID(id) != pad.sdlID ||
			ebiten.IsStandardGamepadLayoutAvailable(id) == pad.info.Guessed
		if gone {
			s.Router.Feed(input.Event{Kind: input.PadDisconnect, Gamepad: int(id)})
		}
		return gone
	})
	for _, id := range g.ids {
		if g.known[id] == nil {
			g.connect(s, id)
		}
		changed = g.known[id].poll() || changed
	}
	return changed
}

// send gives what has changed. A system gives a pad's input to every program, so a window with no focus takes none.
func (g *gamepads) send(focused bool, feed func(input.Event)) {
	for _, id := range g.ids {
		pad := g.known[id]
		if focused {
			pad.send(feed)
		}
		pad.muted = !focused
	}
}

func (g *gamepads) connect(s *scene.Scene, id ebiten.GamepadID) {
	pad := &gamepad{id: id, sdlID: ebiten.GamepadSDLID(id)}
	name := ebiten.GamepadName(id)
	pad.info = ui.Gamepad{Name: name, Kind: input.KindOfPad(pad.sdlID, name), Guessed: !ebiten.IsStandardGamepadLayoutAvailable(id)}
	if g.known == nil {
		g.known = map[ebiten.GamepadID]*gamepad{}
	}
	g.known[id] = pad
	s.Router.Feed(input.Event{Kind: input.PadConnect, Gamepad: int(id), Info: &pad.info})
	if pad.info.Guessed {
		s.Notice(ui.Diagnostic{Severity: ui.Warning, Message: fmt.Sprintf(
			"the gamepad %q (SDL id %s) has no standard layout, so koromo guesses at its buttons; "+
				"give it one with ebiten.UpdateStandardGamepadLayoutMappings", name, pad.sdlID)})
	}
}

func (p *gamepad) poll() (changed bool) {
	p.last = p.state
	if p.info.Guessed {
		p.state = p.guessedState()
	} else {
		p.state = standardState(p.id)
	}
	return p.state != p.last
}

func (p *gamepad) send(feed func(input.Event)) {
	id, was := int(p.id), p.last
	// As the focus comes back, the sticks and triggers count from rest. A button that is down already presses nothing.
	if p.muted {
		was = padState{buttons: was.buttons}
	}
	// The sticks come first, so that a button in the same tick acts on what they point at.
	for side, at := range p.state.sticks {
		if at != was.sticks[side] {
			feed(input.Event{Kind: input.Stick, Gamepad: id, Side: input.Side(side), At: at})
		}
	}
	for button, down := range p.state.buttons {
		if down == was.buttons[button] {
			continue
		}
		event := input.Event{Kind: input.PadUp, Gamepad: id, Pad: padButtonName(ebiten.StandardGamepadButton(button))}
		if down {
			event.Kind = input.PadDown
		}
		feed(event)
	}
	if p.state.triggers != was.triggers {
		feed(input.Event{Kind: input.Triggers, Gamepad: id, At: p.state.triggers})
	}
}

func standardState(id ebiten.GamepadID) (state padState) {
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		state.buttons[button] = ebiten.IsStandardGamepadButtonPressed(id, button)
	}
	state.sticks[input.Left] = vec(
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
	state.sticks[input.Right] = vec(
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickHorizontal),
		ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisRightStickVertical))
	state.triggers = vec(
		ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomLeft),
		ebiten.StandardGamepadButtonValue(id, ebiten.StandardGamepadButtonFrontBottomRight))
	return state
}

// guessedState takes the first ten buttons in the standard layout's order, and the first two axes as the left stick.
func (p *gamepad) guessedState() (state padState) {
	for button := range ebiten.StandardGamepadButtonCenterRight + 1 {
		state.buttons[button] = ebiten.IsGamepadButtonPressed(p.id, ebiten.GamepadButton(button))
	}
	var lean [2]float64
	for axis := range lean {
		value := ebiten.GamepadAxisValue(p.id, axis)
		// A pedal or a throttle rests at one end, and would run through a menu for ever.
		p.seenCentered[axis] = p.seenCentered[axis] || -centered < value && value < centered
		if p.seenCentered[axis] {
			lean[axis] = value
		}
	}
	state.sticks[input.Left] = vec(lean[0], lean[1])
	return state
}
