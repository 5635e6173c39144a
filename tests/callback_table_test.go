package tests

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/render"
	"github.com/koromo-ui/koromo/ui"
)

// everyCallback is a script that makes koromo call each kind of callback. It sends each thing twice, so that another
// message or node waits behind the one whose callback runs.
const everyCallback = `
	__react_register_bridge_dispatcher((name) => console.log("store", name));
	__koromo_register_listener((name) => console.log("event", name));
	const show = (root, type, props) => __react_append_child(root, 0, __react_create_node(root, type, JSON.stringify(props)));
	export default { render(root) {
		console.log("render", root);
		for (let i = 0; root === "main" && i < 2; i++) {
			show(root, "bevy-text", { live: { source: { name: "live" } } });
			show(root, "bevy-node", { anchor: { entity: 1 }, focusable: "wrong" });
			show(root, "bevy-node", { painter: "painter", style: { width: 4, height: 4 } });
			show(root, "bevy-text", { live: { source: { name: "missing" } } });
			__react_call("handler");
			__koromo_command("", 0, "announce", '{"text":"line"}');
		}
	} };`

// The callbacks that run between passes, and those that run in the middle of one.
var (
	safeCallbacks = []string{
		"handler", "OnDiagnostic", "Console",
		"system UIInput", "system Update", "system UIApply", "system UIStyle", "system UILayout", "system UIPaint", "system Last",
	}
	midPassCallbacks = []string{"Source.Script", "Record", "store", "MarshalJSON", "rows", "live", "Locate", "Project", "painter", "view", "OnNotice", "OnNarration"}
)

// hookedGame is a game with every kind of callback. Each calls hook with its name.
type hookedGame struct {
	*koromo.UI
	t           *testing.T
	hook        func(callback string)
	screen      *ebiten.Image
	console     strings.Builder
	diagnostics []ui.Diagnostic
	// starts counts the calls of Source.Script, and startsBefore those before the method under test.
	starts, startsBefore int
	// seen is set by what a method has registered, once that is used.
	seen bool
}

type writerFunc func([]byte)

func (f writerFunc) Write(data []byte) (int, error) {
	f(data)
	return len(data), nil
}

type sourceFunc func() (engine.Script, error)

func (f sourceFunc) Script() (engine.Script, error) { return f() }

type marshalHook struct{ game *hookedGame }

func (m marshalHook) MarshalJSON() ([]byte, error) {
	m.game.hook("MarshalJSON")
	return []byte("1"), nil
}

func newHookedGame(t *testing.T, hook func(g *hookedGame, callback string)) *hookedGame {
	xvfb.NeedGame(t)
	g := &hookedGame{t: t, screen: ebiten.NewImage(32, 32), hook: func(string) {}}
	g.UI = koromo.New(koromo.Options{
		Source: sourceFunc(func() (engine.Script, error) {
			g.starts++
			g.hook("Source.Script")
			return reactbridge.Code(everyCallback).Script()
		}),
		OnDiagnostic: func(d ui.Diagnostic) {
			g.diagnostics = append(g.diagnostics, d)
			g.hook("OnDiagnostic")
		},
		Console: writerFunc(func(line []byte) {
			g.console.Write(line)
			g.hook("Console")
		}),
		OnNotice:    func(ui.Diagnostic) { g.hook("OnNotice") },
		OnNarration: func(ui.Narration) { g.hook("OnNarration") },
		Record:      writerFunc(func([]byte) { g.hook("Record") }),
		Camera: ui.Camera{
			Locate: func(uint64) (ui.WorldPoint, bool) {
				g.hook("Locate")
				return ui.WorldPoint{}, true
			},
			Project: func(ui.WorldPoint) (ui.Point, bool) {
				g.hook("Project")
				return ui.Point{}, true
			},
		},
	})
	t.Cleanup(g.Close)
	t.Cleanup(g.screen.Deallocate)
	g.register()
	g.hook = func(callback string) { hook(g, callback) }
	return g
}

func (g *hookedGame) register() {
	counter := func(callback string) func() int {
		return func() int {
			g.hook(callback)
			return 1
		}
	}
	reactbridge.Handle(g, "handler", counter("handler"))
	reactbridge.StoreFunc(g, "store", counter("store"))
	reactbridge.LiveFunc(g, "live", counter("live"))
	reactbridge.Store(g, "marshaled", &marshalHook{g})
	reactbridge.Rows(g, "rows", func(yield func(uint64, int) bool) {
		yield(1, 1)
		g.hook("rows")
		yield(2, 2)
	})
	g.SetPainter("painter", func(*ebiten.Image, render.Area) { g.hook("painter") })
	g.SetView(cmdbuf.MapView, func(_ *cmdbuf.Node, size image.Point) image.Image {
		g.hook("view")
		return image.NewRGBA(image.Rectangle{Max: size})
	})
	for _, phase := range g.App().Phases() {
		g.App().AddSystems(phase, func(*ecs.World) { g.hook("system " + string(phase)) })
	}
	must(g.t, g.AddRoot("sign", ui.RootOptions{Offscreen: true}))
	must(g.t, g.AddRoot("commands", ui.RootOptions{}))
	must(g.t, g.PushCommands("commands", commandsFor(g.t, 1, cmdbuf.MapView)))
}

func commandsFor(t *testing.T, id uint32, kind cmdbuf.Kind) []byte {
	buffer, err := cmdbuf.Append(nil, cmdbuf.Command{Op: cmdbuf.CreateNode, ID: id, Kind: kind}, cmdbuf.Command{Op: cmdbuf.SetRoot, ID: id})
	must(t, err)
	return buffer
}

func (g *hookedGame) frames(count int) {
	for range count {
		g.Update()
		g.Draw(g.screen)
		g.Settle()
	}
}

func (g *hookedGame) reported(part string) bool {
	return slices.ContainsFunc(g.diagnostics, func(d ui.Diagnostic) bool { return strings.Contains(d.Message, part) })
}

func (g *hookedGame) logged(line string) bool { return strings.Contains(g.console.String(), line+"\n") }

func (g *hookedGame) hasNode(testID ui.TestID) (found bool) {
	ecs.NewQuery1[ui.TestID](g.App().World()).Each(func(_ ecs.Entity, id *ui.TestID) { found = found || *id == testID })
	return found
}

// showsText reports whether a node that is pushed now comes to show the text.
func (g *hookedGame) showsText(props, text string) (found bool) {
	must(g.t, g.Push(frame(g.t, create(900, "bevy-text", props), attach(0, 900))))
	g.frames(1)
	ecs.NewQuery1[ui.Text](g.App().World()).Each(func(_ ecs.Entity, shown *ui.Text) { found = found || strings.Contains(fmt.Sprint(*shown), text) })
	return found
}

// finalScreen lets an image stand for the window.
type finalScreen struct {
	ebiten.FinalScreen
	image *ebiten.Image
}

func (s finalScreen) Bounds() image.Rectangle { return s.image.Bounds() }

func (s finalScreen) DrawImage(source *ebiten.Image, options *ebiten.DrawImageOptions) {
	s.image.DrawImage(source, options)
}

// method is one thing that a game can ask of a UI.
type method struct {
	call func(g *hookedGame)
	// worked is asked some frames later. Nil means that call has checked its own result, or that there is none to see.
	worked func(g *hookedGame) bool
	// refusedIn lists the callbacks in which it is refused by name.
	refusedIn []string
}

func methods() map[string]method {
	type game = *hookedGame
	seen := func(g game) bool { return g.seen }
	stored := func(g game) bool { return g.logged("store new") }
	live := func(g game) bool { return g.showsText(`{"live":{"source":{"name":"new","entity":1}}}`, "42") }
	small := func(g game) *ebiten.Image {
		picture := ebiten.NewImage(8, 8)
		g.t.Cleanup(picture.Deallocate)
		return picture
	}
	exceptPainter := slices.DeleteFunc(slices.Clone(midPassCallbacks), func(name string) bool { return name == "painter" })
	return map[string]method{
		"App":         {func(g game) { g.seen = g.App() != nil }, seen, nil},
		"Input":       {func(g game) { g.seen = g.Input() != nil }, seen, nil},
		"Events":      {func(g game) { g.seen = len(g.Events()) < 100 }, seen, nil},
		"ToScreen":    {func(g game) { g.seen = g.ToScreen("main", ui.Point{X: 1}).X > 0 }, seen, nil},
		"TypeScript":  {func(g game) { g.seen = strings.Contains(g.TypeScript(), "handler") }, seen, nil},
		"ExactLayout": {call: func(g game) { g.ExactLayout(32, 32) }},
		"KeepDrawing": {call: func(g game) { g.KeepDrawing(g.screen) }},
		"Layout":      {call: func(g game) { g.Layout(32, 32) }},
		"Running":     {call: func(g game) { g.Running() }},
		"Turns":       {call: func(g game) { g.Turns() }},
		"Buffers":     {call: func(g game) { g.Buffers() }},
		"Quit":        {call: func(g game) { g.Quit() }},

		"Settle":    {call: func(g game) { g.Settle() }, refusedIn: midPassCallbacks},
		"HeapBytes": {call: func(g game) { g.HeapBytes() }, refusedIn: midPassCallbacks},
		"Update":    {call: func(g game) { g.Update() }, refusedIn: slices.Concat(midPassCallbacks, safeCallbacks)},
		"Draw":      {call: func(g game) { g.Draw(g.screen) }, refusedIn: midPassCallbacks},
		"DrawRoot":  {call: func(g game) { g.DrawRoot("sign", small(g)) }, refusedIn: exceptPainter},
		"DrawFinalScreen": {
			call:      func(g game) { g.DrawFinalScreen(finalScreen{image: g.screen}, small(g), ebiten.GeoM{}) },
			refusedIn: midPassCallbacks,
		},
		"Run": {func(g game) { g.seen = strings.Contains(fmt.Sprint(g.Run(nil)), "Run was refused") }, seen, nil},

		"Close":   {func(g game) { g.Close() }, func(g game) bool { return !g.Running() && g.App().World().Len() == 0 }, nil},
		"Restart": {func(g game) { g.Restart() }, func(g game) bool { return g.starts == g.startsBefore+1 }, nil},
		"Evaluate": {
			func(g game) { g.Evaluate(engine.Script{Name: "more.js", Code: `console.log("evaluated")`}) },
			// Where no script runs yet, it restarts.
			func(g game) bool { return g.logged("evaluated") || g.starts == g.startsBefore+1 }, nil,
		},
		"AddRoot":    {func(g game) { must(g.t, g.AddRoot("new", ui.RootOptions{})) }, func(g game) bool { return g.logged("render new") }, nil},
		"RemoveRoot": {func(g game) { g.RemoveRoot("main") }, func(g game) bool { return g.AddRoot("main", ui.RootOptions{}) == nil }, nil},
		"Push": {
			func(g game) {
				must(g.t, g.Push(frame(g.t, create(800, "bevy-node", `{"testID":"pushed"}`), attach(0, 800), brrp.Op{Code: brrp.Commit})))
			},
			func(g game) bool { return g.hasNode("pushed") }, nil,
		},
		"PushCommands": {
			func(g game) { must(g.t, g.PushCommands("commands", commandsFor(g.t, 2, cmdbuf.View))) },
			func(g game) bool { return g.Buffers() == 2 }, nil,
		},

		"SetScaling": {
			func(g game) { g.SetScaling(ui.Scaling{Zoom: 2}) },
			func(g game) bool { return g.ToScreen("main", ui.Point{X: 1}).X == 2 }, nil,
		},
		"SetSafeArea": {
			func(g game) { g.SetSafeArea(ui.Insets{Top: 2}) },
			func(g game) bool { return g.logged("store koromo:safeArea:main") }, nil,
		},
		"SetReducedMotion":  {func(g game) { g.SetReducedMotion(true) }, func(g game) bool { return g.logged("store koromo:reducedMotion") }, nil},
		"SetNarrationWords": {func(g game) { g.SetNarrationWords(ui.NarrationWords{Percent: "{x}"}) }, func(g game) bool { return g.reported("{x}") }, nil},
		"SetRootPointer":    {call: func(g game) { g.SetRootPointer("sign", func(at ui.Point) (ui.Point, bool) { return at, true }) }},
		"FocusRoot":         {func(g game) { g.FocusRoot("sign", 0) }, func(g game) bool { return sceneOf(g.Bridge).Root("sign").TakesKeys() }, nil},
		"BlurRoot":          {call: func(g game) { g.BlurRoot("sign") }},
		"SetCamera": {func(g game) {
			g.SetCamera(ui.Camera{Locate: func(uint64) (ui.WorldPoint, bool) {
				g.seen = true
				return ui.WorldPoint{}, true
			}})
		}, seen, nil},
		"SetPainter":    {func(g game) { g.SetPainter("painter", func(*ebiten.Image, render.Area) { g.seen = true }) }, seen, nil},
		"SetShader":     {func(g game) { g.SetShader("glow", []byte(copyingShader)) }, func(g game) bool { return strings.Contains(g.TypeScript(), "glow") }, nil},
		"SetShaderFile": {func(g game) { g.SetShaderFile("glow", "glow.kage") }, func(g game) bool { return g.reported("no asset folder") }, nil},
		"SetImage":      {call: func(g game) { g.SetImage("new", small(g)) }},
		"SetView":       {call: func(g game) { g.SetView(cmdbuf.MapView, nil) }},
		"SetBundle":     {func(g game) { g.SetBundle("Glow", health{}) }, func(g game) bool { return strings.Contains(g.TypeScript(), "Glow") }, nil},

		"Preload": {call: func(g game) { reactbridge.Preload(g, "new.png").Release() }},
		"Store":   {func(g game) { reactbridge.Store(g, "new", new(1)) }, stored, nil},
		"StoreFunc": {func(g game) {
			reactbridge.StoreFunc(g, "store", func() bool {
				g.seen = true
				return true
			})
		}, seen, nil},
		"OnDemand": {func(g game) { reactbridge.OnDemand(g, "absent")() }, func(g game) bool { return g.reported("absent") }, nil},
		"Resource": {func(g game) { reactbridge.Resource[player](g, "new") }, stored, nil},
		"Query":    {func(g game) { reactbridge.Query[health](g, "new") }, stored, nil},
		"Rows":     {func(g game) { reactbridge.Rows(g, "new", func(func(uint64, int) bool) {}) }, stored, nil},
		"Live":     {func(g game) { reactbridge.Live(g, "new", new(42)) }, live, nil},
		"LiveFunc": {func(g game) { reactbridge.LiveFunc(g, "new", func() int { return 42 }) }, live, nil},
		"LiveByID": {func(g game) { reactbridge.LiveByID(g, "new", func(uint64) (int, bool) { return 42, true }) }, live, nil},
		"LiveComponent": {
			func(g game) { reactbridge.LiveComponent(g, "missing", func(h *health) float64 { return h.Points }) },
			func(g game) bool { return strings.Contains(g.TypeScript(), "missing") }, nil,
		},
		"Handle": {
			func(g game) { reactbridge.Handle(g, "new", func() { g.seen = true }) },
			func(g game) bool {
				g.Evaluate(engine.Script{Name: "more.js", Code: `__react_call("new")`})
				g.frames(1)
				return g.seen
			}, nil,
		},
		"HandleAsync": {
			func(g game) {
				reactbridge.HandleAsync(g, "new", func(ctx context.Context, _ struct{}) (any, error) {
					<-ctx.Done()
					return nil, ctx.Err()
				})
			},
			func(g game) bool {
				g.Evaluate(engine.Script{Name: "more.js", Code: `__react_call("new")`})
				g.Settle()
				return reactbridge.PendingCalls(g) == 1
			},
			nil,
		},
		"PendingCalls": {call: func(g game) { reactbridge.PendingCalls(g) }},
		"Union":        {call: func(g game) { reactbridge.Union[difficulty](g, "easy") }},
		"NewEvent":     {func(g game) { reactbridge.NewEvent[int](g, "new").Emit(1) }, func(g game) bool { return g.logged("event new") }, nil},
	}
}

func TestTheTableOfMethodsIsComplete(t *testing.T) {
	t.Parallel()
	var names []string
	for m := range reflect.TypeFor[*koromo.UI]().Methods() {
		names = append(names, m.Name)
	}
	files, err := filepath.Glob("../reactbridge/*.go")
	must(t, err)
	takesHost := regexp.MustCompile(`(?m)^func ([A-Z]\w*)(?:\[.*\])?\(host Host`)
	for _, file := range files {
		source, err := os.ReadFile(file)
		must(t, err)
		for _, match := range takesHost.FindAllSubmatch(source, -1) {
			names = append(names, string(match[1]))
		}
	}
	table := methods()
	for _, name := range names {
		if _, listed := table[name]; !listed {
			t.Errorf("%s needs a row in methods, so that it is tested from inside each callback", name)
		}
	}
}

func TestEveryMethodWorksOrIsRefusedInEveryCallback(t *testing.T) {
	for _, callback := range slices.Concat(safeCallbacks, midPassCallbacks) {
		for name, m := range methods() {
			t.Run(callback+"/"+name, func(t *testing.T) {
				called := false
				g := newHookedGame(t, func(g *hookedGame, running string) {
					if running == callback && !called {
						called = true
						g.startsBefore = g.starts
						m.call(g)
					}
				})
				g.stepUntil(&called)
				g.frames(2)
				equal(t, "refused by name", g.reported(name+" was refused"), slices.Contains(m.refusedIn, callback))
				equal(t, "a panic", g.reported("panicked"), false)
				equal(t, "a failure to settle", g.reported("did not settle"), false)
				equal(t, "the script runs", g.Running(), name != "Close")
				if m.worked != nil && !m.worked(g) {
					t.Errorf("it had no effect; the diagnostics are %v", g.diagnostics)
				}
			})
		}
	}
}

// stepUntil runs frames as a game does, with no Settle, until a callback has set the flag.
func (g *hookedGame) stepUntil(flag *bool) {
	g.t.Helper()
	for deadline := time.Now().Add(time.Minute); !*flag; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			g.t.Fatalf("the callback never ran; the diagnostics are %v", g.diagnostics)
		}
		g.Update()
		g.Draw(g.screen)
	}
}

func TestAPanicInACallbackIsADiagnostic(t *testing.T) {
	for _, callback := range slices.Concat(safeCallbacks, midPassCallbacks) {
		t.Run(callback, func(t *testing.T) {
			called := false
			g := newHookedGame(t, func(_ *hookedGame, running string) {
				if running == callback && !called {
					called = true
					panic("oh no")
				}
			})
			var escaped any
			func() {
				defer func() { escaped = recover() }()
				g.stepUntil(&called)
			}()
			if callback == "Source.Script" {
				g.Restart()
			}
			g.frames(2)
			escapes := callback == "OnDiagnostic" || strings.HasPrefix(callback, "system")
			equal(t, "the panic reached the game's loop", escaped != nil, escapes)
			withStack := func(d ui.Diagnostic) bool {
				return d.Severity == ui.Error && strings.HasSuffix(d.Message, "panicked: oh no") && strings.Contains(d.Stack, "callback_table_test.go")
			}
			equal(t, "the panic was reported", slices.ContainsFunc(g.diagnostics, withStack), !escapes)
			for _, line := range []string{"render main", "store store", "store rows", "store marshaled"} {
				equal(t, "the UI went on to "+line, g.logged(line), true)
			}
		})
	}
}

func TestEveryMethodIsHarmlessOnceClosed(t *testing.T) {
	for _, framesFirst := range []int{0, 1} {
		g := newHookedGame(t, func(*hookedGame, string) {})
		g.frames(framesFirst)
		g.Close()
		returnsError := []string{"AddRoot", "Push", "PushCommands"}
		for name, m := range methods() {
			// Run would open a window for the game's own systems.
			if name != "Run" && !slices.Contains(returnsError, name) {
				m.call(g)
				g.frames(1)
			}
		}
		for _, err := range []error{g.AddRoot("new", ui.RootOptions{}), g.Push(frame(t)), g.PushCommands("main", nil)} {
			contains(t, fmt.Sprint(err), "closed")
		}
		equal(t, "the scripts started", g.starts, framesFirst)
		equal(t, "the script runs", g.Running(), false)
		equal(t, "the entities", g.App().World().Len(), 0)
		equal(t, "Restart is refused by name", g.reported("Restart was refused"), true)
		equal(t, "Evaluate is refused by name", g.reported("Evaluate was refused"), true)
	}
}

func TestRestartInEveryCallOfACallbackHappensOnceInAStep(t *testing.T) {
	for _, callback := range append([]string{"OnDiagnostic"}, midPassCallbacks...) {
		t.Run(callback, func(t *testing.T) {
			called := false
			g := newHookedGame(t, func(g *hookedGame, running string) {
				if running == callback {
					called = true
					g.Restart()
				}
			})
			g.stepUntil(&called)
			g.frames(3)
			steps := int(ecs.Resource[ecs.Time](g.App().World()).Steps)
			if g.starts < 2 || g.starts > 1+steps || g.reported("did not settle") {
				t.Errorf("the script started %d times in %d steps; the diagnostics are %v", g.starts, steps, g.diagnostics)
			}
		})
	}
}
