package scene

import (
	"math"
	"slices"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

const (
	navRepeatInterval = 100 * time.Millisecond
	// The stick points once it passes stickOn, and goes on pointing that way until it falls below stickOff.
	stickOn, stickOff = 0.5, 0.35
)

type heldPad struct {
	button ui.PadButton
	hold
}

// stick is the left stick as a direction that is held.
type stick struct {
	direction Direction
	taken     bool
	repeater
}

func directionOf(button ui.PadButton) Direction {
	return Direction(max(0, slices.Index([]ui.PadButton{Up: ui.PadUp, Down: ui.PadDown, Left: ui.PadLeft, Right: ui.PadRight}, button)))
}

func (s *Scene) padDown(button ui.PadButton) {
	if slices.ContainsFunc(s.pad, func(h heldPad) bool { return h.button == button }) {
		return
	}
	s.setDevice(ui.DeviceGamepad)
	held := heldPad{button: button}
	held.start(s.now())
	if held.taken = s.routePad(&held, false); !held.taken {
		s.game.Pad[button] = pressed(s.game.Pad[button])
	}
	s.pad = append(s.pad, held)
}

func (s *Scene) padUp(button ui.PadButton) {
	at := slices.IndexFunc(s.pad, func(h heldPad) bool { return h.button == button })
	if at < 0 {
		return
	}
	held := s.pad[at]
	if s.pad = slices.Delete(s.pad, at, at+1); !held.taken {
		s.game.Pad[button] = released(s.game.Pad[button])
	}
	held.end()
	if held.told != nil && held.told.hears(EventPadUp) {
		s.emit(held.told, Event{Kind: EventPadUp, Key: string(button)})
	}
}

func (s *Scene) repeatPad() {
	if len(s.pad) > 0 {
		held := &s.pad[len(s.pad)-1]
		if held.taken && directionOf(held.button) != NoDirection && held.due(s.now(), navRepeatInterval) {
			s.routePad(held, true)
		}
	}
	if s.stick.taken && s.stick.due(s.now(), navRepeatInterval) {
		s.stick.taken = s.steer(s.stick.direction)
	}
}

// routePad is routeKey for a pad's button.
func (s *Scene) routePad(held *heldPad, repeat bool) bool {
	n, button := s.focused, held.button
	tell := func() bool {
		if n == nil || !n.active() || !n.hears(EventPadDown) && !n.hears(EventPadUp) {
			return false
		}
		held.told = n
		s.emit(n, Event{Kind: EventPadDown, Key: string(button), Repeat: repeat})
		return true
	}
	isHotkey := func(hotkey string) bool { return strings.EqualFold(hotkey, "pad:"+string(button)) }
	switch {
	case s.carrying():
		s.steerDrag(directionOf(button), button == ui.PadConfirm || button == ui.PadWest, button == ui.PadBack)
		return true
	case n != nil && n.has(CapturesKeys):
		tell()
		return true
	case !repeat && s.hotkey(isHotkey):
		held.next = never
		return true
	case directionOf(button) != NoDirection && s.navigate(directionOf(button)):
		return true
	}
	heard := tell()
	switch {
	case button == ui.PadConfirm, button == ui.PadWest && n != nil && n.draggable():
		return s.confirm(&held.hold, button == ui.PadWest) || heard
	case button == ui.PadBack:
		return s.back() || heard
	}
	return heard
}

func (s *Scene) steer(d Direction) bool {
	if s.carrying() {
		s.carry(d)
		return true
	}
	return s.focused != nil && s.focused.has(CapturesKeys) || s.navigate(d)
}

func (s *Scene) moveStick(at geom.Vec) {
	if d := pointing(at, s.stick.direction); d != s.stick.direction {
		s.stick = stick{direction: d}
		if d != NoDirection {
			s.setDevice(ui.DeviceGamepad)
			s.stick.start(s.now())
			s.stick.taken = s.steer(d)
		}
	}
	// A menu also takes the lean that comes before a step, or the hero would creep while the player browses.
	if s.game.Stick = pointOf(at); s.stick.taken || s.stick.direction == NoDirection && s.focused != nil && s.navigates() {
		s.game.Stick = ui.Point{}
	}
}

func pointing(at geom.Vec, was Direction) Direction {
	x, y := math.Abs(float64(at.X)), math.Abs(float64(at.Y))
	if lean := float64(was.axis().of(at)) * float64(was.sign()); was != NoDirection && lean > stickOff && lean > max(x, y)/2 {
		return was
	}
	switch {
	case max(x, y) < stickOn:
		return NoDirection
	case x > y && at.X < 0:
		return Left
	case x > y:
		return Right
	case at.Y < 0:
		return Up
	}
	return Down
}
