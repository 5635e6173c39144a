package style

import (
	"errors"
	"slices"

	"github.com/koromo-ui/koromo/internal/layout"
)

// tiling sizes, places and repeats the layers of a background or a mask. A list that is too short goes round again,
// and an empty one gives the CSS default.
type tiling struct {
	sizes     []tileSize
	positions []Point
	repeats   []tileRepeat
	// imageAt counts the gradients that come before the image.
	imageAt int
}

// layerStorage backs the lists of a background or a mask that an Overlay writes.
type layerStorage struct {
	gradients []Gradient
	sizes     []tileSize
	positions []Point
}

func backgroundStorage(s *storage) *layerStorage { return &s.background }
func maskStorage(s *storage) *layerStorage       { return &s.mask }

// tileSize is contain or cover, or with FitFill two lengths that may be auto.
type tileSize struct {
	fit Fit
	Point
}

func autoSize() tileSize { return tileSize{FitFill, Point{layout.Auto(), layout.Auto()}} }

// repetition is how a layer repeats along one axis.
type repetition uint8

const (
	repeatPlain repetition = iota
	repeatNever
	repeatSpaced
	repeatRounded
)

type tileRepeat struct{ x, y repetition }

var repetitionWords = words[repetition]{"repeat": repeatPlain, "no-repeat": repeatNever, "space": repeatSpaced, "round": repeatRounded}

// perLayer reads a list with an entry for each layer.
func perLayer[T any](parse parseFunc[T]) parseFunc[[]T] {
	return func(ts terms) (lazy[[]T], error) { return parseEach(ts.split(","), maxLayers+1, parse) }
}

var tileLength = unsigned.length().or(words[layout.Length]{"auto": layout.Auto()})

func parseTileSize(ts terms) (lazy[tileSize], error) {
	size := autoSize()
	switch {
	case ts.are("contain"):
		size.fit = FitContain
		return constant(size), nil
	case ts.are("cover"):
		size.fit = FitCover
		return constant(size), nil
	case len(ts) == 1 && ts[0].kind == termWord && !ts[0].is("auto"), len(ts) < 1, len(ts) > 2:
		return nil, expected("contain, cover, or one or two lengths", ts, []string{"contain", "cover", "auto"})
	}
	lengths, err := parseEach(append(ts.apart(), word("auto")), 3, tileLength.parse)
	if err != nil {
		return nil, err
	}
	return func(x *context) tileSize {
		v := lengths(x)
		return tileSize{FitFill, Point{v[0], v[1]}}
	}, nil
}

func tileSizes(memory func(*storage) *layerStorage) grammar[[]tileSize] {
	read := func(sizes []tileSize, out *Value) {
		for _, size := range sizes {
			out.add(uint8(size.fit))
			addPoint(size.Point, out)
		}
	}
	write := func(in *Value, s *storage) []tileSize {
		list := memory(s).sizes[:0]
		for r := (valueReader{*in}); r.more(); {
			list = append(list, tileSize{Fit(r.shape(1)[0]), r.point(unsigned)})
		}
		memory(s).sizes = list
		return list
	}
	return grammar[[]tileSize]{
		form{"a list of `contain`, `cover`, or one or two lengths or `auto`", `Multiple<Length | "auto" | "contain" | "cover">`},
		perLayer(parseTileSize), codec[[]tileSize]{slices.Equal[[]tileSize], read, write, sameShape},
	}
}

func tilePositions(memory func(*storage) *layerStorage) grammar[[]Point] {
	read := func(positions []Point, out *Value) {
		for _, p := range positions {
			addPoint(p, out)
		}
	}
	write := func(in *Value, s *storage) []Point {
		list := memory(s).positions[:0]
		for r := (valueReader{*in}); r.more(); {
			list = append(list, r.point(signed))
		}
		memory(s).positions = list
		return list
	}
	return grammar[[]Point]{
		form{"a list of positions", position().typeScript},
		perLayer(parsePosition), codec[[]Point]{slices.Equal[[]Point], read, write, alignPositions},
	}
}

// alignPositions lengthens the shorter list by going round it again, or if it is empty with the default.
func alignPositions(a, b *Value) bool {
	if len(a.Shape) > len(b.Shape) {
		a, b = b, a
	}
	if len(a.Shape) > 0 {
		for i := 0; len(a.Shape) < len(b.Shape); i++ {
			a.add(a.Shape[i], a.Channels[3*i:3*i+3]...)
		}
	}
	return padShorter(a, b)
}

func parseTileRepeat(ts terms) (lazy[tileRepeat], error) {
	if oneAxis, ok := (words[tileRepeat]{"repeat-x": {y: repeatNever}, "repeat-y": {x: repeatNever}}).find(ts...); ok {
		return constant(oneAxis), nil
	}
	if len(ts) < 1 || len(ts) > 2 {
		return nil, errors.New("expected one or two keywords")
	}
	axes, err := parseEach(ts.apart(), 2, repetitionWords.parse)
	if err != nil {
		return nil, err
	}
	v := axes(nil)
	return constant(tileRepeat{v[0], v[len(v)-1]}), nil
}

func tileRepeats() grammar[[]tileRepeat] {
	f := repetitionWords.form()
	return grammar[[]tileRepeat]{
		form{"a list of `repeat-x`, `repeat-y`, or one or two of " + f.syntax, `Multiple<"repeat-x" | "repeat-y" | ` + f.typeScript + ">"},
		perLayer(parseTileRepeat), codec[[]tileRepeat]{equal: slices.Equal[[]tileRepeat]},
	}
}
