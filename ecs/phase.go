package ecs

// phase holds systems in groups: one for each call that added some.
type phase struct {
	name   Phase
	groups []*SystemConfig // in the order they were added
	order  []*SystemConfig // in the order they run
	sets   []*set
	sorted bool
	runs   uint64
}

type set struct {
	rules
	name SystemSet
	// allowed is the answer of the conditions in the phase's run number askedIn.
	allowed bool
	askedIn uint64
}

type scheduled struct {
	system  System
	running bool
}

func (p *phase) add(group *SystemConfig) {
	p.groups = append(p.groups, group)
	p.order = append(p.order, group)
	p.sorted = false
}

func (a *App) run(p *phase) {
	// A system may be running this phase from inside itself, and the order must not change under the outer run.
	if !p.sorted && !p.isRunning() {
		p.order = p.sort()
		p.sorted = true
	}
	p.runs++
	run := p.runs
	// By index, as a system may add another.
	for i := 0; i < len(p.order); i++ {
		group := p.order[i]
		if !group.allowed(a.world, run) {
			continue
		}
		for j := range group.systems {
			if s := &group.systems[j]; !s.running {
				a.runSystem(s)
			}
		}
	}
	if p.name == Startup {
		p.groups, p.order = nil, nil
	}
}

func (p *phase) isRunning() bool {
	for _, group := range p.groups {
		for _, s := range group.systems {
			if s.running {
				return true
			}
		}
	}
	return false
}

func (c *SystemConfig) allowed(w *World, run uint64) bool {
	for _, s := range c.sets {
		if s.askedIn != run {
			s.askedIn = run
			s.allowed = allHold(w, s.conditions)
		}
		if !s.allowed {
			return false
		}
	}
	return allHold(w, c.conditions)
}

func (a *App) runSystem(s *scheduled) {
	s.running = true
	a.depth++
	defer func() {
		s.running = false
		a.depth--
	}()
	s.system(a.world)
	a.world.commands.Apply()
}
