package reactbridge

import (
	"fmt"
	"math"

	"github.com/koromo-ui/koromo/internal/callback"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// worldScreens is the part of a [Bridge] that gives input to offscreen roots.
type worldScreens struct {
	scene *scene.Scene
	gate  *callback.Gate
}

// SetRootPointer lets the mouse and the fingers reach an offscreen root. toImage takes a point of the game's screen to
// the pixels of the image that the root is drawn into. It should go on past the image's edges, so that a drag can, and
// report false where the root is hidden or out of the player's reach. With nil, the pointer is shut out again.
func (w worldScreens) SetRootPointer(id string, toImage func(ui.Point) (ui.Point, bool)) {
	guarded := guardLookup(w.gate, "the function of SetRootPointer", toImage)
	pointer := func(at geom.Vec) (geom.Vec, bool) {
		point, mapped := guarded(ui.Point{X: float64(at.X), Y: float64(at.Y)})
		// A ray that only grazes the screen's plane meets it nowhere, or absurdly far away.
		const far = 1 << 20
		return geom.Vec{X: float32(point.X), Y: float32(point.Y)}, mapped && math.Hypot(point.X, point.Y) < far
	}
	if toImage == nil {
		pointer = nil
	}
	w.change("SetRootPointer", id, func(root *tree.Root) { w.scene.Router.MapPointerInto(root, pointer) })
}

// FocusRoot gives an offscreen root the focus of one player, or with 0 that of everyone. It holds the focus as a dialog
// does, until BlurRoot.
func (w worldScreens) FocusRoot(id string, player int) {
	if player < 0 || player > ui.MaxPlayers {
		w.gate.Refuse("FocusRoot", fmt.Sprintf("a player is from 0 to %d", ui.MaxPlayers))
		return
	}
	w.change("FocusRoot", id, func(root *tree.Root) { w.scene.Router.FocusRoot(root, player) })
}

// BlurRoot takes the focus out of an offscreen root, whether FocusRoot or a press put it there.
func (w worldScreens) BlurRoot(id string) { w.change("BlurRoot", id, tree.CloseToKeys) }

func (w worldScreens) change(method, id string, change func(*tree.Root)) {
	w.gate.WhenSafe(func() {
		if root := w.scene.Root(id); root != nil && root.Offscreen() {
			change(root)
		} else {
			w.gate.Refuse(method, fmt.Sprintf("%q is not a root that was added as Offscreen", id))
		}
	})
}
