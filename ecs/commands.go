package ecs

// Commands defers changes of structure, which a running query or [Hook] forbids. An [App] applies them, in order, after each
// system. A command for an entity that has died in the meantime does nothing.
type Commands struct {
	world *World
	queue []func(*World)
	next  int
	// applyingHooks is true while the queue holds only what hooks have caused.
	applyingHooks bool
}

// Commands returns the world's queue of deferred changes.
func (w *World) Commands() *Commands { return &w.commands }

// Spawn defers [World.Spawn]. The entity can be stored and named in later commands at once, but is not yet alive.
func (c *Commands) Spawn(components ...any) Entity {
	t := c.world.tableWith(c.world.tables[0], components)
	e := c.world.pool.reserve()
	c.Run(func(w *World) {
		w.alive++
		w.store(e, t, components)
	})
	return e
}

// Insert defers [World.Insert].
func (c *Commands) Insert(e Entity, components ...any) {
	c.Run(func(w *World) { w.Insert(e, components...) })
}

// Despawn defers [World.Despawn].
func (c *Commands) Despawn(e Entity) { c.Run(func(w *World) { w.Despawn(e) }) }

// AddChild defers [World.AddChild].
func (c *Commands) AddChild(parent, child Entity) {
	c.Run(func(w *World) { w.AddChild(parent, child) })
}

// RemoveLater defers [Remove].
func RemoveLater[T any](c *Commands, e Entity) { c.Run(func(w *World) { Remove[T](w, e) }) }

// Run defers any function.
func (c *Commands) Run(command func(*World)) { c.queue = append(c.queue, command) }

// Apply runs the queued commands, and any that they queue. It panics while a query runs.
func (c *Commands) Apply() {
	for c.next < len(c.queue) {
		c.world.mustBeUnlocked("Commands.Apply")
		command := c.queue[c.next]
		c.queue[c.next] = nil
		c.next++
		command(c.world)
	}
	c.queue, c.next = c.queue[:0], 0
}

// applyFrom runs the commands that hooks have queued behind the first few, which go on waiting for their own turn.
func (c *Commands) applyFrom(first int) {
	if len(c.queue) == first {
		return
	}
	if c.applyingHooks {
		return // the loop below will reach them, so a long chain of hooks needs no deep stack
	}
	waiting, next := c.queue[:first], c.next
	c.queue, c.next, c.applyingHooks = c.queue[first:], 0, true
	defer func() { c.queue, c.next, c.applyingHooks = waiting, next, false }()
	c.Apply()
}
