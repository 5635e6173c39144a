package tree

import "github.com/koromo-ui/koromo/internal/geom"

// WorldState is how an offscreen root takes input, as a screen in the game's world. interact writes it.
type WorldState struct {
	// Pointer takes a point of the game's screen to the root's image, or reports that it misses. With nil, all do.
	Pointer func(geom.Vec) (geom.Vec, bool)
	// Pressed says that the latest press of a pointer was in the root, and Focused that the game has given it the focus.
	Pressed, Focused bool

	// LastMapped is where a pointer last was in the root. It stands for a point that misses, so that a drag which strays
	// behind a wall stays where it was.
	LastMapped geom.Vec
}

// TakesKeys reports whether the focus may be in the root, and its hotkeys, scopes and layers count.
func (r *Root) TakesKeys() bool { return r.offscreen == nil || r.World.Pressed || r.World.Focused }

// OpenToKeys makes an offscreen root a focus scope of a player's, or of Everyone's.
func OpenToKeys(r *Root, player int) {
	r.World.Focused = true
	r.Container.Set(
		Prop{Key: KeyFlag, Bits: uint64(FocusScope), Set: true},
		Prop{Key: KeyPlayer, Number: float64(player), Set: player != Everyone},
	)
}

// CloseToKeys undoes that, and forgets a press.
func CloseToKeys(r *Root) {
	if r.World.Focused {
		r.Container.Set(Prop{Key: KeyFlag, Bits: uint64(FocusScope)}, Prop{Key: KeyPlayer})
	}
	r.World.Focused = false
	r.World.Pressed = false
}

// MapPointer takes a pointer's place on the game's screen to the root's logical pixels, or reports that it misses.
func (r *Root) MapPointer(at geom.Vec) (point geom.Vec, mapped bool) {
	if r.offscreen == nil {
		return r.FromGame(at), true
	}
	if r.World.Pointer != nil {
		point, mapped = r.World.Pointer(at)
	}
	if !mapped {
		return r.World.LastMapped, false
	}
	return r.FromGame(point), true
}

// FromPointer is MapPointer for a pointer that is known to be the root's.
func (r *Root) FromPointer(at geom.Vec) geom.Vec {
	point, _ := r.MapPointer(at)
	return point
}
