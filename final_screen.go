package koromo

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// stallTicks is how long DrawFinalScreen may go uncalled before the game is told. It is more than a slow frame takes.
const stallTicks = 60

// finalScreen is the state of a UI that is drawn by DrawFinalScreen.
type finalScreen struct {
	overlay *ebiten.Image
	// awaited says that DrawFinalScreen drew the UI last, and missedTicks counts the ticks since.
	awaited     bool
	missedTicks int
	// blank is what KeepDrawing draws.
	blank *ebiten.Image
}

// DrawFinalScreen is for a game with a small screen whose UI should be sharp. Call it from the game's own
// DrawFinalScreen, in place of calling Draw: it scales the game to the window, and draws the UI at full resolution.
func (u *UI) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	if u.gate.RefuseMidPass("DrawFinalScreen") {
		return
	}
	u.final.awaited, u.final.missedTicks = true, 0
	if size := screen.Bounds().Size(); u.final.overlay == nil || u.final.overlay.Bounds().Size() != size {
		if u.final.overlay != nil {
			u.final.overlay.Deallocate()
		}
		u.final.overlay = ebiten.NewImage(size.X, size.Y)
	}
	element := func(row, column int) float32 { return float32(geoM.Element(row, column)) }
	u.scene.SetGameTransform(geom.Affine{
		A: element(0, 0), B: element(1, 0), C: element(0, 1), D: element(1, 1), E: element(0, 2), F: element(1, 2),
	})
	// The game goes on the overlay too, where backdrop filters and blends can read it. The final screen cannot be read.
	u.final.overlay.Clear()
	ebiten.DefaultDrawFinalScreen(u.final.overlay, offscreen, geoM)
	u.draw(u.final.overlay, displayScale())
	screen.DrawImage(u.final.overlay, nil)
}

// KeepDrawing is for a game that uses [UI.DrawFinalScreen], has turned ebiten.SetScreenClearedEveryFrame off, and at times
// draws nothing, as while it is paused. Ebitengine calls no DrawFinalScreen for a screen that nothing draws on, and the
// UI would freeze. Call KeepDrawing in each of the game's Draws: it counts as drawing, and changes no pixel.
func (u *UI) KeepDrawing(screen *ebiten.Image) {
	if u.final.blank == nil {
		u.final.blank = ebiten.NewImage(1, 1)
	}
	screen.DrawImage(u.final.blank, nil)
}

// watchFinalScreen tells a game that needs KeepDrawing so. Only its Draw can wake Ebitengine, and koromo has no part in that.
func (u *UI) watchFinalScreen() {
	if !u.final.awaited {
		return
	}
	u.final.missedTicks++
	if u.final.missedTicks == stallTicks && !ebiten.IsScreenClearedEveryFrame() {
		u.scene.Notice(ui.Diagnostic{Severity: ui.Warning, Message: "the UI is frozen: Ebitengine calls no DrawFinalScreen " +
			"while the game draws nothing; call the UI's KeepDrawing in the game's Draw"})
	}
}
