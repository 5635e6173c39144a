package cmdhost

import (
	"math"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

const (
	// slop is how far a press may stray before it is a pan.
	slop          = 8
	longPressTime = 500 * time.Millisecond
	// A swipe covers swipeLength within swipeTime.
	swipeLength = 48
	swipeTime   = 600 * time.Millisecond
	// speedWindow is how much of a gesture's past gives its velocity.
	speedWindow = 100 * time.Millisecond
)

// gestures recognizes what the pressed pointers do.
type gestures struct {
	touches []*touch
	twist   *twist
	// unclickable says that the pointer's press has become a gesture, and so is no click.
	unclickable bool
}

type touch struct {
	id int
	// press is where and when it began, and last where it is.
	press, last tree.Event
	began       time.Duration
	trail       trail
	panner      *view
	// moved is since the last frame. spent says that it was a long press or a twist, and can be nothing else.
	strayed, moved, spent bool
}

// twist is two fingers' pinch and rotation. Its trail holds the scale as x and the rotation as y.
type twist struct {
	fingers          [2]*touch
	pincher, rotator *view
	length, angle    float64
	rotation         float64
	trail            trail
}

type sample struct {
	at   geom.Vec
	time time.Duration
}

type trail []sample

// velocity adds a sample, and returns the recent change in a second.
func (t *trail) velocity(at geom.Vec, now time.Duration) geom.Vec {
	// One sample from before the window stays, so that a slow frame still has a speed.
	for len(*t) > 1 && now-(*t)[1].time >= speedWindow {
		*t = (*t)[1:]
	}
	*t = append(*t, sample{at, now})
	if first := (*t)[0]; now > first.time {
		return at.Sub(first.at).Mul(float32(1 / (now - first.time).Seconds()))
	}
	return geom.Vec{}
}

func (t *touch) translation() geom.Vec { return t.last.Pointer.Client.Sub(t.press.Pointer.Client) }

func (h *Host) touch(e *tree.Event) {
	at := slices.IndexFunc(h.touches, func(t *touch) bool { return t.id == e.Pointer.ID })
	if e.Kind == tree.EventPress {
		if at >= 0 {
			h.lift(h.touches[at], "cancel")
		}
		t := &touch{id: e.Pointer.ID, press: *e, last: *e, began: h.now, trail: trail{{time: h.now}}}
		if h.touches = append(h.touches, t); len(h.touches) == 2 {
			h.startTwist()
		}
		return
	}
	if at < 0 {
		return
	}
	t := h.touches[at]
	t.last, t.moved = *e, t.moved || e.Kind == tree.EventDrag
	if !t.strayed && t.translation().Len() > slop {
		if t.strayed = true; !t.spent {
			t.panner = h.listener(t.press.Node, "pan")
			h.pan(t, "begin")
		}
	}
	if e.Kind == tree.EventRelease {
		h.unclickable = h.swipe(t) || t.spent || t.panner != nil
		h.lift(t, "end")
	}
}

func (h *Host) pan(t *touch, state string) {
	if t.moved = false; t.panner == nil {
		return
	}
	moved := t.translation()
	speed, payload := t.trail.velocity(moved, h.now), point(t.panner.local(&t.last))
	payload["translationX"], payload["translationY"] = moved.X, moved.Y
	payload["velocityX"], payload["velocityY"], payload["state"] = speed.X, speed.Y, state
	t.panner.emit("pan", payload)
}

func (h *Host) swipe(t *touch) bool {
	moved := t.translation()
	if t.spent || moved.Len() < swipeLength || h.now-t.began > swipeTime {
		return false
	}
	quarter := int(math.Round(math.Atan2(float64(moved.Y), float64(moved.X))/(math.Pi/2))) + 2
	name := [...]string{"swipeLeft", "swipeUp", "swipeRight", "swipeDown", "swipeLeft"}[quarter]
	listener := h.listener(t.press.Node, name)
	if listener != nil {
		listener.emit(name, point(listener.local(&t.press)))
	}
	return listener != nil
}

func (h *Host) lift(t *touch, state string) {
	if h.twist != nil && slices.Contains(h.twist.fingers[:], t) {
		h.turn(state)
		h.twist = nil
	}
	h.pan(t, state)
	h.touches = slices.DeleteFunc(h.touches, func(other *touch) bool { return other == t })
}

func (h *Host) startTwist() {
	w := &twist{fingers: [2]*touch(h.touches)}
	shared := func(event string) *view {
		if v := h.listener(w.fingers[0].press.Node, event); v == h.listener(w.fingers[1].press.Node, event) {
			return v
		}
		return nil
	}
	if w.pincher, w.rotator = shared("pinch"), shared("rotate"); w.pincher == nil && w.rotator == nil {
		return
	}
	for _, t := range w.fingers {
		h.pan(t, "cancel")
		t.panner, t.spent = nil, true
	}
	w.length, w.angle = w.span()
	h.twist = w
	h.turn("begin")
}

func (w *twist) span() (length, angle float64) {
	between := w.fingers[1].last.Pointer.Client.Sub(w.fingers[0].last.Pointer.Client)
	return max(1, float64(between.Len())), math.Atan2(float64(between.Y), float64(between.X))
}

func (h *Host) turn(state string) {
	w := h.twist
	length, angle := w.span()
	w.rotation, w.angle = w.rotation+math.Remainder(angle-w.angle, 2*math.Pi), angle
	now := geom.Vec{X: float32(length / w.length), Y: float32(w.rotation)}
	speed := w.trail.velocity(now, h.now)
	if w.pincher != nil {
		w.pincher.emit("pinch", fields{"scale": now.X, "velocity": speed.X, "state": state})
	}
	if w.rotator != nil {
		w.rotator.emit("rotate", fields{"rotation": now.Y, "velocity": speed.Y, "state": state})
	}
}

// followTouches sends one move for all of a frame's, and notices what time or the tree has done to a press.
func (h *Host) followTouches() {
	h.unclickable = false
	if w := h.twist; w != nil && (w.fingers[0].moved || w.fingers[1].moved) {
		h.turn("move")
	}
	for _, t := range slices.Backward(h.touches) {
		switch {
		// A node that has gone, or lost its listeners, hears of no release.
		case !t.press.Node.Shown() || t.press.Node.StyleState()&style.Pressed == 0:
			h.lift(t, "cancel")
		case t.moved:
			h.pan(t, "move")
		case !t.strayed && !t.spent && h.now-t.began >= longPressTime:
			if listener := h.listener(t.press.Node, "longPress"); listener != nil {
				t.spent = true
				listener.emit("longPress", point(listener.local(&t.press)))
			}
		}
	}
}
