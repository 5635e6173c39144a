package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Router shares the input out between a forest and its game.
type Router struct {
	// Intercept, if set, sees each event first, and keeps it from both the UI and the game by returning true.
	Intercept func(input.Event) bool
	// NoNavigation leaves Tab, the arrows and the pad to the game, except inside a focus scope.
	NoNavigation bool
	// Game is what the UI has left for the game in this tick.
	Game *ui.Input
	// Seat is the one that all players share: it has the nodes that no player prop gives away.
	Seat *Seat
	// KeyNames is nil while the keyboard is a US one. SetKeyNames writes it.
	KeyNames *input.KeyNames
	// Selector, if set, lets the player select text.
	Selector Selector

	forest  *tree.Forest
	scrolls *scroll.Queue
	queue   []input.Event

	// seats is by player, and pressedSeat is the one that a pointer pressed last.
	seats       []*Seat
	pressedSeat *Seat
	pads        pads
	recency     recency
	opened      []opening

	hits      hitTester
	mouse     *pointer
	fingers   []*pointer
	lastClick click
	// worldPoints holds where the mouse lay in each root that the game maps it into.
	worldPoints map[*tree.Root]worldPoint
	// hoveredControl is the one that the game last heard of.
	hoveredControl *tree.Node
}

// NewRouter returns the router of a forest. It brings nodes into view through the queue.
func NewRouter(forest *tree.Forest, scrolls *scroll.Queue) *Router {
	r := &Router{
		Game:    &ui.Input{Keys: map[string]ui.Button{}, Pad: map[ui.PadButton]ui.Button{}, Device: ui.DeviceMouse, KeyboardPlayer: 1},
		forest:  forest,
		scrolls: scrolls,
	}
	r.Seat = newSeat(r, tree.Everyone)
	r.seats = []*Seat{r.Seat}
	r.pressedSeat = r.Seat
	r.pads.router = r
	r.mouse = &pointer{router: r, id: input.Mouse}
	return r
}

// Feed queues events for the next Run.
func (r *Router) Feed(events ...input.Event) { r.queue = append(r.queue, events...) }

// Run handles a tick's input.
func (r *Router) Run() {
	ageInput(r.Game)
	for i := range r.queue {
		if r.Intercept == nil || !r.Intercept(r.queue[i]) {
			r.handle(&r.queue[i])
			r.forest.Actor = tree.Everyone
		}
	}
	r.queue = r.queue[:0]
	r.pads.holdSticks()
	for _, seat := range r.seats {
		seat.keyboard.repeat()
		seat.gamepad.repeat()
	}
	r.forest.Actor = tree.Everyone
	if r.worldPoints != nil {
		r.followWorld()
	}
	r.mouse.holdContest()
	for _, finger := range r.fingers {
		finger.holdContest()
	}
}

func (r *Router) handle(e *input.Event) {
	switch e.Kind {
	case input.Move, input.Down, input.Up:
		r.handlePointer(e)
	case input.CancelTouch:
		if finger := r.pointerFor(e); finger != nil {
			finger.abandon()
		}
	case input.Wheel:
		r.Aim()
		r.wheel(e.At)
	case input.Cancel:
		r.cancel()
	case input.LockMouse, input.UnlockMouse:
		r.lockMouse(e.Kind == input.LockMouse)
	case input.KeyDown, input.KeyUp, input.Text, input.Compose, input.Replace, input.EndTyping:
		r.Aim()
		r.handleKeyboard(e)
	default:
		r.Aim()
		r.pads.handle(e)
	}
}

func (r *Router) handleKeyboard(e *input.Event) {
	r.forest.Actor = r.Game.KeyboardPlayer
	switch seat := r.KeyboardSeat(); e.Kind {
	case input.KeyDown:
		seat.keyboard.down(e)
	case input.KeyUp:
		// The keyboard may have changed seats since the key went down.
		for _, each := range r.seats {
			each.keyboard.up(e.Code)
		}
	case input.Text:
		seat.keyboard.typeText(e.Text)
	case input.Compose:
		if typist, edits := tree.As[Typist](seat.focus.active()); edits {
			typist.Compose(e.Text, e.Selection)
		}
	case input.Replace:
		if typist, edits := tree.As[Typist](seat.focus.active()); edits {
			typist.Replace(e.Text, e.Selection)
		}
	case input.EndTyping:
		if seat.keyboard.typing() {
			seat.Blur()
		}
	}
}

func (r *Router) handlePointer(e *input.Event) {
	p := r.pointerFor(e)
	switch {
	case p == nil:
		return
	case p.isFinger():
		r.setDevice(ui.DeviceTouch)
	case e.Kind == input.Down || e.At != p.at:
		r.setDevice(ui.DeviceMouse)
	}
	if e.At != p.at || !p.present {
		p.move(e.At)
	}
	switch {
	case int(e.Button) >= len(p.buttons):
	case e.Kind == input.Down:
		p.down(e.Button)
	case e.Kind == input.Up:
		p.up(e.Button)
	}
}

// pointerFor returns nil for a finger that is not down.
func (r *Router) pointerFor(e *input.Event) *pointer {
	if e.Pointer == input.Mouse {
		return r.mouse
	}
	if at := slices.IndexFunc(r.fingers, func(f *pointer) bool { return f.id == e.Pointer }); at >= 0 {
		return r.fingers[at]
	}
	if e.Kind != input.Down {
		return nil
	}
	finger := &pointer{router: r, id: e.Pointer, at: e.At, present: true}
	r.fingers = append(r.fingers, finger)
	return finger
}

// cancel ends every press, with no click.
func (r *Router) cancel() {
	for _, seat := range r.seats {
		seat.drag.end(false)
		seat.keyboard.releaseAll()
	}
	for _, p := range r.pads.list {
		r.pads.release(p)
	}
	r.forest.Actor = tree.Everyone
	for _, p := range append([]*pointer{r.mouse}, r.fingers...) {
		p.cancel()
	}
	r.forest.Work.HoverStale = true
}

// lockMouse takes the mouse off the screen's roots, or puts it back. A press that one of them holds ends with no click.
func (r *Router) lockMouse(locked bool) {
	mouse := r.mouse
	mouse.locked = locked
	r.forest.Work.HoverStale = true
	if target := mouse.buttons[ui.MouseLeft].target; locked && target != nil && !target.Root.Offscreen() {
		mouse.abandon()
	}
}

func (r *Router) setDevice(device ui.Device) {
	if device != ui.DeviceGamepad {
		r.recency.keyboard = r.recency.next()
	}
	if r.Game.Device == device {
		return
	}
	r.Game.Device = device
	r.forest.Work.HoverStale = true
	r.Seat.focus.showRing()
}
