package motion

import (
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/style"
)

// number is the latest value of one source.
type number struct {
	source string
	value  float64
	// first is set until the source's first value has been shown.
	first bool
}

// SetLive gives a binding's source its value, which shows from the next Step. NaN is ignored. The first value
// of a source shows at once, whatever the transition, and until then the binding has no effect.
// A value outlasts a change of target that still has a binding to the same source.
func (p *Player) SetLive(b *style.Binding, value float64) {
	switch n := p.number(b); {
	case math.IsNaN(value):
	case n == nil:
		p.numbers, p.stale = append(p.numbers, number{b.Source, value, true}), true
	case n.value != value:
		n.value, p.stale = value, true
	}
}

func (p *Player) number(b *style.Binding) *number {
	for i := range p.numbers {
		if p.numbers[i].source == b.Source {
			return &p.numbers[i]
		}
	}
	return nil
}

func (p *Player) forgetUnbound(bindings []*style.Binding) {
	p.numbers = slices.DeleteFunc(p.numbers, func(n number) bool {
		return !slices.ContainsFunc(bindings, func(b *style.Binding) bool { return b.Source == n.source })
	})
}

func (p *Player) hasFirstNumber(property *style.Property) bool {
	lives := motionOf(p.target).Live
	for i := range lives {
		if !lives[i].Property.Overlaps(property) {
			continue
		}
		if n := p.number(lives[i].Binding); n != nil && n.first {
			return true
		}
	}
	return false
}

// liveGoal returns the target with the live values laid over it.
func (p *Player) liveGoal() *style.Computed {
	p.goals.Begin(p.target)
	lives := motionOf(p.target).Live
	for i := range lives {
		if n := p.number(lives[i].Binding); n != nil {
			p.goals.Set(lives[i].Property, p.mixer.follow(&lives[i], n.value))
		}
	}
	goal, _ := p.goals.End()
	return goal
}
