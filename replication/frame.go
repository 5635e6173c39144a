package replication

import "math"

const (
	// MaxInteger bounds ids and positions, so that JavaScript holds them exactly.
	MaxInteger = 1<<53 - 1

	version       = 1
	flagFull      = 1
	hasComponents = 8
	maxCount      = 1 << 24
	maxComponents = 256
)

// ID names an entity on the wire. A mirrored entity has its ID as a component.
type ID uint64

// Point is a position, or a difference of two, in steps of a frame's precision.
type Point [3]int64

// Position is the component that places an entity in the world. A server replicates each entity that has one.
type Position struct {
	X float32 `json:"x"`
	Y float32 `json:"y"`
	Z float32 `json:"z"`
}

// Quantize returns the nearest point to p. NaN and infinities give 0, and the result stops at ±[MaxInteger].
func Quantize(p Position, precision float32) (q Point) {
	for axis, value := range [3]float32{p.X, p.Y, p.Z} {
		if steps := float64(value) / float64(precision); !math.IsNaN(steps) && !math.IsInf(steps, 0) {
			q[axis] = int64(max(-MaxInteger, min(math.Round(steps), MaxInteger)))
		}
	}
	return q
}

// Position returns the point in world units. It is always finite.
func (q Point) Position(precision float32) Position {
	scale := func(steps int64) float32 {
		return float32(max(-math.MaxFloat32, min(float64(steps)*float64(precision), math.MaxFloat32)))
	}
	return Position{scale(q[0]), scale(q[1]), scale(q[2])}
}

// Frame is one tick's changes. They take effect in the order of its fields, and each list's ids rise strictly.
type Frame struct {
	// Full empties the table first. The entities that it drops are not among the Despawns.
	Full bool
	// Precision is the world units in one step of a Point.
	Precision float32
	Despawns  []ID
	Spawns    []Spawn
	Updates   []Update
}

// Spawn is an entity's whole state. It replaces any entity of that id.
type Spawn struct {
	ID         ID
	At         Point
	Components []Component
}

// Update is a change to a known entity. Components that it does not name stay as they are.
type Update struct {
	ID         ID
	Delta      Point
	Components []Component
}

// Component is the game's own bytes under an id, or their removal.
type Component struct {
	Data    []byte
	ID      uint8
	Removed bool
}

func validPrecision(precision float32) bool { return precision > 0 && precision <= math.MaxFloat32 }

func within(n, limit int64) bool { return -limit <= n && n <= limit }
