package style

import (
	"errors"
	"unique"

	"github.com/koromo-ui/koromo/internal/geom"
)

// CursorStyle is the value of cursor.
type CursorStyle struct {
	// Shape shows if there is no image, and while the image is not ready.
	Shape Cursor
	// image is a handle, to keep Inherited small and comparable.
	image unique.Handle[CursorImage]
}

// CursorImage is a picture for the mouse pointer.
type CursorImage struct {
	Name string
	// HotSpot is the point that clicks, in the picture's own pixels.
	HotSpot geom.Vec
}

// Image returns the cursor's picture, whose name is empty if it has none.
func (c CursorStyle) Image() CursorImage {
	if c.image == (unique.Handle[CursorImage]{}) {
		return CursorImage{}
	}
	return c.image.Value()
}

func cursorStyle() grammar[CursorStyle] {
	f := cursorWords.form()
	f = form{f.syntax + ", or `url(path) x y, keyword`", f.typeScript + " | `url(${string}`"}
	return grammar[CursorStyle]{f, parseCursor, discrete[CursorStyle]()}
}

func parseCursor(ts terms) (lazy[CursorStyle], error) {
	var cursor CursorStyle
	if len(ts) > 0 && ts[0].kind == termURL {
		parts := ts.split(",")
		if len(parts) > 2 {
			return nil, errors.New("takes one url(), and then one keyword")
		}
		image := CursorImage{Name: ts[0].text}
		switch spot := parts[0][1:]; {
		case len(spot) == 2 && spot[0].isBareNumber() && spot[1].isBareNumber():
			image.HotSpot = geom.Vec{X: float32(spot[0].number), Y: float32(spot[1].number)}
		case len(spot) != 0:
			return nil, errors.New("expected the hot spot as two numbers with no unit, as in url(hand.png) 4 0, pointer")
		}
		cursor.image = unique.Make(image)
		if len(parts) == 1 {
			return constant(cursor), nil
		}
		ts = parts[1]
	}
	shape, err := cursorWords.parse(ts)
	if err != nil {
		return nil, err
	}
	cursor.Shape = shape(nil)
	return constant(cursor), nil
}
