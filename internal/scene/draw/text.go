package draw

import (
	"sort"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// textPass is a set of the layers of a paragraph. Each is painted for all runs before the next, so no shadow covers a letter.
type textPass uint8

const (
	passBackground textPass = 1 << iota
	passSelection
	passShadow
	passOutline
	passFill
)

// fewRuns is the most runs that are painted without asking whether each is in view.
const fewRuns = 8

// passesOf returns the passes in which n's paragraph may paint. Most texts have only a fill.
func passesOf(n *tree.Node) textPass {
	pieces := n.Paragraph.Pieces
	if pieces == nil {
		pieces = []*tree.Node{n}
	}
	passes := passFill
	if state := n.ReadExtras().Text; state != nil && state.Selection[0] != state.Selection[1] && !n.Style.Inherited.Hidden {
		passes |= passSelection
	}
	for _, piece := range pieces {
		st := piece.Style
		if piece != n && (piece.Kind == tree.InlineImage || st.Outline.Width > 0 || st.HasFill()) {
			passes |= passBackground
		}
		if piece != n && st.Effects.Any() {
			piece.Report(ui.Warning, "style", "filters, masks, clip paths, blending and shaders need a box, so they do nothing inside a text")
		}
		if st.HasTextShadows() {
			passes |= passShadow
		}
		if st.Inherited.TextOutline.Width > 0 {
			passes |= passOutline
		}
	}
	return passes
}

// paragraph paints n's text with its top left corner at a point.
func (p *Painter) paragraph(n *tree.Node, corner geom.Vec, at pen) {
	origin := p.device(geom.Rect{}.At(corner)).Min()
	runs := tree.BreakLines(n).Runs()
	passes := passesOf(n)
	area := at.visible.Moved(corner.Mul(-1))
	if len(runs) > fewRuns && n.First == nil {
		runs = runsNear(runs, area)
	}
	for _, pass := range [...]textPass{passBackground, passSelection, passShadow, passOutline, passFill} {
		switch {
		case passes&pass == 0:
		case pass == passSelection:
			p.selection(n, corner, at)
		case n.Paragraph.Plays:
			p.strips(n, pass, corner, at)
		default:
			for i := range runs {
				if run := &runs[i]; len(runs) <= fewRuns || run.Rect.Grown(2*run.Size).Overlaps(area) {
					p.run(n, pass, run, corner, origin, &at)
				}
			}
		}
	}
}

// runsNear drops the lines that are far above or below an area. The runs must be of one style.
func runsNear(runs []text.Run, area geom.Rect) []text.Run {
	area = area.Grown(2 * runs[0].Size)
	first := sort.Search(len(runs), func(i int) bool { return runs[i].Rect.Max().Y > area.Y })
	runs = runs[first:]
	return runs[:sort.Search(len(runs), func(i int) bool { return runs[i].Rect.Y >= area.Max().Y })]
}

// run paints one pass of a run. origin is the paragraph's corner in device pixels.
func (p *Painter) run(n *tree.Node, pass textPass, run *text.Run, corner, origin geom.Vec, at *pen) {
	piece := tree.PieceOf(n, run)
	if piece.Style.Inherited.Hidden {
		return
	}
	alpha := at.alpha
	for span := piece; span != n && span.IsInline(); span = span.Parent {
		at.alpha *= span.Style.Opacity
	}
	switch {
	case pass == passBackground:
		p.inlineBoxes(n, piece, run.Rect.Moved(corner), *at)
	case run.Face != nil:
		p.glyphs(pass, piece.Style, &n.Paragraph.Shaped, run, origin, at)
	}
	at.alpha = alpha
}

// inlineBoxes paints the boxes of a run's spans, from the outermost in, and an inline image.
func (p *Painter) inlineBoxes(owner, piece *tree.Node, rect geom.Rect, at pen) {
	if piece == owner || !piece.IsInline() {
		return
	}
	p.inlineBoxes(owner, piece.Parent, rect, at)
	if piece.Kind == tree.InlineImage {
		shape := p.shape(piece)
		p.box(piece, &shape, &at)
		if piece.Extras != nil {
			p.replaced(piece, shape, at)
		}
		return
	}
	st := piece.Style
	shape := paint.Shape{Rect: p.device(rect), Radii: st.Radii(rect.Size(), p.view.Scale)}
	p.addBox(at, &paint.Box{Shape: shape, Fill: st.Color(st.BackgroundColor).Faded(at.alpha)})
	p.outline(piece, shape, at)
}

func (p *Painter) glyphs(pass textPass, st *style.Computed, shaped *text.Paragraph, run *text.Run, origin geom.Vec, at *pen) {
	add := func(origin geom.Vec, color paint.Color) *paint.Glyphs {
		g := p.list.NewGlyphs(&at.Place)
		g.Paragraph = shaped
		g.Run = run
		g.Origin = origin
		g.Scale = p.view.Scale
		g.Color = color.Faded(at.alpha)
		return g
	}
	stroke := &st.Inherited.TextOutline
	switch pass {
	case passShadow:
		p.shadows = st.AppendTextShadows(p.shadows[:0], p.view.Scale)
		for _, shadow := range p.shadows {
			cast := add(origin.Add(shadow.Offset), shadow.Color)
			cast.Blur = shadow.Blur
			cast.Outline = stroke.Width * p.view.Scale
			cast.Silhouette = true
		}
	case passOutline:
		if stroke.Width > 0 {
			add(origin, st.Color(stroke.Color)).Outline = stroke.Width * p.view.Scale
		}
	default:
		color := st.Inherited.Color
		if p.ink != nil {
			color = *p.ink
		}
		add(origin, color)
		if st.Inherited.TextDecoration.Lines != 0 {
			p.decoration(st, run, origin, *at)
		}
	}
}

func (p *Painter) decoration(st *style.Computed, run *text.Run, origin geom.Vec, at pen) {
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
