package ecs

import (
	"fmt"
	"path"
	"reflect"
	"runtime"
	"slices"
	"strings"
)

// step is a node in the graph of a phase's order: a group of systems, or the start or the end of a set.
type step struct {
	group   *SystemConfig // nil for a set's
	set     SystemSet
	follows []*step
	placed  bool
}

type setSteps struct{ start, end *step }

// sort returns the groups in the order they were added, except that each is preceded by those that it must follow.
func (p *phase) sort() []*SystemConfig {
	var order []*SystemConfig
	var trail []*step
	var place func(*step)
	place = func(s *step) {
		if s.placed {
			return
		}
		if start := slices.Index(trail, s); start >= 0 {
			panic(fmt.Sprintf("ecs: the order of the phase %q has a cycle: %s", p.name, describeCycle(trail[start:])))
		}
		trail = append(trail, s)
		for _, earlier := range s.follows {
			place(earlier)
		}
		trail = trail[:len(trail)-1]
		s.placed = true
		if s.group != nil {
			order = append(order, s.group)
		}
	}
	for _, s := range p.graph() {
		place(s)
	}
	return order
}

// graph returns a step for each group, and then the end of each set.
func (p *phase) graph() []*step {
	sets := map[SystemSet]setSteps{}
	for _, s := range p.sets {
		start := &step{set: s.name}
		sets[s.name] = setSteps{start, &step{set: s.name, follows: []*step{start}}}
	}
	named := func(name SystemSet) setSteps {
		steps, known := sets[name]
		if !known {
			panic(fmt.Sprintf("ecs: the phase %q has no set named %q; name it with InSet or ConfigureSets", p.name, name))
		}
		return steps
	}
	obey := func(r rules, start, end *step) {
		for _, name := range r.after {
			start.follows = append(start.follows, named(name).end)
		}
		for _, name := range r.before {
			later := named(name).start
			later.follows = append(later.follows, end)
		}
	}
	var steps []*step
	for _, group := range p.groups {
		member := &step{group: group}
		obey(group.rules, member, member)
		for _, s := range group.sets {
			around := sets[s.name]
			member.follows = append(member.follows, around.start)
			around.end.follows = append(around.end.follows, member)
		}
		steps = append(steps, member)
	}
	for _, s := range p.sets {
		obey(s.rules, sets[s.name].start, sets[s.name].end)
		steps = append(steps, sets[s.name].end)
	}
	return steps
}

// describeCycle names steps of which each follows the next, and the last the first, in the order they would run.
func describeCycle(cycle []*step) string {
	names := []string{cycle[0].String()}
	for _, s := range slices.Backward(cycle) {
		names = append(names, s.String())
	}
	if names = slices.Compact(names); len(names) == 1 {
		return names[0] + " is ordered against itself"
	}
	return strings.Join(names, " -> ")
}

func (s *step) String() string {
	if s.group == nil {
		return fmt.Sprintf("set %q", s.set)
	}
	var names []string
	for _, member := range s.group.systems {
		name := runtime.FuncForPC(reflect.ValueOf(member.system).Pointer()).Name()
		names = append(names, strings.TrimSuffix(path.Base(name), "-fm")) // a method value has that ending
	}
	return strings.Join(names, ", ")
}
