package koromo

import (
	"math"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
)

// ExactLayout is an ebiten.Game's LayoutF that gives the screen one pixel for each of the display's, and has the UI count
// in logical ones. A game with a Layout of its own has the UI count in the pixels of that screen.
//
// It is not called LayoutF, since Ebitengine would then prefer it to the Layout of a game that embeds a UI.
func (u *UI) ExactLayout(outsideWidth, outsideHeight float64) (width, height float64) {
	u.deviceScale = displayScale()
	// Ebitengine stretches a screen that is one pixel off, which blurs all of it. So this rounds as Ebitengine does.
	round := math.Round
	if runtime.GOOS == "js" {
		round = math.Floor
	}
	return max(1, round(outsideWidth*u.deviceScale)), max(1, round(outsideHeight*u.deviceScale))
}

// Layout is [UI.ExactLayout] for an ebiten.Game's Layout. That is given whole numbers, so at a scale such as 125% the
// screen may be a pixel off, and blurred.
func (u *UI) Layout(outsideWidth, outsideHeight int) (width, height int) {
	exactWidth, exactHeight := u.ExactLayout(float64(outsideWidth), float64(outsideHeight))
	return int(exactWidth), int(exactHeight)
}

// displayScale allows for there being no monitor, as while one is unplugged.
func displayScale() float64 {
	if monitor := ebiten.Monitor(); monitor != nil {
		return monitor.DeviceScaleFactor()
	}
	return 1
}
