package style

import "slices"

// Motion is the part of a style that package motion plays.
type Motion struct {
	Transitions []Transition
	// Animations are in the order written. Later ones cover earlier ones.
	Animations  []*Animation
	Enter, Exit *Animation
	// Layout is nil unless the node glides between its boxes.
	Layout *Timing
	// Live is what follows a binding in this state, and Bindings is those of all states.
	Live     []Live
	Bindings []*Binding
}

// Track is the values that one property takes along an animation or a binding.
type Track struct {
	Property *Property
	// Stops has one or more entries, in rising order.
	Stops []Stop
}

// Stop is a value at one place along a Track.
type Stop struct {
	At    float64
	Value Value
}

// declaredMotion holds the motion keys as the cascade leaves them.
type declaredMotion struct {
	transitions []Transition
	animations  []*keyframes
	enter, exit *keyframes
	layout      *Timing
}

func resolveMotion(c *Computed, x *context, sheet *Sheet, winners *winners) *Motion {
	d := c.motion
	m := &Motion{Transitions: d.transitions, Enter: d.enter.resolve(c, x), Exit: d.exit.resolve(c, x), Layout: d.layout, Bindings: sheet.bindings}
	for _, k := range d.animations {
		m.Animations = append(m.Animations, k.resolve(c, x))
	}
	for _, b := range sheet.bindings {
		m.Live = b.appendLive(m.Live, c, x, winners)
	}
	return m
}

// resolveTracks applies each frame to a copy of c, and sorts the results by property.
func resolveTracks(frames []frame, c *Computed, x *context) []Track {
	var tracks []Track
	for _, f := range frames {
		styled := c.fork(c.Inherited)
		for _, set := range f.settings {
			set.apply(styled, x)
		}
		for n, set := range f.settings {
			p := set.property
			if slices.ContainsFunc(f.settings[:n], func(earlier setting) bool { return earlier.property == p }) {
				continue
			}
			i := slices.IndexFunc(tracks, func(t Track) bool { return t.Property == p })
			if i < 0 {
				i, tracks = len(tracks), append(tracks, Track{Property: p})
			}
			stop := Stop{At: f.at}
			p.Read(styled, &stop.Value)
			tracks[i].Stops = append(tracks[i].Stops, stop)
		}
	}
	return tracks
}
