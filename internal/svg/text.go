package svg

import (
	"cmp"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

// This file positions the words of a <text>. The caller shapes them, since this package has no fonts.

// wordsTag is the tag of the words between two tags.
const wordsTag = "#text"

// Words is shaped text.
type Words struct {
	// Path starts on the baseline at the origin.
	Path vector.Path
	// Advance is their width. The other lengths are distances from the baseline.
	Advance, Ascent, Descent, XHeight float32
	// Size is the em size.
	Size        float32
	RightToLeft bool

	// origin is where they lie in their <text>.
	origin geom.Vec
}

// SetWords makes the element the words of a <text> or a <tspan>.
func (e *Element) SetWords(words Words) {
	e.Tag = wordsTag
	e.words = &words
	e.shape = nil
}

// HoldsWords reports whether the element is a <text> or a <tspan>.
func (e *Element) HoldsWords() bool { return e.Tag == "text" || e.Tag == "tspan" }

func (w *Words) placedPath() vector.Path {
	path := vector.Path{Verbs: w.Path.Verbs, Points: slices.Clone(w.Path.Points)}
	for i := range path.Points {
		path.Points[i] = path.Points[i].Add(w.origin)
	}
	return path
}

// box is as high as the font, as a text's is in a browser.
func (w *Words) box() geom.Rect {
	return geom.Rect{Y: -w.Ascent, W: w.Advance, H: w.Ascent + w.Descent}.Moved(w.origin)
}

// drop returns how far the baseline lies below the line that a dominant-baseline names.
func (w *Words) drop(baseline string) float32 {
	switch baseline {
	case "middle":
		return w.XHeight / 2
	case "central":
		return (w.Ascent - w.Descent) / 2
	case "mathematical":
		return w.Ascent / 2
	case "hanging":
		return w.Ascent * 0.8
	case "text-before-edge", "text-top":
		return w.Ascent
	case "text-after-edge", "text-bottom", "ideographic":
		return -w.Descent
	}
	return 0
}

// alignment holds the inherited attributes that say how words lie about their point.
type alignment struct{ anchor, baseline string }

func (a alignment) inherit(e *Element) alignment {
	return alignment{cmp.Or(e.attributes["text-anchor"], a.anchor), cmp.Or(e.attributes["dominant-baseline"], a.baseline)}
}

// typesetter moves a pen through a <text>.
type typesetter struct {
	viewport, pen geom.Vec
	// chunk holds the words since the last x or y, which its anchor moves as one.
	chunk  []setWords
	anchor string
}

type setWords struct {
	element *Element
	origin  geom.Vec
}

// typeset gives each of the words in a <text> its place.
func (s scope) typeset() {
	t := typesetter{viewport: s.viewport}
	t.visit(s.Element, s.alignment)
	t.endChunk()
}

func (t *typesetter) visit(e *Element, align alignment) {
	if e.Has("x") || e.Has("y") {
		t.endChunk()
	}
	t.pen.X = e.textLength("x", t.viewport.X, t.pen.X) + e.textLength("dx", t.viewport.X, 0)
	t.pen.Y = e.textLength("y", t.viewport.Y, t.pen.Y) + e.textLength("dy", t.viewport.Y, 0)
	for _, child := range e.Children {
		if child.words != nil {
			t.set(child, align)
		} else if child.Tag == "tspan" {
			t.visit(child, align.inherit(child))
		}
	}
}

func (t *typesetter) set(e *Element, align alignment) {
	if len(t.chunk) == 0 {
		t.anchor = align.anchor
	}
	words := e.words
	origin := geom.Vec{X: t.pen.X, Y: t.pen.Y + words.drop(align.baseline)}
	if words.RightToLeft {
		origin.X -= words.Advance
		t.pen.X = origin.X
	} else {
		t.pen.X += words.Advance
	}
	t.chunk = append(t.chunk, setWords{e, origin})
}

func (t *typesetter) endChunk() {
	if len(t.chunk) == 0 {
		return
	}
	first := t.chunk[0]
	left, right := first.origin.X, first.origin.X
	for _, set := range t.chunk {
		left = min(left, set.origin.X)
		right = max(right, set.origin.X+set.element.words.Advance)
	}
	var shift float32
	switch t.anchor {
	case "middle":
		shift = (left - right) / 2
	case "end":
		shift = left - right
	}
	if first.element.words.RightToLeft {
		shift = -shift
	}
	for _, set := range t.chunk {
		if origin, e := set.origin.Add(geom.Vec{X: shift}), set.element; origin != e.words.origin {
			e.words.origin = origin
			e.shape = nil
		}
	}
	t.chunk = t.chunk[:0]
}

// textLength reads a length of a <text> or a <tspan>, whose em is that of its first words.
func (e *Element) textLength(name string, whole, fallback float32) float32 {
	value := strings.TrimSpace(e.attributes[name])
	if ems, inEms := strings.CutSuffix(value, "em"); inEms && e.firstWords() != nil {
		return lengthOr(ems, 0, 0) * e.firstWords().Size
	}
	return lengthOr(value, whole, fallback)
}

func (e *Element) firstWords() *Words {
	for _, child := range e.Children {
		if words := child.firstWords(); words != nil {
			return words
		}
	}
	return e.words
}
