package scene

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/text"
)

// textPass is one layer of a paragraph. Each is painted for all runs before the next, so no shadow covers a letter.
type textPass uint8

const (
	passBackground textPass = iota
	passShadow
	passOutline
	passFill
)

// passes returns the set of passes in which n's paragraph may paint. Most texts have only a fill.
func (n *Node) passes() (set uint8) {
	pieces := n.text.pieces
	if pieces == nil {
		pieces = []*Node{n}
	}
	for _, piece := range pieces {
		st := piece.shown
		boxed := piece != n && (piece.kind == InlineImage || st.Outline.Width > 0 || piece.hasFill())
		set |= with(uint8(0), 1<<passBackground, boxed) | with(uint8(0), 1<<passShadow, st.HasTextShadows()) |
			with(uint8(0), 1<<passOutline, st.Inherited.TextOutline.Width > 0)
	}
	return set | 1<<passFill
}

// paragraph paints n's text with its top left corner at a point.
func (p *painter) paragraph(n *Node, corner geom.Vec, at pen) {
	origin := p.device(geom.Rect{X: corner.X, Y: corner.Y}).Min()
	runs, passes := n.lines().Runs(), n.passes()
	area, alpha := at.visible.Moved(corner.Mul(-1)), at.alpha
	for pass := range passFill + 1 {
		if passes&(1<<pass) == 0 {
			continue
		}
		for i := range runs {
			run := &runs[i]
			piece := n.piece(run)
			if piece.shown.Inherited.Hidden || len(runs) > 8 && run.Rect.Grown(2*run.Size).Intersect(area).Empty() {
				continue
			}
			at.alpha = alpha
			for q := piece; q != n && q.isInline(); q = q.parent {
				at.alpha *= q.shown.Opacity
			}
			switch {
			case pass == passBackground:
				p.inlineBoxes(n, piece, run.Rect.Moved(corner), at)
			case run.Face != nil:
				p.glyphs(pass, piece, &n.text.shaped, run, origin, &at)
			}
		}
	}
}

// inlineBoxes paints the boxes of a run's spans, from the outermost in, and an inline image.
func (p *painter) inlineBoxes(owner, piece *Node, rect geom.Rect, at pen) {
	if piece == owner || !piece.isInline() {
		return
	}
	p.inlineBoxes(owner, piece.parent, rect, at)
	if piece.kind == InlineImage {
		shape := p.shape(piece)
		p.box(piece, &shape, &at)
		if piece.extras != nil {
			p.replaced(piece, shape, at)
		}
		return
	}
	st := piece.shown
	shape := paint.Shape{Rect: p.device(rect), Radii: st.Radii(rect.Size(), p.view.Scale)}
	p.addBox(at, &paint.Box{Shape: shape, Fill: st.Color(st.BackgroundColor).Faded(at.alpha)})
	p.outline(piece, shape, at)
}

func (p *painter) glyphs(pass textPass, piece *Node, shaped *text.Paragraph, run *text.Run, origin geom.Vec, at *pen) {
	add := func(origin geom.Vec, color paint.Color) *paint.Glyphs {
		g := p.list.NewGlyphs(&at.Place)
		g.Paragraph, g.Run, g.Origin, g.Scale, g.Color = shaped, run, origin, p.view.Scale, color.Faded(at.alpha)
		return g
	}
	st := piece.shown
	stroke := &st.Inherited.TextOutline
	switch pass {
	case passShadow:
		p.shadows = st.AppendTextShadows(p.shadows[:0], p.view.Scale)
		for _, shadow := range p.shadows {
			cast := add(origin.Add(shadow.Offset), shadow.Color)
			cast.Blur, cast.Outline, cast.Silhouette = shadow.Blur, stroke.Width*p.view.Scale, true
		}
	case passOutline:
		if stroke.Width > 0 {
			add(origin, st.Color(stroke.Color)).Outline = stroke.Width * p.view.Scale
		}
	default:
		color := st.Inherited.Color
		if piece.kind == Field && piece.field().showsPlaceholder() {
			color = st.Color(st.Inherited.PlaceholderColor)
		}
		if add(origin, color); st.Inherited.TextDecoration.Lines != 0 {
			p.decoration(st, run, origin, *at)
		}
	}
}

func (p *painter) decoration(st *style.Computed, run *text.Run, origin geom.Vec, at pen) {
	decoration := &st.Inherited.TextDecoration
	over := run.Underline()
	over.Y = run.Baseline - run.Size*0.9
	for line, rect := range [...]geom.Rect{run.Underline(), over, run.Strikethrough()} {
		if decoration.Lines&(1<<line) != 0 && !rect.Empty() {
			snapped := rect.Scaled(p.view.Scale).Moved(origin).Snapped()
			snapped.H = p.hairline(rect.H)
			p.fill(at, snapped, st.Color(decoration.Color))
		}
	}
}

func (p *painter) field(n *Node, at pen) {
	f, st := n.field(), n.shown
	if st.Inherited.Hidden {
		return
	}
	window := n.contentRect().Grown(1)
	if !n.has(Multiline) {
		window.Y, window.H = n.paddingRect().Y, n.paddingRect().H
	}
	at.visible = at.visible.Intersect(window)
	at.Clip = p.list.AddClip(at.Clip, paint.Shape{Rect: p.device(window)}, at.Transform)
	corner, focused := f.corner(n), n == p.scene.focused
	anchor, caret := f.editor.DisplaySelection()
	if focused && anchor != caret {
		p.rects = n.text.shaped.AppendSelection(p.rects[:0], anchor, caret)
		for _, rect := range p.rects {
			p.fill(at, p.device(rect.Moved(corner)), st.Color(st.Inherited.SelectionColor))
		}
	}
	p.paragraph(n, corner, at)
	if start, end := f.editor.Composition(); start != end {
		p.rects = n.text.shaped.AppendSelection(p.rects[:0], start, end)
		for _, rect := range p.rects {
			rect.Y, rect.H = rect.Max().Y-1.5, 1.5
			p.fill(at, p.device(rect.Moved(corner)), st.Inherited.Color)
		}
	}
	if focused && anchor == caret && f.caretOn && !n.has(ReadOnly) {
		rect := p.device(f.caretRect(n).Moved(corner))
		rect.W = p.hairline(1.5)
		p.fill(at, rect, st.Color(st.Inherited.CaretColor))
	}
}
