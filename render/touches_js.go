package render

import (
	"slices"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/input"
)

// touches takes the page's own events. Ebitengine lists only the fingers that are down as a frame starts, and so misses
// a tap that is shorter than one. Nor does it hear of a touch that the system has taken over.
type touches struct {
	page  *page
	queue []input.Event
	// down holds the fingers that the router has been given.
	down map[int]bool
	// readAt is Ebitengine's tick at the last read.
	readAt int64
}

func newTouches(p *page) *touches {
	t := &touches{page: p, down: map[int]bool{}}
	for name, kind := range map[string]input.Kind{
		"touchstart": input.Down, "touchmove": input.Move, "touchend": input.Up, "touchcancel": input.CancelTouch,
	} {
		p.listen(name, func(event js.Value) { t.record(kind, event) })
	}
	return t
}

func (t *touches) record(kind input.Kind, event js.Value) {
	// A game that has stopped updating its UI must not find old taps waiting when it starts again.
	unread := ebiten.Tick() > t.readAt+1
	changed := event.Get("changedTouches")
	for i := range changed.Length() {
		touch := changed.Index(i)
		e := input.Event{
			Kind: kind, Pointer: fingerOf(ebiten.TouchID(touch.Get("identifier").Int())),
			At: t.page.toScreen(touch.Get("clientX").Float(), touch.Get("clientY").Float()),
		}
		switch last := t.lastOf(e.Pointer); {
		case kind == input.Move && last != nil && last.Kind == input.Move:
			last.At = e.At
		case !unread:
			t.queue = append(t.queue, e)
		case kind != input.Down && kind != input.Move && (last != nil || t.down[e.Pointer]):
			t.queue = slices.DeleteFunc(t.queue, func(old input.Event) bool { return old.Pointer == e.Pointer })
			e.Kind = input.CancelTouch
			t.queue = append(t.queue, e)
		}
	}
}

// lastOf returns a finger's latest event in the queue, or nil.
func (t *touches) lastOf(finger int) *input.Event {
	for i := len(t.queue) - 1; i >= 0; i-- {
		if t.queue[i].Pointer == finger {
			return &t.queue[i]
		}
	}
	return nil
}

func (t *touches) pressing() bool { return len(t.down) > 0 }

// read holds a tap within one tick for that tick, as Ebitengine does a click. What came after it waits too.
func (t *touches) read(feed func(input.Event)) {
	t.readAt = ebiten.Tick()
	var fresh []int
	for len(t.queue) > 0 {
		e := t.queue[0]
		switch e.Kind {
		case input.Down:
			fresh = append(fresh, e.Pointer)
			t.down[e.Pointer] = true
		case input.Up, input.CancelTouch:
			if slices.Contains(fresh, e.Pointer) {
				return
			}
			delete(t.down, e.Pointer)
		}
		t.queue = t.queue[1:]
		feed(e)
	}
}
