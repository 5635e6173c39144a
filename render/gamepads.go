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

// gamepad is one pad, as it was in the last tick.
type gamepad struct {
	id    ebiten.GamepadID
	info  ui.Gamepad
	sdlID string
	state padState
	// seenCentered is by axis, for a pad whose layout is guessed.
	seenCentered [2]bool
}

type padState struct {
	buttons  [ebiten.StandardGamepadButtonMax + 1]bool
	sticks   [2]geom.Vec
	triggers geom.Vec
}

func (g *gamepads) read(s *scene.Scene) {
	g.ids = ebiten.AppendGamepadIDs(g.ids[:0])
	// Ebitengine gives a new pad the id of one that has gone, which may be within one tick.
	maps.DeleteFunc(g.known, func(id ebiten.GamepadID, pad *gamepad) bool {
		gone := !slices.Contains(g.ids, id) || ebiten.GamepadSDLID(id) != pad.sdlID ||
			ebiten.IsStandardGamepadLayoutAvailable(id) == pad.info.Guessed
		if gone {
			pad.send(s, input.Event{Kind: input.PadDisconnect})
		}
		return gone
	})
	for _, id := range g.ids {
		if g.known[id] == nil {
			g.connect(s, id)
		}
		g.known[id].read(s)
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
	pad.send(s, input.Event{Kind: input.PadConnect, Info: &pad.info})
	if pad.info.Guessed {
		s.Notice(ui.Diagnostic{Severity: ui.Warning, Message: fmt.Sprintf(
			"the gamepad %q (SDL id %s) has no standard layout, so koromo guesses at its buttons; "+
				"give it one with ebiten.UpdateStandardGamepadLayoutMappings", name, pad.sdlID)})
	}
}

func (p *gamepad) send(s *scene.Scene, event input.Event) {
	event.Gamepad = int(p.id)
	s.Router.Feed(event)
}

func (p *gamepad) read(s *scene.Scene) {
	was := p.state
	if p.info.Guessed {
		p.state = p.guessedState()
	} else {
		p.state = standardState(p.id)
	}
	// The sticks come first, so that a button in the same tick acts on what they point at.
	for side, at := range p.state.sticks {
		if at != was.sticks[side] {
			p.send(s, input.Event{Kind: input.Stick, Side: input.Side(side), At: at})
		}
	}
	for button, down := range p.state.buttons {
		if down == was.buttons[button] {
			continue
		}
		event := input.Event{Kind: input.PadUp, Pad: padButtonName(ebiten.StandardGamepadButton(button))}
		if down {
			event.Kind = input.PadDown
		}
		p.send(s, event)
	}
	if p.state.triggers != was.triggers {
		p.send(s, input.Event{Kind: input.Triggers, At: p.state.triggers})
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
