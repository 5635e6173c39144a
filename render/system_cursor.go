package render

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/style"
)

// systemCursor borrows the system's mouse pointer from the game while it is over the UI. It acts only when the UI's
// choice changes, so that a game may set its own in between.
type systemCursor struct {
	shape style.Cursor
	// gameShape is the one to give back, if the cursor still has uiShape by then.
	gameShape, uiShape ebiten.CursorShapeType
	// hidden says that the UI has hidden the cursor, and capturedHidden that the game has then captured it.
	hidden, capturedHidden bool
}

func (c *systemCursor) show(shape style.Cursor) {
	if shape == c.shape {
		return
	}
	if current := ebiten.CursorShape(); c.shape == style.CursorAuto || current != c.uiShape {
		c.gameShape = current
	}
	c.shape = shape
	c.uiShape = c.gameShape
	if shape != style.CursorAuto {
		c.uiShape = systemShapeOf(shape)
	}
	ebiten.SetCursorShape(c.uiShape)
	c.setHidden(shape == style.CursorNone)
}

func (c *systemCursor) giveBack() { c.show(style.CursorAuto) }

// setHidden leaves alone a cursor that the game has hidden or captured.
func (c *systemCursor) setHidden(hidden bool) {
	if hidden == c.hidden {
		return
	}
	mode := ebiten.CursorMode()
	switch {
	case hidden && mode == ebiten.CursorModeVisible:
		ebiten.SetCursorMode(ebiten.CursorModeHidden)
	case hidden:
		return
	case mode == ebiten.CursorModeHidden:
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	default:
		c.capturedHidden = mode == ebiten.CursorModeCaptured
	}
	c.hidden = hidden
}

// followRelease follows the end of a capture. When Escape ends one in a browser, Ebitengine brings back the mode
// from before it, which may have been the UI's.
func (c *systemCursor) followRelease() {
	if c.capturedHidden && runtime.GOOS == "js" {
		ebiten.SetCursorMode(ebiten.CursorModeVisible)
	}
	c.capturedHidden = false
}

func systemShapeOf(shape style.Cursor) ebiten.CursorShapeType {
	return [...]ebiten.CursorShapeType{
		style.CursorPointer: ebiten.CursorShapePointer, style.CursorText: ebiten.CursorShapeText,
		style.CursorCrosshair: ebiten.CursorShapeCrosshair, style.CursorMove: ebiten.CursorShapeMove,
		style.CursorNotAllowed: ebiten.CursorShapeNotAllowed, style.CursorResizeEW: ebiten.CursorShapeEWResize,
		style.CursorResizeNS: ebiten.CursorShapeNSResize, style.CursorResizeNESW: ebiten.CursorShapeNESWResize,
		style.CursorResizeNWSE: ebiten.CursorShapeNWSEResize,
	}[shape]
}
