package ecs

import (
	"reflect"
	"slices"
)

// eventQueue keeps the events of this step and the last, so that a reader sees each one whatever the order of systems.
type eventQueue[T any] struct {
	events   []T
	dropped  uint64 // how many events came before events[0]
	lastStep int    // how many of events are from the last step
}

func (q *eventQueue[T]) send(event T) { q.events = append(q.events, event) }

func (q *eventQueue[T]) age() {
	q.events = slices.Delete(q.events, 0, q.lastStep)
	q.dropped += uint64(q.lastStep)
	q.lastStep = len(q.events)
}

func newQueue[T any](w *World) *eventQueue[T] {
	q := &eventQueue[T]{}
	w.queues = append(w.queues, q)
	return q
}

func queueOf[T any](w *World) *eventQueue[T] {
	q, ok := w.events[reflect.TypeFor[T]()].(*eventQueue[T])
	if !ok {
		q = newQueue[T](w)
		w.events[reflect.TypeFor[T]()] = q
	}
	return q
}

// Send queues an event for every [Reader] of T. It lasts for this step and the next.
func Send[T any](w *World, event T) { queueOf[T](w).send(event) }

// Reader gives each event once, in order. Read at least once a step to miss none.
type Reader[T any] struct {
	queue *eventQueue[T]
	next  uint64
}

// NewReader returns a reader of the events that [Send] queues.
func NewReader[T any](w *World) *Reader[T] { return &Reader[T]{queue: queueOf[T](w)} }

// NewRemoved returns a reader of the entities that lose a T from now on, by removal or by despawning.
func NewRemoved[T any](w *World) *Reader[Entity] {
	c := w.component(reflect.TypeFor[T]())
	if c.removed == nil {
		c.removed = newQueue[Entity](w)
	}
	return &Reader[Entity]{c.removed, c.removed.dropped + uint64(len(c.removed.events))}
}

// Read returns the events that this reader has not seen. The slice is shared, and good until the step ends.
func (r *Reader[T]) Read() []T {
	q := r.queue
	unseen := q.events[max(r.next, q.dropped)-q.dropped:]
	r.next = q.dropped + uint64(len(q.events))
	return slices.Clip(unseen)
}

// EndStep applies the deferred commands and drops the events of the step before. An [App] calls it; call it yourself
// once a frame if you use a world without one.
func (w *World) EndStep() {
	w.openLoops = 0
	w.commands.Apply()
	for _, q := range w.queues {
		q.age()
	}
}
