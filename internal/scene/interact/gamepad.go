package interact

import (
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// The stick points once it passes stickOn, and goes on pointing that way until it falls below stickOff.
const stickOn, stickOff = 0.5, 0.35

// gamepad is the buttons that a player holds, oldest first, and the left stick.
type gamepad struct {
	seat  *Seat
	held  []heldButton
	stick heldStick
}

type heldButton struct {
	button ui.PadButton
	hold
}

// heldStick is the left stick as a direction that is held.
type heldStick struct {
	direction geom.Direction
	hold
}

func (g *gamepad) indexOf(button ui.PadButton) int {
	return slices.IndexFunc(g.held, func(h heldButton) bool { return h.button == button })
}

func (g *gamepad) down(button ui.PadButton) {
	if g.indexOf(button) >= 0 {
		return
	}
	router := g.seat.router
	router.setDevice(ui.DeviceGamepad)
	held := heldButton{button: button, hold: newHold(router.forest.Now())}
	held.taken = g.route(&held, false)
	if !held.taken {
		router.Game.Pad[button] = pressed(router.Game.Pad[button])
	}
	g.held = append(g.held, held)
}

func (g *gamepad) up(button ui.PadButton) {
	at := g.indexOf(button)
	if at < 0 {
		return
	}
	held := g.held[at]
	g.held = slices.Delete(g.held, at, at+1)
	if game := g.seat.router.Game; !held.taken {
		game.Pad[button] = released(game.Pad[button])
	}
	held.end()
	if held.receiver.Hears(tree.EventPadUp) {
		held.receiver.Emit(tree.Event{Kind: tree.EventPadUp, Key: string(button)})
	}
}

func (g *gamepad) releaseAll() {
	for len(g.held) > 0 {
		g.up(g.held[0].button)
	}
	g.stick = heldStick{}
	g.seat.router.Game.Stick = ui.Point{}
}

func (g *gamepad) repeat() {
	now := g.seat.router.forest.Now()
	if len(g.held) > 0 {
		held := &g.held[len(g.held)-1]
		if held.taken && input.DirectionOf(held.button) != geom.NoDirection && held.repeatDue(now, navRepeatInterval) {
			g.route(held, true)
		}
	}
	if g.stick.taken && g.stick.repeatDue(now, navRepeatInterval) {
		g.stick.taken = g.routeStick()
	}
}

// route gives a button to whatever wants it first, and reports whether anything did.
func (g *gamepad) route(held *heldButton, repeat bool) (taken bool) {
	seat := g.seat
	n := seat.focus.node
	button := held.button
	direction := input.DirectionOf(button)
	switch {
	case seat.drag.carried():
		seat.drag.steer(direction, button == ui.PadConfirm || button == ui.PadWest, button == ui.PadBack)
		return true
	case n != nil && n.Has(tree.CapturesKeys):
		g.tell(held, repeat)
		return true
	case !repeat && seat.hotkey(func(hotkey string) bool { return strings.EqualFold(hotkey, "pad:"+string(button)) }):
		held.stopRepeating()
		return true
	case direction != geom.NoDirection && seat.navigate(direction):
		return true
	}
	heard := g.tell(held, repeat)
	switch {
	case button == ui.PadConfirm, button == ui.PadWest && n != nil && isDraggable(n):
		return seat.confirm(&held.hold, button == ui.PadWest) || heard
	case button == ui.PadBack:
		return seat.back() || heard
	}
	return heard
}

// tell sends a button's event to the focused node, and reports whether it has a handler for buttons.
func (g *gamepad) tell(held *heldButton, repeat bool) (heard bool) {
	n := g.seat.focus.active()
	if !n.Hears(tree.EventPadDown) && !n.Hears(tree.EventPadUp) {
		return false
	}
	held.receiver = n
	n.Emit(tree.Event{Kind: tree.EventPadDown, Key: string(held.button), Repeat: repeat})
	return true
}

func (g *gamepad) moveStick(at geom.Vec) {
	router := g.seat.router
	if direction := pointing(at, g.stick.direction); direction != g.stick.direction {
		g.stick = heldStick{direction: direction, hold: newHold(router.forest.Now())}
		if direction != geom.NoDirection {
			router.setDevice(ui.DeviceGamepad)
			g.stick.taken = g.routeStick()
		}
	}
	// A menu also takes the lean that comes before a step, or the hero would creep while the player browses.
	browsing := g.stick.direction == geom.NoDirection && g.seat.focus.node != nil && g.seat.navigates()
	if g.stick.taken || browsing {
		router.Game.Stick = ui.Point{}
	} else {
		router.Game.Stick = pointOf(at)
	}
}

func (g *gamepad) routeStick() (taken bool) {
	if g.seat.drag.carried() {
		g.seat.drag.carry(g.stick.direction)
		return true
	}
	n := g.seat.focus.node
	return n != nil && n.Has(tree.CapturesKeys) || g.seat.navigate(g.stick.direction)
}

// pointing returns the direction in which a stick leans, given the one in which it did.
func pointing(at geom.Vec, was geom.Direction) geom.Direction {
	x, y := max(at.X, -at.X), max(at.Y, -at.Y)
	if lean := was.Axis().Of(at) * was.Sign(); was != geom.NoDirection && lean > stickOff && lean > max(x, y)/2 {
		return was
	}
	switch {
	case max(x, y) < stickOn:
		return geom.NoDirection
	case x > y && at.X < 0:
		return geom.Left
	case x > y:
		return geom.Right
	case at.Y < 0:
		return geom.Up
	}
	return geom.Down
}
