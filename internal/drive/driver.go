// Package drive plays a UI with no display, on a virtual clock. Package uitest and koromo inspect share it.
package drive

import (
	"image"
	"math"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

// Frame is the length of a tick while the clock runs.
const Frame = time.Second / 60

// Driver gives a UI input. Each act takes ticks of no length, and leaves the UI settled.
type Driver struct {
	Bridge *reactbridge.Bridge
	Scene  *scene.Scene
	// OnTick, if set, runs in each tick where a plain game's Update would.
	OnTick func()

	mouse geom.Vec
	scale float32
}

// New returns the driver of a UI.
func New(bridge *reactbridge.Bridge) *Driver {
	s := ecs.Resource[scene.Scene](bridge.App().World())
	s.Development = true
	return &Driver{scale: 1, Bridge: bridge, Scene: s}
}

// Tick runs one step of the app, with some input.
func (d *Driver) Tick(length time.Duration, events ...input.Event) {
	d.Bridge.Settle()
	d.Scene.Router.Feed(events...)
	d.Bridge.App().BeginStep(length, ui.PhaseApply)
	if d.OnTick != nil {
		d.runGame()
	}
	d.Bridge.App().FinishStep()
	d.Bridge.Settle()
}

func (d *Driver) runGame() {
	d.Scene.Driven = true
	defer func() { d.Scene.Driven = false }()
	d.OnTick()
}

// Wait runs the clock on, a frame at a time.
func (d *Driver) Wait(duration time.Duration) {
	for duration > 0 {
		length := Frame
		// A sixtieth of a second is no whole number of nanoseconds, and the remainder should not make a tick of its own.
		if duration < Frame+time.Millisecond {
			length = duration
		}
		d.Tick(length)
		duration -= length
	}
}

// Resize gives the screen's size in logical pixels, and the device pixels in each.
func (d *Driver) Resize(width, height int, scale float64) {
	d.scale = float32(scale)
	d.Scene.SetScreen(image.Pt(int(math.Round(float64(width)*scale)), int(math.Round(float64(height)*scale))), scale)
}

// Move takes the mouse to a point of the screen.
func (d *Driver) Move(to geom.Vec) {
	d.mouse = to
	d.Tick(0, input.Event{Kind: input.Move, At: to})
}

// Button presses or releases a button of the mouse.
func (d *Driver) Button(kind input.Kind, button ui.MouseButton) {
	d.Tick(0, input.Event{Kind: kind, At: d.mouse, Button: button})
}

// Click moves the mouse, and presses and releases a button there.
func (d *Driver) Click(at geom.Vec, button ui.MouseButton) {
	d.Move(at)
	d.Button(input.Down, button)
	d.Button(input.Up, button)
}

// Wheel scrolls under the mouse.
func (d *Driver) Wheel(delta geom.Vec) { d.Tick(0, input.Event{Kind: input.Wheel, At: delta}) }

// ChordEvents returns the presses of a key and its modifiers, written as in "Shift+Tab", and their releases.
func ChordEvents(text string) (downs, ups []input.Event) {
	chord := input.ParseChord(text)
	press := func(code, key, typed string) {
		downs = append(downs, input.Event{Kind: input.KeyDown, Code: code, Key: key, Text: typed})
		ups = append([]input.Event{{Kind: input.KeyUp, Code: code}}, ups...)
	}
	for _, modifier := range []string{"Control", "Alt", "Meta", "Shift"} {
		if chord.Modifiers&input.ModifierOf(modifier) != 0 {
			press(input.CodeOf(modifier), modifier, "")
		}
	}
	code := input.CodeOf(chord.Key)
	chord.Key = input.KeyOf(chord.Key)
	if chord.Modifiers&input.Shift != 0 && input.IsCharacter(chord.Key) {
		chord.Key = strings.ToUpper(chord.Key)
	}
	if chord.Modifiers&^input.Shift == 0 && input.IsCharacter(chord.Key) {
		press(code, chord.Key, chord.Key)
	} else {
		press(code, chord.Key, "")
	}
	return downs, ups
}

// Key presses and releases a key.
func (d *Driver) Key(chord string) {
	downs, ups := ChordEvents(chord)
	d.Tick(0, downs...)
	d.Tick(0, ups...)
}

// Type types text, a character in each tick.
func (d *Driver) Type(text string) {
	for _, char := range text {
		key := string(char)
		if char == '\n' {
			key = "Enter"
		}
		downs, ups := ChordEvents(key)
		d.Tick(0, append(downs, ups...)...)
	}
}

// Pad presses and releases a button of the gamepad with an id.
func (d *Driver) Pad(id int, button ui.PadButton) {
	d.Tick(0, input.Event{Kind: input.PadDown, Gamepad: id, Pad: button})
	d.Tick(0, input.Event{Kind: input.PadUp, Gamepad: id, Pad: button})
}
