//go:build !js

package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
)

// touches is the fingers that were down in the last tick.
type touches struct {
	down map[ebiten.TouchID]geom.Vec
	// ids is scratch space.
	ids []ebiten.TouchID
}

func newTouches(*page) *touches { return &touches{down: map[ebiten.TouchID]geom.Vec{}} }

func (t *touches) pressing() bool { return len(t.down) > 0 }

func (t *touches) read(feed func(input.Event)) {
	t.ids = ebiten.AppendTouchIDs(t.ids[:0])
	for id, at := range t.down {
		if !slices.Contains(t.ids, id) {
			delete(t.down, id)
			feed(input.Event{Kind: input.Up, Pointer: fingerOf(id), At: at})
		}
	}
	for _, id := range t.ids {
		at := vec(ebiten.TouchPositionF(id))
		if was, known := t.down[id]; !known {
			feed(input.Event{Kind: input.Down, Pointer: fingerOf(id), At: at})
		} else if was != at {
			feed(input.Event{Kind: input.Move, Pointer: fingerOf(id), At: at})
		}
		t.down[id] = at
	}
}
