package style

import (
	"errors"
	"maps"

	"github.com/koromo-ui/koromo/internal/layout"
)

var (
	directionWords = words[layout.FlexDirection]{
		"row": layout.Row, "column": layout.Column, "col": layout.Column,
		"row-reverse": layout.RowReverse, "column-reverse": layout.ColumnReverse,
	}
	wrapWords = words[layout.FlexWrap]{"nowrap": layout.NoWrap, "no-wrap": layout.NoWrap, "wrap": layout.Wrap, "wrap-reverse": layout.WrapReverse}
)

func word(name string) terms  { return terms{{kind: termWord, name: name}} }
func literal(n float64) terms { return terms{{kind: termNumber, number: n}} }

// splitFlex turns the value of flex into those of flexGrow, flexShrink and flexBasis.
func splitFlex(ts terms) ([]terms, error) {
	if ts.are("none") {
		return []terms{literal(0), literal(0), word("auto")}, nil
	}
	parts := []terms{literal(1), literal(1), {{kind: termNumber, name: "%"}}}
	factors, bases := 0, 0
	for _, t := range ts {
		if t.isBareNumber() && factors < 2 {
			parts[factors] = terms{t}
			factors++
		} else {
			parts[2] = terms{t}
			bases++
		}
	}
	if bases > 1 {
		return nil, errors.New("expected grow, shrink and basis")
	}
	return parts, nil
}

// splitFlexFlow turns the value of flexFlow into those of flexDirection and flexWrap.
func splitFlexFlow(ts terms) ([]terms, error) {
	if len(ts) > 2 {
		return nil, errors.New("expected a direction, a wrap, or both")
	}
	parts := []terms{word("row"), word("nowrap")}
	for _, t := range ts {
		if _, ok := wrapWords.find(t); ok {
			parts[1] = terms{t}
		} else if _, ok := directionWords.find(t); ok {
			parts[0] = terms{t}
		} else {
			return nil, expected("a direction or a wrap", terms{t}, append(directionWords.names(), wrapWords.names()...))
		}
	}
	return parts, nil
}

var (
	selfAlignWords = words[layout.Align]{
		"auto": layout.AlignAuto, "baseline": layout.AlignBaseline, "self-start": layout.AlignSelfStart, "self-end": layout.AlignSelfEnd,
	}
	contentAlignWords = words[layout.Align]{
		"space-between": layout.AlignSpaceBetween, "space-around": layout.AlignSpaceAround, "space-evenly": layout.AlignSpaceEvenly,
	}
	overflowAlignWords = words[layout.Align]{"safe": layout.AlignSafe, "unsafe": layout.AlignUnsafe}
)

// alignmentWords returns the keywords that all alignments take, and some more.
func alignmentWords(more words[layout.Align]) words[layout.Align] {
	w := words[layout.Align]{
		"normal": layout.AlignNormal, "stretch": layout.AlignStretch, "center": layout.AlignCenter,
		"start": layout.AlignStart, "end": layout.AlignEnd, "flex-start": layout.AlignFlexStart, "flex-end": layout.AlignFlexEnd,
		"left": layout.AlignLeft, "right": layout.AlignRight,
	}
	maps.Copy(w, more)
	return w
}

func alignment(more words[layout.Align]) grammar[layout.Align] {
	w := alignmentWords(more)
	g := keywords(w)
	g.typeScript = "Safe<" + g.typeScript + ">"
	g.parse = func(ts terms) (lazy[layout.Align], error) {
		var overflow layout.Align
		if len(ts) == 2 {
			if overflow, _ = overflowAlignWords.find(ts[0]); overflow != 0 {
				ts = ts[1:]
			}
		}
		align, err := w.parse(ts)
		if err != nil {
			return nil, err
		}
		return constant(align(nil) | overflow), nil
	}
	return g
}

// splitPlace turns the value of a place key into its align and justify values.
func splitPlace(ts terms) ([]terms, error) {
	first := 1
	if _, ok := overflowAlignWords.find(ts[0]); ok && len(ts) > 1 {
		first = 2
	}
	if first == len(ts) {
		return []terms{ts, ts}, nil
	}
	return []terms{ts[:first], ts[first:]}, nil
}
