package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

// pads is the gamepads that are plugged in. It takes each one's input to its player's seat, and what that leaves to the game.
type pads struct {
	router *Router
	list   []*pad
}

// pad is one device.
type pad struct {
	// game is the game's view of it, which also says whose it is.
	game *ui.Gamepad
	// presses holds the buttons that are down, by their places.
	presses  map[ui.PadButton]padPress
	sticks   [2]stick
	triggers geom.Vec
	// stickSeat is where its sticks last acted.
	stickSeat *Seat
	// usedAt is its place in the router's recency. Plugging a pad in counts as using it.
	usedAt uint64
}

// padPress keeps the name and the seat that a button went down with, since either may change before it comes up.
type padPress struct {
	button ui.PadButton
	seat   *Seat
	taken  bool
}

func (ps *pads) handle(e *input.Event) {
	if e.Kind == input.PadDisconnect {
		ps.disconnect(e.Gamepad)
		return
	}
	p := ps.find(e.Gamepad)
	if p == nil {
		p = ps.connect(e)
	}
	ps.router.forest.Actor = p.game.Player
	switch e.Kind {
	case input.PadDown:
		ps.down(p, e.Pad)
	case input.PadUp:
		ps.up(p, e.Pad)
	case input.Stick:
		ps.moveStick(p, e.Side, e.At)
	case input.Triggers:
		p.triggers = e.At
	}
	p.showTriggers()
}

func (ps *pads) find(id int) *pad {
	if at := slices.IndexFunc(ps.list, func(p *pad) bool { return p.game.ID == id }); at >= 0 {
		return ps.list[at]
	}
	return nil
}

// connect adds the pad of an event. One that a test uses with no word of its coming is the player's of its own number.
func (ps *pads) connect(e *input.Event) *pad {
	game := &ui.Gamepad{Kind: ui.PadKindOther, Player: e.Gamepad + 1}
	if e.Kind == input.PadConnect {
		*game = *e.Info
	}
	game.ID = e.Gamepad
	game.Connected = true
	game.Buttons = map[ui.PadButton]ui.Button{}
	if game.Player == 0 {
		game.Player = ps.freePlayer()
	}
	p := &pad{game: game, presses: map[ui.PadButton]padPress{}, stickSeat: ps.router.Seat}
	// What has no known layout may be no pad at all, as some keyboards and mice pass for one.
	if !game.Guessed {
		p.usedAt = ps.router.recency.next()
	}
	ps.list = append(ps.list, p)
	ps.router.Game.Gamepads = append(ps.router.Game.Gamepads, game)
	return p
}

func (ps *pads) freePlayer() int {
	player := 1
	for slices.ContainsFunc(ps.list, func(p *pad) bool { return p.game.Player == player }) {
		player++
	}
	return player
}

func (ps *pads) disconnect(id int) {
	p := ps.find(id)
	if p == nil {
		return
	}
	ps.release(p)
	p.game.Disconnected = true
	ps.list = slices.DeleteFunc(ps.list, func(other *pad) bool { return other == p })
}

// release lets go of all that a pad holds.
func (ps *pads) release(p *pad) {
	ps.router.forest.Actor = p.game.Player
	for _, place := range input.PadButtons() {
		ps.up(p, ui.PadButton(place))
	}
	p.sticks[input.Left].at = geom.Vec{}
	p.sticks[input.Right].at = geom.Vec{}
	ps.routeSticks(p)
	p.triggers = geom.Vec{}
	p.showTriggers()
}

func (ps *pads) use(p *pad, seat *Seat) {
	p.usedAt = ps.router.recency.next()
	seat.use(ui.DeviceGamepad)
}

// nameOf returns the name of the button in a place.
func (p *pad) nameOf(place ui.PadButton) ui.PadButton {
	switch {
	case p.game.SwapConfirm && place == ui.PadConfirm:
		return ui.PadBack
	case p.game.SwapConfirm && place == ui.PadBack:
		return ui.PadConfirm
	}
	return place
}

func (ps *pads) down(p *pad, place ui.PadButton) {
	if _, isDown := p.presses[place]; isDown {
		return
	}
	press := padPress{button: p.nameOf(place), seat: ps.router.SeatFor(p.game.Player)}
	ps.use(p, press.seat)
	press.taken = press.seat.gamepad.down(press.button)
	p.presses[place] = press
	if press.taken {
		return
	}
	p.game.Buttons[press.button] = pressed(p.game.Buttons[press.button])
	if all := ps.router.Game.Pad; !all[press.button].Held {
		all[press.button] = pressed(all[press.button])
	}
}

func (ps *pads) up(p *pad, place ui.PadButton) {
	press, isDown := p.presses[place]
	if !isDown {
		return
	}
	delete(p.presses, place)
	if !ps.anyPress(func(other padPress) bool { return other.button == press.button && other.seat == press.seat }) {
		press.seat.gamepad.up(press.button)
	}
	if press.taken {
		return
	}
	p.game.Buttons[press.button] = released(p.game.Buttons[press.button])
	if !ps.anyPress(func(other padPress) bool { return other.button == press.button && !other.taken }) {
		all := ps.router.Game.Pad
		all[press.button] = released(all[press.button])
	}
}

func (ps *pads) anyPress(matches func(padPress) bool) bool {
	for _, p := range ps.list {
		for _, press := range p.presses {
			if matches(press) {
				return true
			}
		}
	}
	return false
}

// showTriggers gives the game each trigger's travel, unless the UI has taken it as a button.
func (p *pad) showTriggers() {
	travel := func(button ui.PadButton, value float32) float64 {
		if p.presses[button].taken {
			return 0
		}
		return float64(value)
	}
	p.game.LeftTrigger = travel(ui.PadLeftTrigger, p.triggers.X)
	p.game.RightTrigger = travel(ui.PadRightTrigger, p.triggers.Y)
}
