package style

import (
	"errors"
	"fmt"
	"slices"
)

const mediumWidth = 3

var (
	widthWords = words[float32]{"thin": 1, "medium": mediumWidth, "thick": 5, "auto": 0}
	// lineStyleWords tells whether a style hides the line.
	lineStyleWords = words[bool]{"solid": false, "none": true, "hidden": true}
	undrawnStyles  = []string{"dashed", "dotted", "double", "groove", "ridge", "inset", "outset", "wavy"}
)

func lineWidth() grammar[float32] {
	g := unsigned.pixels().or(widthWords)
	g.form = form{"width", "LineWidth"}
	return g
}

func isWidth(t term) bool {
	_, named := widthWords.find(t)
	return named || isLength(t)
}

func isUndrawnStyle(t term) bool { return slices.ContainsFunc(undrawnStyles, t.is) }

func drawnSolid(t term) error { return fmt.Errorf("%s lines are drawn solid", t.name) }

func lineStyle() grammar[bool] {
	g := keywords(lineStyleWords)
	g.parse = func(ts terms) (lazy[bool], error) {
		if len(ts) == 1 && isUndrawnStyle(ts[0]) {
			return constant(false), drawnSolid(ts[0])
		}
		return lineStyleWords.parse(ts)
	}
	return g
}

// line is a value such as "2px solid red". A line that is hidden has a width of 0.
type line struct {
	width lazy[float32]
	color lazy[Color]
	// warning tells of a style that is drawn solid.
	warning error
}

var lineForm = form{"`[width] [style] [colour]`", `LineWidth | "none" | Text`}

func parseLine(ts terms) (line, error) {
	if len(ts) > 3 {
		return line{}, errors.New(`expected a width, a style and a colour, such as "2px solid red"`)
	}
	l := line{width: constant[float32](mediumWidth), color: constant(currentColor())}
	hidden := false
	for _, t := range ts {
		var err error
		hides, isStyle := lineStyleWords.find(t)
		switch {
		case isStyle:
			hidden = hides
		case isUndrawnStyle(t):
			l.warning = drawnSolid(t)
		case isWidth(t):
			l.width, err = lineWidthGrammar.parse(terms{t})
		default:
			if l.color, err = fixed(readColor)(terms{t}); err != nil && t.kind == termWord {
				err = expected("a width, a style or a colour", terms{t}, append(lineStyleWords.names(), ColorNames()...))
			}
		}
		if err != nil {
			return line{}, err
		}
	}
	if hidden {
		l.width = constant[float32](0)
	}
	return l, nil
}

var lineWidthGrammar = lineWidth()

func corner() grammar[Point] {
	return grammar[Point]{form{"`x [y]` lengths", "Multiple<Length>"}, func(ts terms) (lazy[Point], error) {
		return parsePoint(ts, unsigned, nil)
	}, unsigned.pointCodec()}
}

// splitRadii turns the value of borderRadius into the values of the four corners.
func splitRadii(ts terms) ([]terms, error) {
	axes := ts.split("/")
	if len(axes) > 2 {
		return nil, errors.New("expected at most one /")
	}
	corners := make([]terms, 4)
	for _, axis := range axes {
		radii, err := spread(axis, len(corners))
		if err != nil {
			return nil, err
		}
		for i := range corners {
			corners[i] = append(corners[i], radii[i]...)
		}
	}
	return corners, nil
}
