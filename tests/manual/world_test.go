package manual

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ui"
)

func Example_screenInTheWorld() {
	var screenToTerminal ebiten.GeoM
	isNear := true
	menu := koromo.New(koromo.Options{})
	menu.SetRootPointer("terminal", func(at ui.Point) (ui.Point, bool) {
		x, y := screenToTerminal.Apply(at.X, at.Y)
		return ui.Point{X: x, Y: y}, isNear
	})
	menu.FocusRoot("terminal", 0)
}

func Example_platformKeyboard() {
	var options koromo.Options
	showPlatformKeyboard := func(_, _ string, done func(string) error) bool { return done("Ebi") == nil }
	options.OnKeyboard = func(request ui.KeyboardRequest) bool {
		return showPlatformKeyboard(request.Label, request.Text, request.Done)
	}
	koromo.New(options).Close()
}
