package svg

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

// HitAt returns the topmost shape whose fill or stroke covers a point, in a viewport of a size, or nil. For what a
// <use> shows, it returns the <use>. It passes over each element that skip says so of, with all inside it.
func (d *Drawing) HitAt(size, at geom.Vec, skip func(*Element) bool) *Element {
	return d.hit(d.top(size, geom.Identity()), at, skip, false)
}

func (d *Drawing) hit(s scope, at geom.Vec, skip func(*Element) bool, inClip bool) *Element {
	if !inClip && skip(s.Element) {
		return nil
	}
	var found *Element
	if isShape(s.Tag) {
		if !s.style.Hidden && s.reach(1).Contains(at) && s.covers(at, inClip) {
			found = s.Element
		}
	} else {
		for _, child := range slices.Backward(slices.Collect(d.children(s))) {
			found = d.hit(child, at, skip, inClip)
			if found != nil {
				break
			}
		}
	}
	if found == nil {
		return nil
	}
	if clip := d.referenced(s.Element, "clip-path", "clipPath"); clip != nil && d.hit(d.contentOf(clip, "clipPathUnits", s), at, skip, true) == nil {
		return nil
	}
	if s.Tag == "use" {
		return s.Element
	}
	return found
}

func (s scope) covers(at geom.Vec, inClip bool) bool {
	if inClip {
		return s.fillOutline().Contains(at, s.style.ClipRule)
	}
	if s.words != nil {
		// The gaps between the letters count, as in a browser.
		back, invertible := s.toDevice.Invert()
		return invertible && (s.style.Fill != Paint{} || s.strokes()) && s.words.box().Contains(back.Apply(at))
	}
	return s.style.Fill != Paint{} && s.fillOutline().Contains(at, s.style.FillRule) ||
		s.strokes() && s.strokeOutline(1).Contains(at, vector.NonZero)
}
