package ecs

import "reflect"

// Term narrows a query or says how it uses a component.
type Term struct {
	kind termKind
	typ  reflect.Type
}

type termKind uint8

const (
	termWith termKind = iota
	termWithout
	termOptional
	termAdded
	termChanged
	termMutates
)

// With matches only entities that have a T.
func With[T any]() Term { return Term{termWith, reflect.TypeFor[T]()} }

// Without matches only entities that have no T.
func Without[T any]() Term { return Term{termWithout, reflect.TypeFor[T]()} }

// Optional also matches entities that lack T, one of the query's own types. They give nil for it.
func Optional[T any]() Term { return Term{termOptional, reflect.TypeFor[T]()} }

// Added matches only entities that gained their T since this query last ran.
func Added[T any]() Term { return Term{termAdded, reflect.TypeFor[T]()} }

// Changed matches only entities whose T was added or marked as changed since this query last ran. [Set], [Mut],
// [World.Insert] and queries with [Mutates] mark it. A query does not see what was written while it ran.
func Changed[T any]() Term { return Term{termChanged, reflect.TypeFor[T]()} }

// Mutates says that the query writes to T, one of its own types: each T that it hands out is marked as changed.
func Mutates[T any]() Term { return Term{termMutates, reflect.TypeFor[T]()} }
