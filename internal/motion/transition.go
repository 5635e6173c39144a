package motion

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

// transition is one property on its way to a goal.
type transition struct {
	style.Transition
	start, length time.Duration
	from, to      style.Value
	// velocity is that of each channel at the start, per second. Only a spring has any.
	velocity []float32
}

// sample stores the value at a time in out, and reports whether the transition has yet to end.
func (t *transition) sample(now time.Duration, out *style.Value) bool {
	elapsed := now - t.start
	if elapsed >= t.length {
		out.Set(&t.to)
		return false
	}
	out.Set(&t.from)
	switch {
	case elapsed < 0:
	case t.Easing.Kind == style.Spring:
		r := springOf(t.Easing).after(elapsed.Seconds())
		lerp(out.Channels, t.to.Channels, 1-r.keep)
		for i, v := range t.velocity {
			out.Channels[i] += float32(float64(v) * r.push)
		}
	default:
		lerp(out.Channels, t.to.Channels, ease(t.Easing, float64(elapsed)/float64(t.length)))
	}
	return true
}

// interrupt makes the value and the velocity at a time those from which the transition starts anew.
func (t *transition) interrupt(now time.Duration, scratch *style.Value) {
	var r response
	if running := t.sample(now, scratch); running && t.Easing.Kind == style.Spring {
		r = springOf(t.Easing).after(max(now-t.start, 0).Seconds())
	}
	for i, v := range t.velocity {
		t.velocity[i] = float32(float64(t.from.Channels[i]-t.to.Channels[i])*r.keepRate + float64(v)*r.pushRate)
	}
	t.from.Set(scratch)
}

// aim sends the transition from its start to the value in goal. It reports false if the two cannot be blended.
func (t *transition) aim(spec style.Transition, goal *style.Computed, now time.Duration, scratch *style.Value) bool {
	t.Transition, t.start, t.length = spec, now+spec.Delay, spec.Duration
	if spec.Easing.Kind == style.Spring {
		t.length = springOf(spec.Easing).settleTime()
	}
	scratch.Set(&t.from)
	spec.Property.Read(goal, &t.to)
	if !spec.Property.Align(&t.from, &t.to) {
		return false
	}
	if n := len(scratch.Shape); n > len(t.from.Shape) || !slices.Equal(scratch.Shape, t.from.Shape[:n]) {
		// The channels now stand for something else.
		t.velocity = t.velocity[:0]
	}
	for len(t.velocity) < len(t.from.Channels) {
		t.velocity = append(t.velocity, 0)
	}
	return true
}

// retarget starts, redirects or cancels a transition for each property that differs between two goals.
func (p *Player) retarget(old, goal *style.Computed, now time.Duration) {
	specs := motionOf(goal).Transitions
	for i := len(p.transitions) - 1; i >= 0; i-- {
		property := p.transitions[i].Property
		if !property.Equal(old, goal) && !slices.ContainsFunc(specs, func(s style.Transition) bool { return s.Property == property }) {
			p.dropTransition(i)
		}
	}
	for _, spec := range specs {
		if spec.Property.Equal(old, goal) {
			continue
		}
		i := slices.IndexFunc(p.transitions, func(t transition) bool { return t.Property == spec.Property })
		if i >= 0 {
			p.transitions[i].interrupt(now, &p.scratch)
		} else {
			i = p.addTransition(spec.Property)
			spec.Property.Read(old, &p.transitions[i].from)
		}
		if p.hasFirstNumber(spec.Property) || !p.transitions[i].aim(spec, goal, now, &p.scratch) {
			p.dropTransition(i)
		}
	}
}

// addTransition returns a new entry's index. It takes the memory that the property last used, which is of the right size.
func (p *Player) addTransition(property *style.Property) int {
	i, all := len(p.transitions), p.transitions[:cap(p.transitions)]
	spare := slices.IndexFunc(all[i:], func(t transition) bool { return t.Property == property || t.Property == nil })
	if spare < 0 {
		spare, all = len(all)-i, append(all, transition{})
	}
	all[i], all[i+spare] = all[i+spare], all[i]
	all[i].Property, all[i].velocity = property, all[i].velocity[:0]
	p.transitions = all[:i+1]
	return i
}

// dropTransition leaves the entry's memory past the end of the list, for the property's next transition.
func (p *Player) dropTransition(i int) {
	last := len(p.transitions) - 1
	p.transitions[i], p.transitions[last] = p.transitions[last], p.transitions[i]
	p.transitions = p.transitions[:last]
}

// playTransitions lays the transitions over the screen, and reports whether any has yet to end.
func (p *Player) playTransitions(now time.Duration) bool {
	for i := 0; i < len(p.transitions); {
		t := &p.transitions[i]
		if t.sample(now, &p.scratch) {
			if !p.jumps(t.Property) {
				p.screen.Set(t.Property, &p.scratch)
			}
			i++
			continue
		}
		if done := (Finished{Transition, t.Property.Name()}); !slices.Contains(p.finished, done) {
			p.finished = append(p.finished, done)
		}
		p.dropTransition(i)
	}
	return len(p.transitions) > 0
}
