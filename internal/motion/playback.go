package motion

import (
	"math"
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

// playback is an animation that has been started. With no animation, it does nothing.
type playback struct {
	animation *style.Animation
	start     time.Duration
	// ended is set once the end has been reported.
	ended bool
}

type phase uint8

const (
	waiting phase = iota
	playing
	over
)

// at returns the phase, and the progress along the keyframes.
func (b *playback) at(now time.Duration) (phase, float64) {
	a := b.animation
	duration := a.Duration
	if duration == 0 && a.Easing.Kind == style.Spring {
		duration = springOf(a.Easing).settleTime()
	}
	elapsed := now - b.start - a.Delay
	state, done := playing, 0.0
	if duration > 0 {
		done = float64(elapsed) / float64(duration)
	}
	switch {
	case elapsed < 0:
		state, done = waiting, 0
	case duration == 0 || done >= a.Iterations:
		state, done = over, min(a.Iterations, style.MaxNumber)
	}
	iteration, progress := math.Modf(done)
	if state == over && progress == 0 && iteration > 0 {
		iteration, progress = iteration-1, 1
	}
	backwards := a.Direction&style.Reverse != 0
	if a.Direction&style.Alternate != 0 && math.Mod(iteration, 2) == 1 {
		backwards = !backwards
	}
	if backwards {
		progress = 1 - progress
	}
	return state, progress
}

// play lays an animation over the screen, and reports whether it has yet to end.
func (p *Player) play(b *playback, kind Kind, now time.Duration) bool {
	a := b.animation
	if a == nil || p.omits(a) {
		return false
	}
	if a.OnLetters {
		return p.playLetters(b, now)
	}
	state := p.lay(&p.screen, b, now)
	if state == over && !b.ended {
		b.ended, p.finished = true, append(p.finished, Finished{kind, a.Name})
	}
	return state != over
}

// lay sets the values that an animation has at a time.
func (p *Player) lay(onto *style.Overlay, b *playback, now time.Duration) phase {
	a := b.animation
	state, progress := b.at(now)
	if state == playing || state == waiting && a.Fill&style.FillBackwards != 0 || state == over && a.Fill&style.FillForwards != 0 {
		easing := a.Easing
		if state == waiting {
			// An easing that jumps at its start must not do so during the delay.
			easing = style.Easing{}
		}
		for i := range a.Tracks {
			track := &a.Tracks[i]
			at := progress
			if p.jumps(track.Property) {
				// Only an animation that keeps its last keyframe has an end to jump to.
				if a.Fill&style.FillForwards == 0 || b == &p.exit {
					continue
				}
				_, at = b.at(b.start + math.MaxInt64/2)
			}
			track.Property.Read(onto.Draft(), &p.scratch)
			onto.Set(track.Property, p.mixer.keyframe(track, &p.scratch, at, easing))
		}
	}
	return state
}

// syncAnimations starts the animations that are new, and keeps the clocks of those that are not.
func (p *Player) syncAnimations(animations []*style.Animation, now time.Duration) {
	old := p.animations
	p.animations, p.spareAnimations = p.spareAnimations[:0], old
	for _, a := range animations {
		b := playback{start: now}
		for _, running := range old {
			if running.animation.ID == a.ID {
				b = running
			}
		}
		b.animation = a
		p.animations = append(p.animations, b)
	}
}
