package main

import (
	"slices"

	"github.com/koromo-ui/koromo/ui"
)

// stickRadius is how far a thumb moves for full speed, in the arena's units.
const stickRadius = 70

// thumbstick appears wherever a finger comes down outside the UI. Its places are in the screen's pixels.
type thumbstick struct {
	held       bool
	finger     int
	base, knob vec
}

// follow returns the lean, whose length is at most 1. A finger that goes past the radius pulls the base along.
func (s *thumbstick) follow(touches []ui.Touch, radius float64) vec {
	s.held = s.held && slices.ContainsFunc(touches, func(t ui.Touch) bool { return t.Held && t.ID == s.finger })
	for _, touch := range touches {
		at := vec{touch.At.X, touch.At.Y}
		if !s.held && touch.Held {
			*s = thumbstick{held: true, finger: touch.ID, base: at}
		}
		if s.held && touch.ID == s.finger {
			lean := at.minus(s.base).atMost(radius)
			s.base, s.knob = at.minus(lean), at
			return lean.times(1 / radius)
		}
	}
	return vec{}
}
