package ecs

// Condition says whether systems should run now: see [SystemConfig.RunIf]. It should only read. Of several, each is
// asked only if those before it hold.
type Condition func(*World) bool

// Not holds when a condition does not.
func Not(condition Condition) Condition {
	return func(w *World) bool { return !condition(w) }
}

// ResourceExists holds while the world has a T.
func ResourceExists[T any]() Condition {
	return func(w *World) bool { return Resource[T](w) != nil }
}

func allHold(w *World, conditions []Condition) bool {
	for _, condition := range conditions {
		if !condition(w) {
			return false
		}
	}
	return true
}
