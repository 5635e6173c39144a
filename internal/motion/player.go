// Package motion plays a style's live values, transitions and animations on a clock that the caller gives.
// It knows of one node at a time, and of no tree.
package motion

import (
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

// Player moves one node's style. From the bottom up, it shows the target, live values, transitions,
// animations, enter and exit. The zero value waits for SetTarget. It must not be copied once in use,
// and is not safe for concurrent use.
type Player struct {
	target *style.Computed
	// goal is the target with live values, and is where transitions go.
	goal, shown   *style.Computed
	goals, screen style.Overlay

	// stale is set if the next Step has news to show; retargeted, if that includes a target given at retargetedAt.
	stale, retargeted bool
	retargetedAt      time.Duration
	running, exiting  bool
	reduced           bool

	numbers                     []number
	transitions                 []transition
	animations, spareAnimations []playback
	enter, exit                 playback

	// letters is nil until an animation has a stagger.
	letters *letters

	finished []Finished
	mixer    mixer
	scratch  style.Value
}

// Frame is the result of a Step.
type Frame struct {
	// Style is what to show. It and its parts stay valid through the next Step, and no longer,
	// unless that gives the same pointer again.
	Style *style.Computed
	// Changed compares Style with the last Step's, or at first with the first target.
	Changed style.Change
	// Running says that time alone will change the style. If not, Step has nothing
	// to do until the next SetTarget, SetLive or Exit.
	Running bool
	// Exited says that Exit was called and the node may now go.
	Exited bool
	// Finished lists what ended in this Step. It is valid until the next.
	Finished []Finished
}

// Finished is a motion that ran to its end. One that was cancelled is not reported.
type Finished struct {
	Kind Kind
	// Name is a transition's key, or an animation's name.
	Name string
}

// Kind is a kind of motion.
type Kind uint8

// The kinds of motion.
const (
	Transition Kind = iota
	Animation
	Enter
	Exit
)

var noMotion style.Motion

func motionOf(c *style.Computed) *style.Motion {
	if c.Motion == nil {
		return &noMotion
	}
	return c.Motion
}

// SetTarget gives the node's resolved style. The first starts its enter animation, and later ones start
// transitions. To give a Player to a node that is already shown, set its old style and then its new one.
func (p *Player) SetTarget(target *style.Computed, now time.Duration) {
	if target == p.target {
		return
	}
	m := motionOf(target)
	if p.target == nil {
		p.goal, p.enter = target, playback{animation: m.Enter, start: now}
		p.goals.Begin(target)
		p.screen.Begin(target)
	}
	p.target, p.stale, p.retargeted, p.retargetedAt = target, true, true, now
	p.syncAnimations(m.Animations, now)
	p.forgetUnbound(m.Bindings)
}

// Exit says that the node was removed, and reports whether the target has an exit animation to wait for.
// It must follow SetTarget. Calls after the first change nothing.
func (p *Player) Exit(now time.Duration) bool {
	if !p.exiting {
		p.exiting, p.stale, p.exit = true, true, playback{animation: motionOf(p.target).Exit, start: now}
	}
	return p.exit.animation != nil
}

// Pending reports whether a Step has anything to do.
func (p *Player) Pending() bool { return p.stale || p.running }

// Step returns what to show at a time, which must not go backwards. It must follow SetTarget.
// Once each kind of motion has run, it allocates nothing.
func (p *Player) Step(now time.Duration) Frame {
	p.finished = p.finished[:0]
	var change style.Change
	if p.Pending() {
		lettersMove := p.stale || p.MovesLetters() && now != p.letters.now
		if p.stale {
			p.updateGoal(now)
		}
		p.screen.Begin(p.goal)
		p.running = p.playAll(now)
		p.shown, change = p.screen.End()
		if lettersMove && p.letters != nil {
			change |= style.ChangedPaint
		}
	}
	return Frame{p.shown, change, p.running, p.exiting && (p.exit.animation == nil || p.exit.ended), p.finished}
}

func (p *Player) updateGoal(now time.Duration) {
	if p.retargeted {
		now = p.retargetedAt
	}
	old := p.goal
	if p.goal = p.liveGoal(); p.goal != old {
		p.retarget(old, p.goal, now)
	}
	for i := range p.numbers {
		p.numbers[i].first = false
	}
	p.stale, p.retargeted = false, false
}

func (p *Player) playAll(now time.Duration) bool {
	running := p.playTransitions(now)
	for i := range p.animations {
		running = p.play(&p.animations[i], Animation, now) || running
	}
	if p.exiting {
		// A node that leaves while it enters goes from where it had got to.
		p.play(&p.enter, Enter, p.exit.start)
		return p.play(&p.exit, Exit, now) || running
	}
	return p.play(&p.enter, Enter, now) || running
}
