package widgets

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

const (
	// maxLateness is how long after a change the owner's value can still be the answer to it.
	maxLateness = 2 * time.Second
	// maxBusyWait is how long a refusal waits for a client that is never idle.
	maxBusyWait = 100 * time.Millisecond
	// maxActions bounds what is remembered for an owner that never answers.
	maxActions = 512
)

// model is the value of a widget.
type model[T comparable] interface {
	current() T
	// show puts the owner's value in its place.
	show(value T)
	// checkpoint returns a function that brings back the value, and all else that the player's actions depend on.
	checkpoint() (restore func())
	// echoes reports whether a value from the owner is its version of one that it was sent.
	echoes(sent, got T) bool
}

// controlled keeps a widget's value in step with its owner's.
//
// The widget changes first, and sends each change with a revision. The client answers with that revision and the
// owner's value. An answer with the old value is a refusal, unless the new one is only late, so:
//
//   - The change stays until the client is idle, which outlasts a microtask, a transition and a trip through Go.
//   - Then it is undone, but remembered. If its value still comes, as by a timer, the player's actions since are done
//     again on top of it.
//   - An owner that has been late once is given twice as long from then on.
type controlled[T comparable] struct {
	env   *Env
	node  *tree.Node
	model model[T]

	// revision counts the changes, and answered is the last that the client has answered, if it answers at all.
	revision, answered uint32
	answers            bool
	answeredAt         time.Duration

	// owned is the owner's latest value, if there is an owner.
	owned    T
	hasOwner bool
	patience time.Duration

	// sent lists the changes whose values the owner has not given back. The first undone of them have been undone.
	sent   []change[T]
	undone int
	// redo is a checkpoint from before those changes, and then each action of the player's since.
	redo []func()
}

type change[T comparable] struct {
	value T
	at    time.Duration
}

func (c *controlled[T]) now() time.Duration { return c.node.Forest().Now() }

// act runs an action of the player's, and tells the client and the game if that changes the value.
func (c *controlled[T]) act(action func()) {
	if c.change(action) {
		tree.Announce(c.node, ui.Changed)
	}
}

// change runs an action, and tells the client if that changes the value. The action may be run again later.
func (c *controlled[T]) change(action func()) (changed bool) {
	if len(c.redo) >= maxActions || len(c.sent) > 0 && c.now()-c.lastSent().at > maxLateness {
		c.forget()
	}
	if c.answers && c.hasOwner {
		if len(c.sent) == 0 {
			c.redo = []func(){c.model.checkpoint()}
		}
		c.redo = append(c.redo, action)
	}
	before := c.model.current()
	action()
	changed = c.model.current() != before
	if changed {
		c.send()
	}
	return changed
}

func (c *controlled[T]) lastSent() change[T] { return c.sent[len(c.sent)-1] }

func (c *controlled[T]) send() {
	value := c.model.current()
	c.revision++
	if c.answers && c.hasOwner {
		c.sent = append(c.sent, change[T]{value, c.now()})
	}
	c.node.Emit(tree.Event{Kind: tree.EventChange, Value: value, Revision: c.revision})
}

func (c *controlled[T]) forget() {
	c.sent = nil
	c.undone = 0
	c.redo = nil
}

// takeRevision reads a prop if it is the revision.
func (c *controlled[T]) takeRevision(p *tree.Prop) {
	if p.Key == tree.KeyRevision {
		c.answered = uint32(p.Number)
		c.answers = p.Set
		c.answeredAt = c.now()
	}
}

// disown leaves the value to the widget.
func (c *controlled[T]) disown() {
	c.hasOwner = false
	c.forget()
}

// receive takes the owner's value, whether or not that is new.
func (c *controlled[T]) receive(value T) {
	isNew := !c.hasOwner || value != c.owned
	c.owned = value
	c.hasOwner = true
	if !c.answers {
		c.forget()
	}
	if isNew && len(c.sent) > 0 {
		c.match(value)
	}
	switch {
	case c.answers && c.answered < c.revision:
		// The answer to the latest change is still to come.
	case len(c.sent) == 0:
		c.model.show(value)
	default:
		c.node.Forest().Work.Ticking.Add(c.node)
	}
}

// match finds the change that a new value of the owner's answers, and drops it with those before it.
func (c *controlled[T]) match(value T) {
	echoed := func(sent change[T]) bool { return c.model.echoes(sent.value, value) }
	if at := slices.IndexFunc(c.sent[c.undone:], echoed); at >= 0 {
		c.drop(c.undone + at + 1)
		return
	}
	if at := slices.IndexFunc(c.sent[:c.undone], echoed); at >= 0 && c.now()-c.sent[at].at <= maxLateness {
		c.patience = min(2*(c.now()-c.sent[at].at), maxLateness)
		c.replay()
		if c.model.current() != c.lastSent().value {
			c.send()
		}
		c.drop(at + 1)
		return
	}
	// The owner has a value of its own. It stands for the oldest change that is not undone, or else for them all.
	if c.undone < len(c.sent) {
		c.drop(c.undone + 1)
		return
	}
	if len(c.sent) == 1 {
		c.replay() // for the caret, which then follows the owner's version of the change
	}
	c.forget()
}

func (c *controlled[T]) drop(count int) {
	c.sent = c.sent[count:]
	c.undone = 0
}

func (c *controlled[T]) replay() {
	for _, step := range c.redo {
		step()
	}
}

// tick undoes the changes that the owner has had time to take and has not. It reports whether any still wait.
func (c *controlled[T]) tick() (more bool) {
	c.env.setWaiting(c.node, false)
	if c.undone == len(c.sent) || c.answered < c.revision || !c.node.Alive() {
		return false
	}
	if c.now()-c.lastSent().at < c.patience {
		return true
	}
	if c.env.ClientIdle != nil && !c.env.ClientIdle() && c.now()-c.answeredAt < maxBusyWait {
		c.env.setWaiting(c.node, true)
		return true
	}
	c.model.show(c.owned)
	c.undone = len(c.sent)
	return false
}
