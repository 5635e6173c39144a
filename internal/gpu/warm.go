package gpu

import (
	"image"
	"time"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

const (
	// maxHeldFrames bounds how long a canvas shows its last picture, for a list that asks for new glyphs without end.
	maxHeldFrames = 60
	// leastWarmed is how many glyphs a frame makes whatever the time, so that a label never waits on a busy machine.
	leastWarmed = 32
)

// warming is what a canvas keeps while the glyphs and images of its list are made ready.
type warming struct {
	// runs has a digest for each run of text whose glyphs are in the atlas, in the order of the list.
	runs []digest
	// textures holds the images until the survey does.
	textures map[*assets.Texture]*texture
	// held counts the frames in a row whose list was not ready.
	held int
}

// warmer is one frame's work on that.
type warmer struct {
	*Renderer
	kept     *warming
	deadline time.Time
	// passed counts the runs that it has looked at, and madeBefore is the glyph cache's count when it began.
	passed, madeBefore int
}

// warm rasterises and uploads what a changed list needs, for as long as Budget allows. It reports whether the list
// should be painted now. If not, the canvas shows its last picture.
func (r *Renderer) warm(c *canvas) (ready bool) {
	if r.Budget <= 0 {
		return true
	}
	w := warmer{Renderer: r, kept: &c.warming, deadline: time.Now().Add(r.Budget), madeBefore: r.glyphs.made}
	if c.followsPatch() {
		ready = w.patch(c.list, c.bounds)
	} else {
		ready = w.list(c.list, c.bounds)
	}
	if ready {
		c.warming.held = 0
		return true
	}
	c.warming.held++
	return c.warming.held > maxHeldFrames
}

func (w *warmer) late() bool { return time.Now().After(w.deadline) }

func (w *warmer) list(list *paint.List, bounds image.Rectangle) (ready bool) {
	for i := range list.Commands {
		if !w.command(list, &list.Commands[i], bounds) {
			return false
		}
	}
	return true
}

func (w *warmer) patch(list *paint.List, bounds image.Rectangle) (ready bool) {
	for _, i := range list.Patched {
		if !w.command(list, &list.Commands[i], bounds) {
			return false
		}
	}
	return true
}

func (w *warmer) command(list *paint.List, cmd *paint.Command, bounds image.Rectangle) (ready bool) {
	switch cmd.Kind {
	case paint.KindGlyphs:
		return w.glyphRun(&list.Glyphs[cmd.Index], cmd.Transform, bounds)
	case paint.KindImage:
		return w.image(list.Images[cmd.Index].Frame().Texture)
	case paint.KindEffect:
		e := list.Effects[cmd.Index]
		return w.list(&e.Content, image.Rectangle{Max: e.Size})
	}
	return true
}

func (w *warmer) glyphRun(g *paint.Glyphs, m geom.Affine, bounds image.Rectangle) (ready bool) {
	if g.Run == nil || g.Run.Face == nil || !(g.Run.Size*g.Scale > 0) {
		return true
	}
	if w.passed == len(w.kept.runs) {
		w.kept.runs = append(w.kept.runs, 0)
	}
	at := w.passed
	w.passed++
	// A run that only moves may need its glyphs at other fractions of a pixel. That is left to the painter.
	d := digest(g.Run.Digest).floats(g.Run.Size*g.Scale, g.Outline, g.Blur, m.A)
	if w.kept.runs[at] == d {
		return true
	}
	pen := newPen(g, m)
	if !(pen.key.Size > 0) {
		return true
	}
	w.glyphs.choose(pen.key)
	w.run = g.Paragraph.AppendGlyphs(w.run[:0], g.Run)
	for _, glyph := range visibleGlyphs(w.run, g, m, pen.toDevice, bounds) {
		before := w.glyphs.made
		pen.place(&w.glyphs, glyph)
		if made := w.glyphs.made; made > before && made-w.madeBefore >= leastWarmed && w.late() {
			return false
		}
	}
	w.kept.runs[at] = d
	return true
}

func (w *warmer) image(source *assets.Texture) (ready bool) {
	if source == nil {
		return true
	}
	if t := w.textures.all[source]; t != nil && t.uploaded() {
		return true
	}
	if w.kept.textures == nil {
		w.kept.textures = map[*assets.Texture]*texture{}
	}
	t := w.textures.use(w.kept.textures, source)
	for t.uploadStrip() {
		if !t.uploaded() && w.late() {
			return false
		}
	}
	return true
}
