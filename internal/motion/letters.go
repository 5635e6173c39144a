package motion

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

// letters is what a Player keeps for the animations that have a stagger.
type letters struct {
	count   int32
	counted bool
	// now is the time of the last Step.
	now     time.Duration
	base    style.Computed
	overlay style.Overlay
}

// MovesLetters reports whether any animation plays on the letters of a text. p may be nil.
func (p *Player) MovesLetters() bool {
	return p != nil && p.letters != nil && slices.ContainsFunc(p.animations, func(b playback) bool { return b.animation.OnLetters })
}

// SetLetters says how many letters there are, which decides when a stagger ends. It needs MovesLetters.
func (p *Player) SetLetters(count int32) (changed bool) {
	changed = count != p.letters.count || !p.letters.counted
	p.letters.counted = true
	p.letters.count = count
	p.running = p.running || changed
	return changed
}

// playLetters is play for an animation that leaves the node's own style alone.
func (p *Player) playLetters(b *playback, now time.Duration) bool {
	if p.letters == nil {
		p.letters = new(letters)
	}
	p.letters.now = now
	p.letters.base = p.goal.Letter()
	// Until the letters have been counted, its end is not known.
	if !p.letters.counted {
		return false
	}
	last := max(0, b.animation.Stagger*time.Duration(p.letters.count-1))
	state, _ := b.at(now - last)
	if state == over && !b.ended {
		b.ended, p.finished = true, append(p.finished, Finished{Animation, b.animation.Name})
	}
	return state != over
}

// Letter returns the style of one letter as of the last Step, and whether an animation gives it a colour. It needs
// MovesLetters, and is valid until the next call.
func (p *Player) Letter(index int32) (look *style.Computed, colored bool) {
	l := p.letters
	l.base.Inherited = p.shown.Inherited
	l.overlay.Begin(&l.base)
	for i := range p.animations {
		if b := &p.animations[i]; b.animation.OnLetters && !p.omits(b.animation) {
			p.lay(&l.overlay, b, l.now-b.animation.Stagger*time.Duration(index))
		}
	}
	look = l.overlay.Draft()
	return look, look.Inherited != l.base.Inherited
}
