package style

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
)

// Transition says how changes of one property are eased.
type Transition struct {
	Property *Property
	Timing
}

// transitionSet holds each property's latest timing.
type transitionSet map[*Property]Timing

func parseTransitions(in input) ([]Transition, error) {
	set := transitionSet{}
	var err error
	if object, ok := in.json.(map[string]any); ok {
		err = set.addObject(in.parser, object)
	} else {
		err = set.addString(in.parser, in.json)
	}
	var list []Transition
	for _, p := range in.parser.table.properties {
		if t := set[p]; t.Duration+t.Delay > 0 || t.Easing.Kind == Spring {
			list = append(list, Transition{p, t})
		}
	}
	return in.parser.transitions.share(list), err
}

// transitionLists remembers the last long lists. That of "all" takes 8 KiB, which would otherwise be in the sheet of
// each value that a style has had, for as long as caches keep those.
type transitionLists struct {
	mu     sync.Mutex
	recent [16][]Transition
	next   int
}

// share returns an earlier list that is equal, or else the list itself.
func (l *transitionLists) share(list []Transition) []Transition {
	const shortList = 8
	if l == nil || len(list) <= shortList {
		return list
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, known := range l.recent {
		if slices.Equal(known, list) {
			return known
		}
	}
	l.recent[l.next] = list
	l.next = (l.next + 1) % len(l.recent)
	return list
}

func (set transitionSet) add(properties []*Property, timing Timing) {
	for _, p := range properties {
		if p.field.blends() {
			set[p] = timing
		}
	}
}

// addString reads "opacity 0.2s ease-out, padding 100ms", in which later entries win.
func (set transitionSet) addString(p *parser, value any) error {
	ts, err := p.terms(value)
	if err != nil {
		return err
	}
	entries := ts.split(",")
	if len(entries) > maxProperties {
		return fmt.Errorf("has %d entries; the limit is %d", len(entries), maxProperties)
	}
	for _, entry := range entries {
		name := "all"
		if i := slices.IndexFunc(entry, namesKey); i >= 0 {
			name, entry = entry[i].text, slices.Concat(entry[:i], entry[i+1:])
		}
		properties, err := p.transitioned(name)
		if err != nil {
			return err
		}
		timing, err := parseTiming(entry)
		if err != nil {
			return err
		}
		set.add(properties, timing)
	}
	return nil
}

func namesKey(t term) bool {
	_, isEasing := easingWords.find(t)
	return t.kind == termWord && !isEasing
}

// addObject reads {"opacity": 200}, in which narrower keys win.
func (set transitionSet) addObject(p *parser, object map[string]any) error {
	covered := map[string][]*Property{}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		properties, err := p.transitioned(name)
		if err != nil {
			return err
		}
		if object[name] != nil {
			covered[name] = properties
		}
	}
	for _, name := range slices.SortedFunc(maps.Keys(covered), func(a, b string) int {
		return cmp.Or(len(covered[b])-len(covered[a]), cmp.Compare(a, b))
	}) {
		timing, err := p.timing(object[name])
		if err != nil {
			return fmt.Errorf("%s: %w", shorten(name), err)
		}
		set.add(covered[name], timing)
	}
	return nil
}

func (p *parser) timing(value any) (Timing, error) {
	if _, ok := value.(map[string]any); ok {
		r := fieldReader{parser: p}
		r.object, r.err = fields(value, "duration", "easing", "delay")
		timing := r.timing()
		return timing, r.err
	}
	ts, err := p.terms(value)
	if err != nil {
		return Timing{}, err
	}
	return parseTiming(ts)
}

// transitioned returns the properties that a name in a transition stands for. CSS spellings are welcome there.
func (p *parser) transitioned(name string) ([]*Property, error) {
	t := p.table
	k := t.byName[name]
	if k == nil {
		squashed := squash(name)
		if squashed == "all" {
			return t.properties, nil
		}
		i := slices.IndexFunc(t.keys, func(k *key) bool { return squash(k.name) == squashed })
		if i < 0 {
			return nil, fmt.Errorf("%q: %w", shorten(name), unknownKey(name, slices.Concat(t.names(), EasingNames(), []string{"all"})))
		}
		k = t.keys[i]
	}
	if !k.blends() {
		return nil, fmt.Errorf("%s has no values in between, so it cannot have a transition", k.name)
	}
	return p.directed(k).sets, nil
}
