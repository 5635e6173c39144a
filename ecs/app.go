package ecs

import (
	"fmt"
	"reflect"
	"slices"
	"time"
)

// System is one piece of a game's logic. Make its queries and readers once, outside it, and close over them.
type System func(*World)

// Phase names a group of systems. Phases run in order, and a phase's systems in the order they were added, unless
// [App.Schedule] asks for another.
type Phase string

// The phases that every App starts with. Startup systems run once, at the start of the next step.
const (
	Startup    Phase = "Startup"
	PreUpdate  Phase = "PreUpdate"
	Update     Phase = "Update"
	PostUpdate Phase = "PostUpdate"
	Last       Phase = "Last"
)

// Time is the resource that holds an App's clock. It advances only by the steps that it is given.
type Time struct {
	Delta, Elapsed time.Duration
	// Steps counts the steps begun, this one included.
	Steps uint64
}

// Plugin adds one feature's resources, phases and systems to an App.
type Plugin interface{ Build(*App) }

// PluginFunc makes a function a [Plugin].
type PluginFunc func(*App)

// Build calls f.
func (f PluginFunc) Build(app *App) { f(app) }

// App is a world and a schedule of systems. It knows no window: whoever owns it calls [App.Step].
type App struct {
	world    *World
	clock    Time
	phases   []*phase
	next     int // the phase at which an unfinished step goes on
	stepping bool
	plugins  []reflect.Type
	closers  []func()
	// postponers are the functions given to PostponeClose.
	postponers []func() bool
	// depth counts the systems that are running: more than one if a system has called RunPhase.
	depth int
	// occasional holds the phases that have no place among the others: FixedUpdate, and those of OnEnter and OnExit.
	occasional map[Phase]*phase
	// fixedUpdate is one of those, which each step asks for.
	fixedUpdate *phase
	fixed       FixedTime
	states      []stateMachine
}

// NewApp returns an app with an empty world, the standard phases and the resources [Time] and [FixedTime].
func NewApp() *App {
	fixedUpdate := &phase{name: FixedUpdate}
	app := &App{
		world:       NewWorld(),
		occasional:  map[Phase]*phase{FixedUpdate: fixedUpdate},
		fixedUpdate: fixedUpdate,
		fixed:       FixedTime{Timestep: time.Second / 60, MaxDelta: time.Second / 4},
	}
	for _, name := range []Phase{Startup, PreUpdate, Update, PostUpdate, Last} {
		app.phases = append(app.phases, &phase{name: name})
	}
	SetResource(app.world, &app.clock)
	SetResource(app.world, &app.fixed)
	return app
}

// World returns the app's world.
func (a *App) World() *World { return a.world }

// AddPlugins builds each plugin now. It panics if one of the same type, other than [PluginFunc], was added before.
func (a *App) AddPlugins(plugins ...Plugin) *App {
	for _, plugin := range plugins {
		if typ := reflect.TypeOf(plugin); typ != reflect.TypeFor[PluginFunc]() {
			if slices.Contains(a.plugins, typ) {
				panic(fmt.Sprintf("ecs: the plugin %v was added twice", typ))
			}
			a.plugins = append(a.plugins, typ)
		}
		plugin.Build(a)
	}
	return a
}

// AddSystems appends systems to a phase. It panics if the app has no such phase.
func (a *App) AddSystems(name Phase, systems ...System) *App {
	a.Schedule(name, systems...)
	return a
}

// AddPhaseBefore adds a phase just ahead of another. It panics if the name is taken, or during a step.
func (a *App) AddPhaseBefore(name, existing Phase) *App { return a.insert(a.indexOf(existing), name) }

// AddPhaseAfter adds a phase just behind another. It panics if the name is taken, or during a step.
func (a *App) AddPhaseAfter(name, existing Phase) *App { return a.insert(a.indexOf(existing)+1, name) }

func (a *App) insert(index int, name Phase) *App {
	if slices.Contains(a.Phases(), name) {
		panic(fmt.Sprintf("ecs: the phase %q was added twice", name))
	}
	if a.stepping {
		panic(fmt.Sprintf("ecs: the phase %q was added during a step", name))
	}
	a.phases = slices.Insert(a.phases, index, &phase{name: name})
	return a
}

// Phases lists the phases that run once in a step, in order. [FixedUpdate], [OnEnter] and [OnExit] are not among them.
func (a *App) Phases() []Phase {
	names := make([]Phase, len(a.phases))
	for i, p := range a.phases {
		names[i] = p.name
	}
	return names
}

// phase finds any phase. One that the game has added comes first, even if it is named "FixedUpdate".
func (a *App) phase(name Phase) *phase {
	for _, p := range a.phases {
		if p.name == name {
			return p
		}
	}
	if a.occasional[name] == nil && a.isStatePhase(name) {
		a.occasional[name] = &phase{name: name}
	}
	if p := a.occasional[name]; p != nil {
		return p
	}
	panic(a.noSuchPhase(name))
}

func (a *App) noSuchPhase(name Phase) string {
	return fmt.Sprintf("ecs: no phase is named %q; the phases are %q", name, a.Phases())
}

func (a *App) indexOf(name Phase) int {
	for i, p := range a.phases {
		if p.name == name {
			return i
		}
	}
	panic(a.noSuchPhase(name))
}

// Step advances the clock by delta and runs every phase once.
func (a *App) Step(delta time.Duration) {
	a.BeginStep(delta, a.phases[0].name)
	a.FinishStep()
}

// BeginStep advances the clock and runs the phases that come before the named one, so that code outside the app can
// take its turn. It first finishes a step that was left open.
func (a *App) BeginStep(delta time.Duration, before Phase) {
	a.FinishStep()
	a.clock = Time{Delta: delta, Elapsed: a.clock.Elapsed + delta, Steps: a.clock.Steps + 1}
	a.stepping, a.next = true, 0
	a.runUpTo(a.indexOf(before))
}

// FinishStep runs the phases that [App.BeginStep] left. With no step open it does nothing.
func (a *App) FinishStep() {
	if a.stepping {
		a.runUpTo(len(a.phases))
		a.stepping = false
		a.world.commands.Apply()
		if !a.holdEvents() {
			a.world.EndStep()
		}
	}
}

func (a *App) runUpTo(end int) {
	for a.next < end {
		p := a.phases[a.next]
		a.next++
		a.applyTransitions()
		if p.name == Update {
			a.runFixedSteps()
		}
		a.run(p)
		a.applyTransitions()
	}
}

// RunPhase runs one phase's systems now, apart from any step. The clock stands still, and the systems see a
// [Time.Delta] of zero. A system may call RunPhase, and is not run again from inside itself. Unless a system has
// called it, a change of [State] that is waiting takes effect.
// It panics if the app has no such phase.
func (a *App) RunPhase(name Phase) {
	p := a.phase(name)
	delta := a.clock.Delta
	a.clock.Delta = 0
	defer func() { a.clock.Delta = delta }()
	a.applyTransitions()
	a.run(p)
	a.applyTransitions()
}

// InSystem reports whether one of the app's systems is running.
func (a *App) InSystem() bool { return a.depth > 0 }

// OnClose registers a function that releases what a plugin holds.
func (a *App) OnClose(release func()) { a.closers = append(a.closers, release) }

// PostponeClose is for a plugin that calls the game's code at times when it cannot be released. [App.Close] first
// calls postpone, and does nothing if that returns true. The plugin must then call Close itself, once it is safe.
func (a *App) PostponeClose(postpone func() bool) { a.postponers = append(a.postponers, postpone) }

// Close calls the functions given to [App.OnClose], newest first. A second Close does nothing.
func (a *App) Close() {
	for _, postpone := range a.postponers {
		if postpone() {
			return
		}
	}
	// A closer may call Close.
	closers := a.closers
	a.closers = nil
	for _, release := range slices.Backward(closers) {
		release()
	}
}
