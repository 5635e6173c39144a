package flow

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/text"
)

// shaper is the scratch space of shaping.
type shaper struct {
	// spans and pieces run side by side, and describe one paragraph.
	spans  []text.Span
	pieces []*tree.Node
	// boxes does too, up to the last span that is a slot.
	boxes []*tree.Node
	// reshaped lists the boxes whose text has changed, and whose size therefore may have.
	reshaped []*layout.Node
}

// Shape gives layout the content that has changed: each image's size, and each paragraph's glyphs.
func (f *Flow) Shape() {
	work := &f.forest.Work
	for _, n := range work.Images.Nodes() {
		f.images.sync(n)
	}
	work.Images.Clear()
	work.Reshape.Sweep(f.reshape)
	if len(f.shaper.reshaped) == 0 {
		return
	}
	f.engine.Remeasure(f.shaper.reshaped)
	f.takeLayout()
	clear(f.shaper.reshaped)
	f.shaper.reshaped = f.shaper.reshaped[:0]
}

// LinesNow returns a displayed node's lines as of its last edit, which may have been in this same tick.
func (f *Flow) LinesNow(n *tree.Node) *text.Paragraph {
	if f.forest.Work.Reshape.Has(n) {
		f.reshape(n)
	}
	return tree.BreakLines(n)
}

func (f *Flow) reshape(n *tree.Node) (keep bool) {
	if !n.Is(tree.Displayed) {
		return false
	}
	if n.TextOwner() != n {
		n.MarkText()
		return false
	}
	if n.Kind == tree.Vector {
		compose(n, f.fonts.library)
		return false
	}
	f.mayPause()
	f.Stats.Shaped++
	s := &f.shaper
	source, hasSource := n.ReadExtras().Behavior.(tree.TextSource)
	switch {
	case n.Paragraph != nil:
		s.reshaped = append(s.reshaped, &n.Box)
	case hasSource:
		n.Paragraph = new(tree.Paragraph)
		n.Box.SetMeasurer(source)
	default:
		n.Paragraph = new(tree.Paragraph)
		n.Box.SetMeasurer(n.Paragraph)
	}
	s.spans = s.spans[:0]
	s.pieces = s.pieces[:0]
	options := n.Style.Inherited.Text.Options
	if hasSource {
		span, options := source.Span(options)
		n.Paragraph.Empty = span.Text == ""
		source.Editable().Set(&n.Paragraph.Shaped, f.fonts.library, span, options)
	} else {
		f.gather(n)
		s.fill(n.Paragraph, f.fonts.library, options)
		s.keepBoxes(n)
		f.syncShrinker(n, options)
	}
	if n.Kind == tree.BareText {
		fitBareText(n)
	}
	n.Marks &^= tree.Joined
	n.MarkPlace()
	return false
}

// fill shapes the spans that have been gathered.
func (s *shaper) fill(p *tree.Paragraph, library *text.Library, options text.Options) {
	if len(s.pieces) > 1 {
		p.Pieces = append(p.Pieces[:0], s.pieces...)
	} else {
		p.Pieces = nil
	}
	p.Empty = !slices.ContainsFunc(s.spans, func(span text.Span) bool { return span.Text != "" || span.Inline })
	// The strips are of the old text until placing cuts them again.
	p.Plays = false
	p.Shaped.Set(library, s.spans, options)
	clear(s.pieces)
}

// fitBareText keeps a bare text with nothing to show from taking a gap or a grid cell.
func fitBareText(n *tree.Node) {
	if n.Paragraph.Empty {
		tree.HideBox(n)
	} else {
		n.Box.SetStyle(n.Style.Layout)
	}
}

// gather lists the spans of n's paragraph. Those of a bare text include its neighbours'.
func (f *Flow) gather(n *tree.Node) {
	f.gatherInline(n)
	for next := n.Next; n.Kind == tree.BareText && next != nil && tree.JoinsPrevious(next); next = next.Next {
		if !next.Is(tree.Displayed) {
			continue
		}
		next.Paragraph = nil
		next.Reach = geom.Rect{}
		next.Marks |= tree.Joined
		tree.HideBox(next)
		f.gatherInline(next)
	}
}

func (f *Flow) gatherInline(n *tree.Node) {
	span := text.Span{Text: n.Content, Style: n.Style.Inherited.Text.Font}
	if n.Kind == tree.InlineImage {
		span.Text = ""
		span.Inline = true
		span.Middle = n.Style.Layout.AlignSelf != layout.AlignBaseline
		span.Size = f.engine.ComputeDetached(&n.Box, layout.Space{}, layout.Space{})
		margins := inlineMargins(n)
		span.Size.X += margins.Left + margins.Right
	}
	f.shaper.spans = append(f.shaper.spans, span)
	f.shaper.pieces = append(f.shaper.pieces, n)
	for c := n.First; c != nil; c = c.Next {
		switch {
		case !c.Is(tree.Displayed):
		case c.IsInline():
			f.gatherInline(c)
		case c.ReadExtras().Slot != nil:
			f.shaper.gatherSlot(c)
		}
	}
}

// inlineMargins returns the margins that count in a line of text.
func inlineMargins(n *tree.Node) geom.Sides[float32] {
	margin := &n.Style.Layout.Margin
	return geom.Sides[float32]{Left: margin.Left.Resolve(0), Right: margin.Right.Resolve(0)}
}

// placeText fits n's paragraph to its box, and places all that is in it.
func (f *Flow) placeText(n *tree.Node) {
	if source, ok := n.ReadExtras().Behavior.(tree.TextSource); ok {
		source.PlaceText()
		return
	}
	if state := n.ReadExtras().Text; state != nil && state.Fit != nil {
		state.Fit.Settle(n.Paragraph, n.ContentRect().Size())
	}
	f.cutter.cut(n)
	if n.Paragraph.Pieces != nil {
		placePieces(n)
	}
}

// placePieces gives each inline node of n's paragraph the bounds of its runs.
func placePieces(n *tree.Node) {
	corner := n.ContentRect().Min()
	inline := n.Paragraph.Pieces[1:]
	for _, piece := range inline {
		// The owner is listed again for each box in its own line.
		if piece != n {
			piece.Rect = geom.Rect{}.At(corner)
		}
	}
	runs := tree.BreakLines(n).Runs()
	for i := range runs {
		rect := runs[i].Rect.Moved(corner)
		piece := tree.PieceOf(n, &runs[i])
		if piece.Kind == tree.InlineImage {
			rect = rect.Inset(inlineMargins(piece))
		}
		for ; piece != nil && (piece.IsInline() || piece.Is(tree.Joined)); piece = piece.Parent {
			piece.Rect = piece.Rect.Cover(rect)
		}
	}
	for _, piece := range inline {
		n.Forest().Observer.BoxChanged(piece)
	}
}
