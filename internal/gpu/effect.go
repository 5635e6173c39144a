package gpu

import (
	"fmt"
	"hash/maphash"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// effectKey finds an effect again in the next version of its list. An owner may have several.
type effectKey struct {
	owner any
	nth   int
}

// effect is what a canvas keeps of a paint.Effect. It has two pictures, and each is drawn again only if it has changed.
type effect struct {
	*paint.Effect
	content, mask *canvas
	program       *Program
	// finished is the content after the filters, the shader, the clip and the mask.
	finished cachedPicture
	// warped is area of that after the transform. It is none if the transform only moves by whole pixels.
	warped cachedPicture
	// area is where warped, or else finished, lies on the canvas.
	area image.Rectangle
	// warps says that the transform needs warped, and live that the picture changes in every frame.
	warps, live bool
	// survey is the number of the canvas's last survey that found it.
	survey uint64
}

// cachedPicture is a picture, and the digests of what it shows and of what it should.
type cachedPicture struct {
	picture
	drawn, wanted digest
}

func (s *cachedPicture) release(pool *picturePool) {
	pool.give(s.picture)
	s.picture = picture{}
}

func (s *cachedPicture) current() bool { return s.texture != nil && s.drawn == s.wanted }

// result returns the picture that lies at area.
func (e *effect) result() picture {
	if e.warps {
		return e.warped.borrowed()
	}
	return e.finished.borrowed()
}

func (d digest) filters(filters []paint.Filter) digest {
	for i := range filters {
		f := &filters[i]
		d = d.floats(float32(f.Kind), f.Amount, f.Offset.X, f.Offset.Y).color(f.Color)
	}
	return d
}

func (d digest) path(path *paint.Path) digest {
	d = d.flags(true, path.EvenOdd)
	for _, v := range path.Vertices {
		d = d.vecs(v.Vec, geom.Vec{}).flags(v.Starts, false)
	}
	return d
}

func (d digest) shaderCall(call *paint.ShaderCall, program *Program, seed maphash.Seed) digest {
	d = d.words(maphash.Comparable(seed, program), 0).rect(call.Box).floats(call.Scale, 0, 0, 0)
	for _, u := range call.Uniforms {
		d = d.words(maphash.Comparable(seed, u), 0)
	}
	return d
}

// wholeShift returns the offset of a transform that only moves by whole pixels.
func wholeShift(transform geom.Projective) (image.Point, bool) {
	shift := image.Pt(floor(transform.E), floor(transform.F))
	return shift, transform == geom.Translation(toVec(shift)).Projective()
}

// surveyEffect surveys an effect's own lists. It returns nil if nothing of it shows within some pixels of the canvas.
func (r *Renderer) surveyEffect(c *canvas, spec *paint.Effect, within image.Rectangle) *effect {
	shift, shifts := wholeShift(spec.Transform)
	area := image.Rectangle{Max: spec.Size}.Add(shift)
	if !shifts {
		area = touched(spec.Transform.Bounds(geom.Rect{W: float32(spec.Size.X), H: float32(spec.Size.Y)})).Intersect(within)
	}
	if !area.Overlaps(within) || spec.Transform.Determinant() == 0 {
		return nil
	}
	if limit := ebiten.MaxImageSize(); limit > 0 && max(spec.Size.X, spec.Size.Y) > limit {
		r.fault(fmt.Errorf("an effect needs a picture past this GPU's limit of %d pixels a side", limit))
		return nil
	}
	e := c.effectOf(spec.Owner)
	e.Effect, e.area, e.warps, e.program = spec, area, !shifts, nil

	e.content = r.surveyPicture(e.content, &spec.Content, spec.Size)
	d := e.content.sum.vecs(toVec(spec.Size), geom.Vec{}).filters(spec.Filters)
	if spec.Shader.Name != "" && r.options.Program != nil {
		e.program = r.options.Program(spec.Owner, &spec.Shader)
		d = d.shaderCall(&spec.Shader, e.program, r.seed)
	}
	e.live = len(e.content.live) > 0 || e.program.usesTime()
	if spec.Clipped {
		d = d.path(&spec.Clip)
	}
	if spec.Masked {
		e.mask = r.surveyPicture(e.mask, &spec.Mask, spec.Size)
		d = d.words(uint64(e.mask.sum), 1)
		e.live = e.live || len(e.mask.live) > 0
	} else if e.mask != nil {
		r.releaseCanvas(e.mask)
		e.mask = nil
	}
	m := &spec.Transform
	e.finished.wanted = d
	e.warped.wanted = d.floats(m.A, m.B, m.C, m.D).floats(m.E, m.F, m.G, m.H).floats(m.I, 0, 0, 0).rect(toRect(area))
	return e
}

// surveyPicture surveys a list that is painted into a picture. The canvas may be nil, and is then made.
func (r *Renderer) surveyPicture(c *canvas, list *paint.List, size image.Point) *canvas {
	if c == nil {
		c = newCanvas(list)
		c.isolated = true
	}
	c.list = list
	if !suits(c.bounds.Max, size) {
		c.resize(roundedUp(size))
	}
	r.survey(c)
	return c
}

// effectOf returns the first of an owner's effects that this survey has not found yet, making it if need be.
func (c *canvas) effectOf(owner any) *effect {
	key := effectKey{owner: owner}
	for c.effects[key] != nil && c.effects[key].survey == c.surveys {
		key.nth++
	}
	e := c.effects[key]
	if e == nil {
		e = new(effect)
		c.effects[key] = e
	}
	e.survey = c.surveys
	c.found = append(c.found, e)
	return e
}

// dropEffects releases the effects that the last survey did not find.
func (r *Renderer) dropEffects(c *canvas) {
	if len(c.effects) == len(c.found) {
		return
	}
	for key, e := range c.effects {
		if e.survey != c.surveys {
			r.releaseEffect(e)
			delete(c.effects, key)
		}
	}
}

func (r *Renderer) releaseEffect(e *effect) {
	e.finished.release(&r.steps.pool)
	e.warped.release(&r.steps.pool)
	r.releaseCanvas(e.content)
	if e.mask != nil {
		r.releaseCanvas(e.mask)
	}
}

// refreshEffect brings an effect's result up to date.
func (r *Renderer) refreshEffect(e *effect) {
	r.repaint(e.content, nil)
	if e.mask != nil {
		r.repaint(e.mask, nil)
	}
	s := &r.steps
	stale := e.live || !e.finished.current()
	if stale {
		e.finished.release(&s.pool)
		pic := s.filter(picture{texture: e.content.layer(0), size: e.Size}, e.Filters, transparentEdges)
		if e.program != nil {
			pic = s.runProgram(pic, e.program, &e.Shader, r.Seconds)
		}
		if e.Clipped {
			pic = s.clip(pic, &e.Clip)
		}
		if e.Masked {
			pic = s.mask(pic, e.mask.layer(0))
		}
		e.finished.picture, e.finished.drawn = pic, e.finished.wanted
	}
	if !e.finished.pooled {
		// It is the content's own texture, which may have been replaced.
		e.finished.texture = e.content.layer(0)
	}
	if !e.warps {
		e.warped.release(&s.pool)
	} else if stale || !e.warped.current() {
		e.warped.release(&s.pool)
		e.warped.picture, e.warped.drawn = s.warp(e.finished.borrowed(), e.Transform, e.area), e.warped.wanted
	}
}
