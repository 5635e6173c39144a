package style

import (
	"errors"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/text"
)

const maxFontSize = 10_000

// fontSize refers em and % to the parent's size.
func fontSize() grammar[float32] {
	return grammar[float32]{form{"length", "Length"}, single(func(t term) (lazy[float32], error) {
		value, err := unsigned.read(t)
		if err == nil {
			err = checkRange(max(value.amounts[unitPx], 0), 0, maxFontSize)
		}
		if err != nil {
			return nil, err
		}
		return func(x *context) float32 {
			parent := x.parent.Text.Font.Size
			return geom.Clamp(value.resolve(parent, x.viewport).Resolve(parent), 0, maxFontSize)
		}, nil
	}), floatCodec(0, maxFontSize)}
}

func fontWeight() grammar[uint16] {
	return grammar[uint16]{form{"1 to 1000, `bolder` `lighter`", "number | `${number}` | \"bolder\" | \"lighter\""}, single(func(t term) (lazy[uint16], error) {
		if t.is("bolder") || t.is("lighter") {
			return func(x *context) uint16 { return relativeWeight(x.parent.Text.Font.Weight, t.is("bolder")) }, nil
		}
		n, err := readNumber(t, 1, 1000)
		if err != nil {
			return nil, err
		}
		return constant(uint16(n)), nil
	}), roundedCodec[uint16](1, 1000)}.or(words[uint16]{"normal": 400, "bold": 700})
}

func relativeWeight(parent uint16, bolder bool) uint16 {
	switch {
	case bolder && parent < 350, !bolder && parent >= 550 && parent < 750:
		return 400
	case bolder && parent < 550, !bolder && parent >= 750:
		return 700
	case bolder:
		return max(parent, 900)
	}
	return min(parent, 100)
}

// lineHeight keeps a bare number as a multiple for the children's own sizes, and fixes all else in pixels.
func lineHeight() grammar[text.LineHeight] {
	return grammar[text.LineHeight]{form{"a multiple of the font size, or a length with a unit", "Length"}, single(func(t term) (lazy[text.LineHeight], error) {
		length, err := unsigned.readLength(t)
		if err != nil {
			return nil, err
		}
		if t.isBareNumber() {
			return constant(text.LineHeight{Value: float32(t.number), Unit: text.LineHeightMultiple}), nil
		}
		return func(x *context) text.LineHeight {
			return text.LineHeight{Value: geom.Clamp(length(x).Resolve(x.fontSize), 0, MaxNumber), Unit: text.LineHeightPx}
		}, nil
	}), numeric(
		func(h text.LineHeight, out *Value) { out.add(uint8(h.Unit), h.Value) },
		func(in *Value) text.LineHeight {
			return text.LineHeight{Value: max(in.Channels[0], 0), Unit: text.LineHeightUnit(in.Shape[0])}
		},
	)}.or(words[text.LineHeight]{"normal": {}})
}

// breaking holds the three CSS properties that together say where lines break.
type breaking struct{ never, anywhere, longWords bool }

func (b breaking) wrap() text.Wrap {
	switch {
	case b.never:
		return text.WrapNone
	case b.anywhere:
		return text.WrapCharacter
	case b.longWords:
		return text.WrapWordOrCharacter
	}
	return text.WrapWord
}

var lineBreakWords = words[breaking]{
	"word": {}, "word-boundary": {}, "normal": {},
	"character": {anywhere: true}, "any-character": {anywhere: true}, "anywhere": {anywhere: true}, "break-all": {anywhere: true},
	"word-or-character": {longWords: true}, "break-word": {longWords: true},
	"no-wrap": {never: true}, "nowrap": {never: true}, "none": {never: true},
}

// Lines is a set of text decoration lines.
type Lines uint8

// The decoration lines.
const (
	Underline Lines = 1 << iota
	Overline
	LineThrough
)

var lineWords = words[Lines]{"none": 0, "underline": Underline, "overline": Overline, "line-through": LineThrough}

func decorationLines() grammar[Lines] {
	g := keywords(lineWords)
	g.typeScript = "Multiple<" + g.typeScript + ">"
	g.parse = func(ts terms) (lazy[Lines], error) {
		var lines Lines
		for _, part := range ts.apart() {
			l, err := lineWords.parse(part)
			if err != nil {
				return nil, err
			}
			lines |= l(nil)
		}
		return constant(lines), nil
	}
	return g
}

// splitDecoration turns the value of textDecoration into its lines and its colour.
func splitDecoration(ts terms) ([]terms, error) {
	if len(ts) > 5 {
		return nil, errors.New("expected at most three lines, a style and a colour")
	}
	parts := []terms{nil, word("currentcolor")}
	var warning error
	for _, t := range ts {
		_, notColor := readColor(t)
		switch {
		case t.is("solid"):
		case isUndrawnStyle(t):
			warning = drawnSolid(t)
		case notColor == nil:
			parts[1] = terms{t}
		case t.kind == termWord:
			parts[0] = append(parts[0], t)
		default:
			return nil, errors.New("expected lines and a colour")
		}
	}
	return parts, warning
}
