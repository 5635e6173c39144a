package uitest

import (
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

func (u *UI) point(target string) geom.Vec {
	u.t.Helper()
	at, err := u.driver.Point(target)
	u.must(err)
	return at
}

// Move takes the mouse to a target.
func (u *UI) Move(target string) {
	u.t.Helper()
	u.driver.Move(u.point(target))
}

// Down presses a button of the mouse where it is.
func (u *UI) Down(button ui.MouseButton) { u.driver.Button(input.Down, button) }

// Up releases it.
func (u *UI) Up(button ui.MouseButton) { u.driver.Button(input.Up, button) }

// Click moves the mouse to a target, and clicks its left button. A second click with no wait between is a double one.
func (u *UI) Click(target string) {
	u.t.Helper()
	u.driver.Click(u.point(target), ui.MouseLeft)
}

// Drag presses the left button on one target, and releases it on another.
func (u *UI) Drag(from, to string) {
	u.t.Helper()
	start, end := u.point(from), u.point(to)
	u.driver.Move(start)
	u.Down(ui.MouseLeft)
	u.driver.Move(start.Add(end).Mul(0.5))
	u.driver.Move(end)
	u.Up(ui.MouseLeft)
}

// Wheel scrolls under the mouse, in logical pixels. Positive is right and down.
func (u *UI) Wheel(x, y float64) { u.driver.Wheel(vec(x, y)) }

// Finger is a touch that is down.
type Finger struct {
	ui *UI
	id int
	at geom.Vec
}

// Touch puts a new finger on a target.
func (u *UI) Touch(target string) *Finger {
	u.t.Helper()
	u.fingers++
	finger := &Finger{ui: u, id: u.fingers, at: u.point(target)}
	finger.send(input.Down)
	return finger
}

// Move slides the finger to a target.
func (f *Finger) Move(target string) {
	f.ui.t.Helper()
	f.at = f.ui.point(target)
	f.send(input.Move)
}

// Lift ends the touch.
func (f *Finger) Lift() { f.send(input.Up) }

func (f *Finger) send(kind input.Kind) {
	f.ui.driver.Tick(0, input.Event{Kind: kind, Pointer: f.id, At: f.at})
}

// Key presses and releases keys, one after another, by their DOM names: "Enter", "a", "Space", "KeyW", "Shift+Tab".
func (u *UI) Key(keys ...string) {
	u.t.Helper()
	for _, key := range keys {
		u.driver.Key(u.chord(key))
	}
}

func (u *UI) chord(key string) string {
	u.t.Helper()
	chord, err := input.CheckChord(key)
	u.must(err)
	return chord
}

// KeyDown presses a key and holds it.
func (u *UI) KeyDown(key string) {
	downs, _ := drive.ChordEvents(u.chord(key))
	u.driver.Tick(0, downs...)
}

// KeyUp releases it.
func (u *UI) KeyUp(key string) {
	_, ups := drive.ChordEvents(u.chord(key))
	u.driver.Tick(0, ups...)
}

// Type types text, a key at a time.
func (u *UI) Type(text string) { u.driver.Type(text) }

// Compose shows an input method's unfinished text. An empty text ends that.
func (u *UI) Compose(text string) {
	u.driver.Tick(0, input.Event{Kind: input.Compose, Text: text, Selection: [2]int{len(text), len(text)}})
}

// Commit enters an input method's finished text.
func (u *UI) Commit(text string) { u.driver.Tick(0, input.Event{Kind: input.Text, Text: text}) }
