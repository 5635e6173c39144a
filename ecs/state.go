package ecs

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// State is the resource that holds which of the values of S the game is in, such as its screen.
type State[S comparable] struct {
	current, next S
	entered       bool
	scoped        *Query1[DespawnOnExit[S]]
}

// StateTransition is the event that a [State] sends when it changes, before the systems of [OnExit] run.
type StateTransition[S comparable] struct{ Exited, Entered S }

// DespawnOnExit is a component that despawns its entity when a state is left, after the systems of [OnExit].
type DespawnOnExit[S comparable] struct{ State S }

// InitState adds the resource State[S], and returns it. The initial value is entered once [Startup] has run.
// It panics if the app has that state already.
func InitState[S comparable](app *App, initial S) *State[S] {
	if Resource[State[S]](app.world) != nil {
		panic(fmt.Sprintf("ecs: the state %v was added twice", reflect.TypeFor[S]()))
	}
	state := &State[S]{current: initial, next: initial, scoped: NewQuery1[DespawnOnExit[S]](app.world)}
	SetResource(app.world, state)
	app.states = append(app.states, state)
	return state
}

// Get returns the current value.
func (s *State[S]) Get() S { return s.current }

// SetNext asks for a change, which takes effect between phases: when the running one ends, or before the next starts.
// The last call before then wins, and asking for the current value changes nothing.
func (s *State[S]) SetNext(next S) { s.next = next }

// OnEnter names the phase that runs when a state is entered. Using it panics unless [InitState] has added S.
func OnEnter[S comparable](state S) Phase {
	return Phase(fmt.Sprintf("OnEnter(%s%#v)", stateLabel[S](), state))
}

// OnExit names the phase that runs when a state is left, while [State.Get] still returns it.
func OnExit[S comparable](state S) Phase {
	return Phase(fmt.Sprintf("OnExit(%s%#v)", stateLabel[S](), state))
}

// InState holds while State[S] is one of the values. It panics, when asked, if the world has no such state.
func InState[S comparable](states ...S) Condition {
	return func(w *World) bool {
		state := Resource[State[S]](w)
		if state == nil {
			panic(fmt.Sprintf("ecs: InState needs the state %v: add it with InitState", reflect.TypeFor[S]()))
		}
		return slices.Contains(states, state.current)
	}
}

// stateLabel keeps apart the phases of two types that have equal values.
func stateLabel[S any]() string {
	typ := reflect.TypeFor[S]()
	if typ.PkgPath() == "" {
		return typ.String() + " "
	}
	return typ.PkgPath() + "." + typ.Name() + " "
}

// stateMachine is a State of any type.
type stateMachine interface {
	label() string
	transition(*App)
}

func (s *State[S]) label() string { return stateLabel[S]() }

func (s *State[S]) transition(a *App) {
	if !s.entered {
		s.entered = true
		a.runIfUsed(OnEnter(s.current))
	}
	if s.next == s.current {
		return
	}
	from, to := s.current, s.next
	Send(a.world, StateTransition[S]{Exited: from, Entered: to})
	a.runIfUsed(OnExit(from))
	for e, scope := range s.scoped.All() {
		if scope.State == from {
			a.world.commands.Despawn(e)
		}
	}
	a.world.commands.Apply()
	s.current = to
	a.runIfUsed(OnEnter(to))
}

func (a *App) runIfUsed(name Phase) {
	if p := a.occasional[name]; p != nil {
		a.run(p)
	}
}

// applyTransitions changes the states that are waiting to, but never under a running system or ahead of Startup.
func (a *App) applyTransitions() {
	if len(a.states) == 0 || a.InSystem() || len(a.phase(Startup).groups) > 0 {
		return
	}
	for _, state := range a.states {
		state.transition(a)
	}
}

// isStatePhase reports whether OnEnter or OnExit made a name. It panics if they did, for a state that the app lacks.
func (a *App) isStatePhase(name Phase) bool {
	kind, rest, _ := strings.Cut(string(name), "(")
	if kind != "OnEnter" && kind != "OnExit" {
		return false
	}
	if !slices.ContainsFunc(a.states, func(s stateMachine) bool { return strings.HasPrefix(rest, s.label()) }) {
		panic(fmt.Sprintf("ecs: %s is of a type that is no state of this app: add it with InitState first", name))
	}
	return true
}
