package widgets

import (
	"github.com/koromo-ui/koromo/internal/scene/flow"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Class is a sort of node that a front end can make.
type Class uint8

// Env is what the widgets of one scene share.
type Env struct {
	Flow      *flow.Flow
	Router    *interact.Router
	Clipboard Clipboard
	// ClientIdle reports whether the client has done all that follows from the events it has had. Nil means that it has.
	ClientIdle func() bool
	// OpenKeyboard, if set, offers a field to the game, and reports whether that has opened a keyboard for it.
	// It fills in the request's Done, which must run finish between passes.
	OpenKeyboard func(request ui.KeyboardRequest, finish func(text string)) bool

	// waiting holds the widgets that only the client's being idle keeps from a change.
	waiting map[*tree.Node]struct{}
}

// Idle reports whether no widget waits for the client.
func (e *Env) Idle() bool { return len(e.waiting) == 0 }

func (e *Env) setWaiting(n *tree.Node, waiting bool) {
	if !waiting {
		delete(e.waiting, n)
		return
	}
	if e.waiting == nil {
		e.waiting = map[*tree.Node]struct{}{}
	}
	e.waiting[n] = struct{}{}
}

// maker binds a widget's constructor to the environment.
func (e *Env) maker(construct func(*Env, *tree.Node) tree.Behavior) func(*tree.Node) tree.Behavior {
	return func(n *tree.Node) tree.Behavior { return construct(e, n) }
}
