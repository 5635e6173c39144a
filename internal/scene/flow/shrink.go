package flow

import (
	"math"
	"sort"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/text"
)

const (
	// shrinkStep is the least difference between the font sizes that are tried, which keeps the glyph cache small.
	shrinkStep = 0.5
	// heightSlack allows for the rounding of a height that was measured to fit.
	heightSlack = 1.0 / 16
)

// shrinker shapes a text that has a minFontSize at the largest size that fits.
type shrinker struct {
	library *text.Library
	spans   []text.Span
	options text.Options
	// full is the font size of the text's style, and least its minFontSize.
	full, least float32

	// trial is shaped at trialSize, and the node's own paragraph at shownSize, for shownRoom.
	trial                tree.Paragraph
	trialSize, shownSize float32
	shownRoom            geom.Vec
	// scaled is scratch space.
	scaled []text.Span
}

// syncShrinker follows the shaping of n's paragraph at its full size.
func (f *Flow) syncShrinker(n *tree.Node, options text.Options) {
	st := &n.Style.Inherited.Text
	if st.MinSize <= 0 || st.MinSize >= st.Font.Size || n.Paragraph.Empty {
		if state := n.ReadExtras().Text; state != nil && state.Fit != nil {
			state.Fit = nil
			n.Box.SetMeasurer(n.Paragraph)
		}
		return
	}
	state := tree.WriteText(n)
	if state.Fit == nil {
		state.Fit = new(shrinker)
	}
	n.Box.SetMeasurer(state.Fit)
	s := state.Fit.(*shrinker)
	s.library = f.fonts.library
	s.spans = append(s.spans[:0], f.shaper.spans...)
	s.options = options
	s.full, s.least = st.Font.Size, st.MinSize
	s.trialSize, s.shownSize = 0, s.full
	s.shownRoom = geom.Vec{X: -1}
}

// shape sets a paragraph with all its spans in proportion to a font size.
func (s *shrinker) shape(p *text.Paragraph, size float32) {
	s.scaled = append(s.scaled[:0], s.spans...)
	for i := range s.scaled {
		st := &s.scaled[i].Style
		st.Size = st.Size * size / s.full
		st.LetterSpacing = st.LetterSpacing * size / s.full
		if st.LineHeight.Unit == text.LineHeightPx {
			st.LineHeight.Value = st.LineHeight.Value * size / s.full
		}
	}
	p.Set(s.library, s.scaled, s.options)
}

func (s *shrinker) try(size float32) *tree.Paragraph {
	if size != s.trialSize {
		s.trialSize = size
		s.shape(&s.trial.Shaped, size)
	}
	return &s.trial
}

// sizeFor returns the largest font size at which the text fits, or failing that the least.
func (s *shrinker) sizeFor(room geom.Vec) float32 {
	sizeAt := func(step int) float32 { return max(s.least, s.full-float32(step)*shrinkStep) }
	fits := func(step int) bool {
		return s.try(sizeAt(step)).Shaped.Fits(room.X+tree.WidthSlack, room.Y+heightSlack)
	}
	if fits(0) {
		return s.full
	}
	return sizeAt(sort.Search(int((s.full-s.least)/shrinkStep)+1, fits))
}

// Measure asks for the room of the full size, and lets a flex row squeeze the text to that of the least.
func (s *shrinker) Measure(c layout.Constraints) layout.Measurement {
	switch c.Width.Mode {
	case layout.SpaceMaxContent:
		return s.try(s.full).Measure(c)
	case layout.SpaceMinContent:
		return s.try(s.least).Measure(c)
	}
	room := geom.Vec{X: c.Width.Size, Y: math.MaxFloat32}
	if c.Height.Mode == layout.SpaceExact {
		room.Y = c.Height.Size
	}
	return s.try(s.sizeFor(room)).Measure(c)
}

func (s *shrinker) Settle(p *tree.Paragraph, room geom.Vec) {
	if room == s.shownRoom {
		return
	}
	s.shownRoom = room
	if size := s.sizeFor(room); size != s.shownSize {
		s.shownSize = size
		s.shape(&p.Shaped, size)
	}
}
