package input

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/ui"
)

// ArrowOf returns the direction of an arrow key, or none for another.
func ArrowOf(key string) geom.Direction {
	switch key {
	case "ArrowUp":
		return geom.Up
	case "ArrowDown":
		return geom.Down
	case "ArrowLeft":
		return geom.Left
	case "ArrowRight":
		return geom.Right
	}
	return geom.NoDirection
}

// DirectionOf returns the direction of a button of the D-pad, or none for another.
func DirectionOf(button ui.PadButton) geom.Direction {
	switch button {
	case ui.PadUp:
		return geom.Up
	case ui.PadDown:
		return geom.Down
	case ui.PadLeft:
		return geom.Left
	case ui.PadRight:
		return geom.Right
	}
	return geom.NoDirection
}

// ButtonToward returns the button of the D-pad for a direction, or "" for none.
func ButtonToward(direction geom.Direction) ui.PadButton {
	return map[geom.Direction]ui.PadButton{geom.Up: ui.PadUp, geom.Down: ui.PadDown, geom.Left: ui.PadLeft, geom.Right: ui.PadRight}[direction]
}
