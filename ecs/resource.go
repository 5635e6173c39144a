package ecs

import "reflect"

// SetResource makes value the world's one T. A nil value removes it.
func SetResource[T any](w *World, value *T) { w.resources[keyOf(reflect.TypeFor[T]())] = value }

// Resource returns the world's one T, or nil if it has none.
func Resource[T any](w *World) *T {
	value, _ := w.resources[keyOf(reflect.TypeFor[T]())].(*T)
	return value
}
