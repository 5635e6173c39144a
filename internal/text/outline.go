package text

import (
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

// Outline is a line of text as a path, which starts on the baseline at the origin.
type Outline struct {
	Path vector.Path
	// Advance is the line's width. The other lengths are distances from the baseline.
	Advance, Ascent, Descent, XHeight float32
	// Partial says that a glyph is left out, since it is a picture or its font is corrupt.
	Partial bool
}

// Outline lays the paragraph out with no limit on its width, and returns its first line. It has no synthetic bold.
func (p *Paragraph) Outline() (o Outline) {
	p.Layout(p.MaxContentWidth() + 1)
	if len(p.Lines()) == 0 {
		return o
	}
	line := &p.Lines()[0]
	o.Advance = line.Rect.W
	corner := geom.Vec{X: line.Rect.X, Y: line.Baseline}
	var glyphs []Glyph
	for _, run := range p.LineRuns(line) {
		face := run.Face
		if face == nil {
			continue
		}
		o.Ascent = max(o.Ascent, face.ascent*run.Size)
		o.Descent = max(o.Descent, face.descent*run.Size)
		o.XHeight = max(o.XHeight, face.xHeight*run.Size)
		glyphs = p.AppendGlyphs(glyphs[:0], &run)
		for _, glyph := range glyphs {
			place := geom.Translation(glyph.Pos.Sub(corner)).Mul(face.toPixels(run.Size))
			o.Partial = !face.appendOutline(&o.Path, glyph.ID, place) || o.Partial
		}
	}
	return o
}

// toPixels returns the transform from the font's units to those of an em size, with any synthetic slant.
func (f *Face) toPixels(size float32) geom.Affine {
	scale := size * f.perEm
	m := geom.Affine{A: scale, D: -scale}
	if f.oblique {
		m.C = scale * obliqueSlant
	}
	return m
}

// appendOutline reports whether the glyph has an outline.
func (f *Face) appendOutline(path *vector.Path, id uint16, m geom.Affine) (found bool) {
	var outline font.GlyphOutline
	if f.bitmaps != nil || !f.read(func() { outline, _ = f.face.GlyphDataOutline(font.GID(id)) }) {
		return false
	}
	var pen geom.Vec
	for _, s := range outline.Segments {
		a, b, c := m.Apply(geom.Vec(s.Args[0])), m.Apply(geom.Vec(s.Args[1])), m.Apply(geom.Vec(s.Args[2]))
		switch s.Op {
		case ot.SegmentOpMoveTo:
			closeContour(path)
			path.Add(vector.Move, a)
		case ot.SegmentOpLineTo:
			path.Add(vector.Line, a)
		case ot.SegmentOpQuadTo:
			path.Add(vector.Curve, pen.Add(a.Sub(pen).Mul(2.0/3)), b.Add(a.Sub(b).Mul(2.0/3)), b)
		case ot.SegmentOpCubeTo:
			path.Add(vector.Curve, a, b, c)
		}
		pen = path.Points[len(path.Points)-1]
	}
	closeContour(path)
	return len(outline.Segments) > 0 || !f.colored
}

func closeContour(path *vector.Path) {
	if last := len(path.Verbs) - 1; last >= 0 && path.Verbs[last] != vector.Close {
		path.Add(vector.Close)
	}
}
