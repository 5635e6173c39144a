package style

// Cursor is the shape of the mouse pointer: those of the CSS cursors that Ebitengine can show.
type Cursor uint8

// The values of cursor.
const (
	CursorAuto Cursor = iota // the node's kind decides
	CursorDefault
	CursorNone
	CursorPointer
	CursorText
	CursorCrosshair
	CursorMove
	CursorNotAllowed
	CursorResizeEW
	CursorResizeNS
	CursorResizeNESW
	CursorResizeNWSE
)

var cursorWords = words[Cursor]{
	"auto": CursorAuto, "default": CursorDefault, "none": CursorNone, "pointer": CursorPointer, "text": CursorText,
	"help": CursorDefault, "wait": CursorDefault, "progress": CursorDefault,
	"crosshair": CursorCrosshair, "cell": CursorCrosshair,
	"move": CursorMove, "all-scroll": CursorMove, "grab": CursorPointer, "grabbing": CursorMove,
	"not-allowed": CursorNotAllowed, "no-drop": CursorNotAllowed,
	"ew-resize": CursorResizeEW, "col-resize": CursorResizeEW, "e-resize": CursorResizeEW, "w-resize": CursorResizeEW,
	"ns-resize": CursorResizeNS, "row-resize": CursorResizeNS, "n-resize": CursorResizeNS, "s-resize": CursorResizeNS,
	"nesw-resize": CursorResizeNESW, "ne-resize": CursorResizeNESW, "sw-resize": CursorResizeNESW,
	"nwse-resize": CursorResizeNWSE, "nw-resize": CursorResizeNWSE, "se-resize": CursorResizeNWSE,
}
