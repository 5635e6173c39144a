package style

import (
	"cmp"
	"slices"
)

// State is a set of interaction states.
type State uint8

// The states, each of which overlays those before it.
const (
	Checked State = 1 << iota
	Focused
	FocusVisible // focused by keys or a pad
	Hover
	Pressed
	Disabled
)

// StateNames lists the style keys of the states, from the lowest bit up.
func StateNames() []string {
	return []string{"checked", "focused", "focusVisible", "hover", "pressed", "disabled"}
}

// Sheet is a parsed style. It never changes, and any goroutine may use it. A nil Sheet sets nothing.
type Sheet struct {
	// declarations are in the order in which they apply.
	declarations []declaration
	bindings     []*Binding
	states       State
	// layers counts the sheets that were merged into this one.
	layers           int
	viewport, motion bool
	// rtl, if set, takes the sheet's place in a node whose direction is right to left.
	rtl *Sheet
}

// declaration is one key with its value.
type declaration struct {
	key      *key
	settings []setting
	// binding, if there is one, takes the place of the settings.
	binding *Binding
	// layer counts merged sheets, and object the objects of a style as it was written.
	layer, object int
	// state is the one that the key stands under, or 0. The later states in replacedBy have the same key.
	state, replacedBy State
}

// States returns the states that the sheet has styles for.
func (s *Sheet) States() State {
	if s == nil {
		return 0
	}
	return s.states
}

// UsesViewport reports whether the sheet has lengths in vw, vh, vmin or vmax.
func (s *Sheet) UsesViewport() bool { return s != nil && s.viewport }

// Bindings lists the sheet's live values, in all states. The caller must not change the list.
func (s *Sheet) Bindings() []*Binding {
	if s == nil {
		return nil
	}
	return s.bindings
}

// Merge lays over on base. Whatever over sets wins, even by a shorthand, except that
// base's style for a state still beats over's plain style and its styles for earlier states.
func Merge(base, over *Sheet) *Sheet {
	if base == nil {
		return over
	}
	if over == nil {
		return base
	}
	merged := merge(base, over)
	if base.rtl != nil || over.rtl != nil {
		merged.rtl = merge(cmp.Or(base.rtl, base), cmp.Or(over.rtl, over))
	}
	return merged
}

func merge(base, over *Sheet) *Sheet {
	merged := &Sheet{
		declarations: slices.Concat(base.declarations, over.declarations),
		bindings:     slices.Concat(base.bindings, over.bindings),
		states:       base.states | over.states,
		layers:       base.layers + over.layers,
		viewport:     base.viewport || over.viewport,
		motion:       base.motion || over.motion,
	}
	for i := len(base.declarations); i < len(merged.declarations); i++ {
		merged.declarations[i].layer += base.layers
	}
	return merged
}

// winner is what decides one property.
type winner struct {
	declaration *declaration
	// apply sets the last value that is not live, which shows until a binding has a number.
	apply func(*Computed, *context)
}

// winners holds the winner of each property.
type winners struct {
	properties [maxProperties]winner
	uniforms   map[string]*winner
}

func (w *winners) of(p *Property) *winner {
	if !p.uniform {
		return &w.properties[p.index]
	}
	if w.uniforms == nil {
		w.uniforms = map[string]*winner{}
	}
	if w.uniforms[p.name] == nil {
		w.uniforms[p.name] = new(winner)
	}
	return w.uniforms[p.name]
}

// cascade finds each property's winner in a state.
func (s *Sheet) cascade(state State, winners *winners) {
	for i := range s.declarations {
		d := &s.declarations[i]
		if d.state&^state != 0 || d.replacedBy&state != 0 {
			continue
		}
		for _, set := range d.settings {
			w := winners.of(set.property)
			if old := w.declaration; old != nil && old.layer < d.layer && old.state > d.state {
				continue
			}
			if w.declaration = d; d.binding == nil {
				w.apply = set.apply
			}
		}
	}
}
