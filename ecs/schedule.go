package ecs

import "slices"

// SystemSet names some of a phase's systems, so that others can be ordered against them and a condition can cover them.
type SystemSet string

// rules say when a group of systems, or a set, runs.
type rules struct {
	before, after []SystemSet
	conditions    []Condition
}

// SystemConfig says when the systems of one call to [App.Schedule] run. Each method returns it, for the next.
type SystemConfig struct {
	rules
	phase   *phase
	systems []scheduled
	sets    []*set
}

// Schedule is [App.AddSystems] for systems that need an order or a condition. Systems given in one call form a chain:
// they run one after the other, and the commands of each are applied before the next.
//
// The phase works out its order when it next runs. It panics then if the order has a cycle, or names an unknown set.
func (a *App) Schedule(name Phase, systems ...System) *SystemConfig {
	config := &SystemConfig{phase: a.phase(name)}
	for _, system := range systems {
		config.systems = append(config.systems, scheduled{system: system})
	}
	config.phase.add(config)
	return config
}

// InSet puts the systems in sets, whose order and conditions then hold for them too.
func (c *SystemConfig) InSet(sets ...SystemSet) *SystemConfig {
	c.sets = append(c.sets, c.phase.declare(sets)...)
	c.phase.sorted = false
	return c
}

// Before runs the systems ahead of all those in the sets.
func (c *SystemConfig) Before(sets ...SystemSet) *SystemConfig {
	c.before = append(c.before, sets...)
	c.phase.sorted = false
	return c
}

// After runs the systems behind all those in the sets.
func (c *SystemConfig) After(sets ...SystemSet) *SystemConfig {
	c.after = append(c.after, sets...)
	c.phase.sorted = false
	return c
}

// RunIf skips the systems unless the condition holds. It is asked once, just before the first of them would run.
func (c *SystemConfig) RunIf(condition Condition) *SystemConfig {
	c.conditions = append(c.conditions, condition)
	return c
}

// SetConfig says when the sets of one call to [App.ConfigureSets] run. Each method returns it, for the next.
type SetConfig struct {
	phase *phase
	sets  []*set
}

// ConfigureSets declares sets in a phase, which may stay empty. It panics if the app has no such phase.
func (a *App) ConfigureSets(name Phase, sets ...SystemSet) *SetConfig {
	p := a.phase(name)
	return &SetConfig{p, p.declare(sets)}
}

// Chain runs the sets in the order they were given.
func (c *SetConfig) Chain() *SetConfig {
	for i := 1; i < len(c.sets); i++ {
		c.sets[i].after = append(c.sets[i].after, c.sets[i-1].name)
	}
	c.phase.sorted = false
	return c
}

// Before runs the sets ahead of some others.
func (c *SetConfig) Before(others ...SystemSet) *SetConfig {
	for _, s := range c.sets {
		s.before = append(s.before, others...)
	}
	c.phase.sorted = false
	return c
}

// After runs the sets behind some others.
func (c *SetConfig) After(others ...SystemSet) *SetConfig {
	for _, s := range c.sets {
		s.after = append(s.after, others...)
	}
	c.phase.sorted = false
	return c
}

// RunIf skips each set unless the condition holds. It is asked once for a set, before the first of its systems.
func (c *SetConfig) RunIf(condition Condition) *SetConfig {
	for _, s := range c.sets {
		s.conditions = append(s.conditions, condition)
	}
	return c
}

// declare returns the sets with some names, and makes those that are new.
func (p *phase) declare(names []SystemSet) []*set {
	var sets []*set
	for _, name := range names {
		index := slices.IndexFunc(p.sets, func(s *set) bool { return s.name == name })
		if index < 0 {
			index = len(p.sets)
			p.sets = append(p.sets, &set{name: name})
		}
		sets = append(sets, p.sets[index])
	}
	return sets
}
