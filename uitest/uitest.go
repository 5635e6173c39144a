package uitest

import (
	"encoding/json"
	"path/filepath"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/render"
	"github.com/koromo-ui/koromo/ui"
)

// UI is a UI under test. Pass it to the functions of package reactbridge: its script starts when it is first used.
type UI struct {
	*reactbridge.Bridge

	t           testing.TB
	driver      *drive.Driver
	diagnostics []ui.Diagnostic
	narrated    []ui.Narration
	fingers     int
	renderer    *render.Renderer
}

// Mount bundles a TSX entry file, and plays it with the assets in the folder "assets" beside it.
func Mount(t testing.TB, entry string) *UI {
	t.Helper()
	return New(t, reactbridge.Options{Source: Bundle(t, entry)})
}

// Bundle builds an entry file as a release would, first installing its npm packages if they are missing.
func Bundle(t testing.TB, entry string) reactbridge.Source {
	t.Helper()
	if err := bundler.Install(filepath.Dir(entry), t.Output()); err != nil {
		t.Fatal(err)
	}
	source := dev.Static(entry)
	if _, err := source.Script(); err != nil {
		t.Fatal(err)
	}
	return source
}

// New plays a UI in an app of its own, on a screen of 1280x720.
func New(t testing.TB, options reactbridge.Options) *UI {
	if options.OnDiagnostic == nil {
		options.OnDiagnostic = func(ui.Diagnostic) {}
	}
	if options.OnNotice == nil {
		options.OnNotice = func(notice ui.Diagnostic) { t.Log("notice: ", notice) }
	}
	if options.Console == nil {
		options.Console = t.Output()
	}
	return Drive(t, reactbridge.New(ecs.NewApp(), options), nil)
}

// Drive plays a UI that a game has made, such as a koromo.UI, and closes it when the test ends. Each tick runs its app's
// systems. For a plain game, update, which may be nil, runs the game's Update. The UI's Update does nothing in there,
// since the test has already given the UI its input.
func Drive(t testing.TB, host interface{ App() *ecs.App }, update func()) *UI {
	bridge := reactbridge.From(host.App().World())
	u := &UI{Bridge: bridge, t: t, driver: drive.New(bridge)}
	u.driver.OnTick = update
	u.driver.Scene.Observe(func(d ui.Diagnostic) { u.diagnostics = append(u.diagnostics, d) })
	u.driver.Scene.Narrator.Listen(func(line ui.Narration) { u.narrated = append(u.narrated, line) })
	t.Cleanup(func() {
		host.App().Close()
		for _, d := range u.diagnostics {
			t.Errorf("unexpected diagnostic: %v\n%s%s", d, d.CodeFrame, d.Stack)
		}
	})
	return u
}

// World returns the world that holds the UI's entities.
func (u *UI) World() *ecs.World { return u.App().World() }

// Diagnostics takes the faults that have been reported since the last call.
func (u *UI) Diagnostics() []ui.Diagnostic {
	u.Settle()
	taken := u.diagnostics
	u.diagnostics = nil
	return taken
}

// Wait runs the clock on, in ticks of a sixtieth of a second.
func (u *UI) Wait(duration time.Duration) { u.driver.Wait(duration) }

// Ticks runs that many ticks of a sixtieth of a second.
func (u *UI) Ticks(count int) {
	for range count {
		u.driver.Tick(drive.Frame)
	}
}

// Resize gives the screen's size in logical pixels, and the device pixels in each.
func (u *UI) Resize(width, height int, scale float64) { u.driver.Resize(width, height, scale) }

// Dump returns the trees as koromo inspect prints them.
func (u *UI) Dump() string {
	u.Settle()
	data, err := json.Marshal(u.driver.Dump())
	u.must(err)
	return string(data)
}

func (u *UI) must(err error) {
	if err != nil {
		u.t.Helper()
		u.t.Fatal(err)
	}
}
