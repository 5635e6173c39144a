package svg

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

// hitBudget bounds the work of one hit test. Past it, a shape covers all of its bounds.
const hitBudget = 4 << 20

// HitAt returns the topmost shape whose fill or stroke covers a point, in a viewport of a size, or nil. For what a
// <use> shows, it returns the <use>. It passes over each element that skip says so of, with all inside it.
func (d *Drawing) HitAt(size, at geom.Vec, skip func(*Element) bool) *Element {
	test := hitTest{Drawing: d, at: at, skip: skip, budget: hitBudget}
	return test.hit(d.top(size, geom.Identity()), false)
}

type hitTest struct {
	*Drawing
	at     geom.Vec
	skip   func(*Element) bool
	budget int
}

func (h *hitTest) hit(s scope, inClip bool) *Element {
	if !inClip && h.skip(s.Element) {
		return nil
	}
	var found *Element
	if isShape(s.Tag) {
		if !s.style.Hidden && s.reach(1).Contains(h.at) && h.covers(s, inClip) {
			found = s.Element
		}
	} else {
		for _, child := range slices.Backward(slices.Collect(h.children(s))) {
			found = h.hit(child, inClip)
			if found != nil {
				break
			}
		}
	}
	if found == nil {
		return nil
	}
	if clip := h.referenced(s.Element, "clip-path", "clipPath"); clip != nil && h.hit(h.contentOf(clip, "clipPathUnits", s), true) == nil {
		return nil
	}
	if s.Tag == "use" {
		return s.Element
	}
	return found
}

func (h *hitTest) covers(s scope, inClip bool) bool {
	fills := s.style.Fill != Paint{}
	switch {
	case h.budget < 0:
		return inClip || fills || s.strokes()
	case inClip:
		return s.fillOutline(&h.budget).Contains(h.at, s.style.ClipRule)
	}
	if s.words != nil {
		// The gaps between the letters count, as in a browser.
		back, invertible := s.toDevice.Invert()
		return invertible && (fills || s.strokes()) && s.words.box().Contains(back.Apply(h.at))
	}
	return fills && s.fillOutline(&h.budget).Contains(h.at, s.style.FillRule) ||
		s.strokes() && s.strokeOutline(1, &h.budget).Contains(h.at, vector.NonZero)
}
