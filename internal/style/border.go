package style

import (
	"errors"
	"fmt"
	"slices"

	"github.com/koromo-ui/koromo/internal/paint"
)

const mediumWidth = 3

var (
	widthWords     = words[float32]{"thin": 1, "medium": mediumWidth, "thick": 5, "auto": 0}
	lineStyleWords = words[lineStyle]{
		"solid": {}, "dashed": {pattern: paint.Dashed}, "dotted": {pattern: paint.Dotted}, "none": {hidden: true}, "hidden": {hidden: true},
	}
	undrawnStyles = []string{"double", "groove", "ridge", "inset", "outset", "wavy"}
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

// lineStyle is the value of a key such as outlineStyle.
type lineStyle struct {
	pattern paint.LineStyle
	hidden  bool
}

// lineStylePart is the two properties behind such a key. A key such as outline sets only the pattern, so it cannot
// bring back a line that outlineStyle has hidden.
type lineStylePart struct {
	hidden  longhand[bool]
	pattern longhand[paint.LineStyle]
}

func (l lineStylePart) property() *Property { return l.hidden.Property }

func (l lineStylePart) settings(ts terms) ([]setting, error) {
	var style lineStyle
	var warning error
	if len(ts) == 1 && isUndrawnStyle(ts[0]) {
		warning = drawnSolid(ts[0])
	} else {
		parsed, err := lineStyleWords.parse(ts)
		if err != nil {
			return nil, err
		}
		style = parsed(nil)
	}
	hides := l.hidden.set(constant(style.hidden))
	hides.incidental = !style.hidden
	return []setting{hides, l.pattern.set(constant(style.pattern))}, warning
}

// line is a value such as "2px solid red". A line that is hidden has a width of 0.
type line struct {
	width   lazy[float32]
	color   lazy[Color]
	pattern paint.LineStyle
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
		style, isStyle := lineStyleWords.find(t)
		switch {
		case isStyle:
			hidden, l.pattern = style.hidden, style.pattern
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
