package style

import (
	"errors"

	"github.com/koromo-ui/koromo/internal/layout"
)

func center() Point { return Point{layout.Percent(50), layout.Percent(50)} }

func pointOf(x, y lazy[layout.Length]) lazy[Point] {
	return func(c *context) Point { return Point{x(c), y(c)} }
}

// parsePoint reads x and y. With one term, y is orElse, or if that is nil the same as x.
func parsePoint(ts terms, s sign, orElse lazy[layout.Length]) (lazy[Point], error) {
	if len(ts) < 1 || len(ts) > 2 {
		return nil, errors.New("expected one or two lengths")
	}
	x, err := s.readLength(ts[0])
	if err != nil {
		return nil, err
	}
	if len(ts) == 1 && orElse != nil {
		return pointOf(x, orElse), nil
	}
	y, err := s.readLength(ts[len(ts)-1])
	if err != nil {
		return nil, err
	}
	return pointOf(x, y), nil
}

var (
	horizontalWords = words[layout.Length]{"left": layout.Percent(0), "center": layout.Percent(50), "right": layout.Percent(100)}
	verticalWords   = words[layout.Length]{"top": layout.Percent(0), "center": layout.Percent(50), "bottom": layout.Percent(100)}

	horizontal, vertical = signed.length().or(horizontalWords), signed.length().or(verticalWords)
)

// parsePosition reads a CSS position of one or two values.
func parsePosition(ts terms) (lazy[Point], error) {
	if len(ts) < 1 || len(ts) > 2 {
		return nil, errors.New(`expected a position such as "left top" or "50% 10px"`)
	}
	first, second := ts[0], term{kind: termWord, name: "center"}
	if len(ts) == 2 {
		second = ts[1]
	}
	if first.is("top") || first.is("bottom") || second.is("left") || second.is("right") {
		first, second = second, first
	}
	x, err := horizontal.parse(terms{first})
	if err != nil {
		return nil, err
	}
	y, err := vertical.parse(terms{second})
	if err != nil {
		return nil, err
	}
	return pointOf(x, y), nil
}

func position() grammar[Point] {
	return grammar[Point]{
		form{"position", `Multiple<Length | "left" | "center" | "right" | "top" | "bottom">`}, parsePosition, signed.pointCodec(),
	}
}
