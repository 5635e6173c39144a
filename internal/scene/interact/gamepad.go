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

// gamepad is the pads at one seat, which act as one: the buttons that they hold, oldest first, and the left stick.
type gamepad struct {
	seat *Seat
	held []heldButton
	// stick is the left stick, as the button of the D-pad that it leans towards.
	stick heldButton
}

type heldButton struct {
	button ui.PadButton
	hold
}

func (g *gamepad) indexOf(button ui.PadButton) int {
	return slices.IndexFunc(g.held, func(h heldButton) bool { return h.button == button })
}

// down reports whether the press is the UI's.
func (g *gamepad) down(button ui.PadButton) (taken bool) {
	if at := g.indexOf(button); at >= 0 {
		// Another pad holds the button, and this one joins in. Only its own player's hotkey tells the two apart.
		n := g.seat.hotkeyListener(namesButton(button))
		return tree.PlayerOf(n) != tree.Everyone && !g.seat.owns(n) && sendHotkey(n, namesButton(button)) || g.held[at].taken
	}
	held := heldButton{button: button, hold: g.seat.newHold()}
	held.taken = g.route(&held, false)
	g.held = append(g.held, held)
	return held.taken
}

func namesButton(button ui.PadButton) func(hotkey string) bool {
	return func(hotkey string) bool { return strings.EqualFold(hotkey, "pad:"+string(button)) }
}

func (g *gamepad) up(button ui.PadButton) {
	at := g.indexOf(button)
	if at < 0 {
		return
	}
	held := g.held[at]
	g.held = slices.Delete(g.held, at, at+1)
	g.seat.release(&held.hold)
	held.tellUp()
}

func (h *heldButton) tellUp() {
	if h.receiver.Hears(tree.EventPadUp) {
		h.receiver.Emit(tree.Event{Kind: tree.EventPadUp, Key: string(h.button)})
	}
}

func (g *gamepad) repeat() {
	if len(g.held) > 0 {
		held := &g.held[len(g.held)-1]
		if input.DirectionOf(held.button) != geom.NoDirection && g.seat.repeatDue(&held.hold, navRepeatInterval) {
			g.route(held, true)
		}
	}
	if g.seat.repeatDue(&g.stick.hold, navRepeatInterval) {
		g.stick.taken = g.routeStick(true)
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
	case !repeat && seat.hotkey(namesButton(button)):
		held.stopRepeating()
		return true
	case direction != geom.NoDirection && g.routeDirection(held, repeat):
		return true
	}
	heard := g.tell(held, repeat)
	switch {
	case button == ui.PadConfirm, button == ui.PadWest && n != nil && isDraggable(n):
		return seat.confirm(&held.hold, button == ui.PadWest) || heard
	case button == ui.PadBack:
		return seat.back() || heard
	case button == ui.PadNorth:
		return seat.askForContextMenu() || heard
	}
	return heard
}

// routeDirection navigates, unless the focused node keeps that direction for its own handlers.
func (g *gamepad) routeDirection(held *heldButton, repeat bool) (taken bool) {
	direction := input.DirectionOf(held.button)
	if held.roams || !g.seat.keepsDirection(direction) {
		return g.seat.navigate(&held.hold, direction)
	}
	heard := g.tell(held, repeat)
	g.seat.denyUnless(heard, &held.hold)
	return heard || g.seat.navigates()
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

// moveStick reports whether the lean is the UI's.
func (g *gamepad) moveStick(at geom.Vec) (taken bool) {
	was := input.DirectionOf(g.stick.button)
	direction := pointing(at, was)
	if direction != was {
		g.stick.tellUp()
		g.stick = heldButton{button: input.ButtonToward(direction), hold: g.seat.newHold()}
		if direction != geom.NoDirection {
			g.seat.use(ui.DeviceGamepad)
			g.stick.taken = g.routeStick(false)
		}
	}
	// A menu also takes the lean that comes before a step, or the hero would creep while the player browses.
	browsing := direction == geom.NoDirection && g.seat.focus.node != nil && g.seat.navigates()
	return g.stick.taken || browsing
}

// skipStick follows a lean that a node hears, so that it makes no step if that node goes while it is held.
func (g *gamepad) skipStick(at geom.Vec) {
	g.stick.tellUp()
	g.stick = heldButton{button: input.ButtonToward(pointing(at, input.DirectionOf(g.stick.button)))}
}

// adoptStick takes over a lean that began at another seat. It makes no step here, and stays the UI's or the game's.
func (g *gamepad) adoptStick(at geom.Vec, taken bool) {
	if g.stick.button != "" {
		return
	}
	g.skipStick(at)
	g.stick.taken = taken && g.stick.button != ""
	g.stick.stopRepeating()
}

func (g *gamepad) routeStick(repeat bool) (taken bool) {
	if g.seat.drag.carried() {
		g.seat.drag.carry(input.DirectionOf(g.stick.button))
		return true
	}
	n := g.seat.focus.node
	return n != nil && n.Has(tree.CapturesKeys) || g.routeDirection(&g.stick, repeat)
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
