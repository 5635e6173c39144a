package gpu

import (
	"hash/maphash"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

// maxFaults bounds the messages that are remembered, and so reported.
const maxFaults = 256

// Options holds a renderer's callbacks. Each may be nil.
type Options struct {
	// OnFault hears once of each glyph or image that cannot be drawn.
	OnFault func(error)
	// Custom draws a custom command, in every frame. dst is a cleared image whose bounds are the visible part of the
	// box, in the list's coordinates, and transform maps rect to those. The renderer then clips and fades it.
	Custom func(dst *ebiten.Image, value any, rect geom.Rect, transform geom.Affine)
	// Program returns the shader that an effect names, or nil for none. It is asked whenever the list has been rebuilt.
	Program func(owner any, call *paint.ShaderCall) *Program
}

// Stats is what the last Draw cost, and what the renderer holds.
type Stats struct {
	// DrawCalls and Quads count what went to Ebitengine, which may merge calls further.
	DrawCalls, Quads int
	// EffectPixels counts the pixels that the steps of effects wrote.
	EffectPixels int
	// AtlasBytes is the size of the atlas of glyphs and small images: 16 MiB at most, or 64 for a screen that needs more.
	AtlasBytes int
	// TextureBytes is the size of the larger images, and CanvasBytes that of the lists' pictures, layers and effects.
	TextureBytes, CanvasBytes int
}

// Renderer draws paint lists. It belongs to the game's goroutine.
type Renderer struct {
	// Seconds is the time that the game's shaders get.
	Seconds float32
	// Budget is how long a Draw may spend on new glyphs and images. Until a list's are ready, it shows the last picture.
	// Zero is no limit.
	Budget time.Duration

	options  Options
	shaders  *shaders
	steps    steps
	canvases map[*paint.List]*canvas
	atlas    atlas
	glyphs   glyphCache
	textures textureCache
	painter  painter
	stats    Stats
	faults   map[string]bool

	seed         maphash.Seed
	lastFace     *text.Face
	lastFaceHash uint64

	// These are only buffers.
	run      []text.Glyph
	indices  []uint32
	vertices []ebiten.Vertex
}

// New returns a renderer. It needs no display.
func New(options Options) *Renderer {
	r := &Renderer{}
	r.init(options)
	return r
}

func (r *Renderer) init(options Options) {
	*r = Renderer{
		options: options, canvases: map[*paint.List]*canvas{}, faults: map[string]bool{}, seed: maphash.MakeSeed(),
		atlas:    atlas{side: minAtlasSide, shelves: map[int]image.Point{}, generation: 1, beforeReset: r.painter.submit},
		glyphs:   glyphCache{atlas: &r.atlas, fault: r.fault, strikes: map[text.GlyphKey]strike{}},
		textures: textureCache{atlas: &r.atlas, all: map[*assets.Texture]*texture{}},
		painter:  painter{Renderer: r, clipRecords: map[shiftedClip]address{}},
		shaders:  new(shaders),
	}
	r.steps = steps{shaders: r.shaders, stats: &r.stats}
}

// Draw paints the list over dst, with the list's origin at the top left of dst's bounds. It keeps a picture of dst's
// size for the list until [Renderer.Forget].
func (r *Renderer) Draw(dst *ebiten.Image, list *paint.List) {
	c := r.canvases[list]
	if c == nil {
		c = newCanvas(list)
		r.canvases[list] = c
	}
	r.atlas.draws++
	lostPicture := false
	if size := dst.Bounds().Size(); size != c.bounds.Max {
		lostPicture = len(c.items) > 0
		c.resize(size)
	}
	changed := !c.surveyed || c.version != list.Version || len(c.items) != len(list.Commands)
	ready := !changed || lostPicture || r.warm(c)
	if ready && changed {
		if !r.surveyPatch(c) {
			r.survey(c)
		}
		r.textures.drop(c.warming.textures)
	}
	if ready {
		r.drawCustoms(c)
	}
	r.stats = Stats{}
	if ready {
		r.repaint(c, dst)
	}
	r.present(dst, c, c.shown, ebiten.BlendSourceOver)
	r.present(dst, c, c.opaque, ebiten.BlendCopy)
	r.steps.pool.age()
}

// repaint brings a canvas's picture up to date, after those of its effects. beneath is nil for an isolated canvas.
func (r *Renderer) repaint(c *canvas, beneath *ebiten.Image) {
	if c.stale {
		for _, e := range c.found {
			r.refreshEffect(e)
		}
	} else {
		if !c.patched {
			c.settle()
		}
		for _, i := range c.live {
			if e := c.items[i].effect; e != nil && e.live {
				r.refreshEffect(e)
			}
		}
	}
	c.stale, c.patched = false, false
	if !c.damage.extent.Empty() {
		r.painter.paint(c, beneath)
	}
}

// present copies parts of the picture.
func (r *Renderer) present(dst *ebiten.Image, c *canvas, parts []image.Rectangle, blend ebiten.Blend) {
	if len(parts) == 0 {
		return
	}
	white, same := ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}, geom.Identity()
	r.vertices = r.vertices[:0]
	for _, area := range parts {
		r.vertices = appendQuad(r.vertices, &white, area, dst.Bounds().Min, &same)
	}
	options := ebiten.DrawTrianglesOptions{DisableMipmaps: true, Blend: blend}
	dst.DrawTriangles32(r.vertices, r.indicesFor(r.vertices), c.layer(0), &options)
	r.stats.DrawCalls++
	r.stats.Quads += len(parts)
}

// Forget releases all that is kept for a list.
func (r *Renderer) Forget(list *paint.List) {
	if c := r.canvases[list]; c != nil {
		r.releaseCanvas(c)
		r.steps.pool.releaseSpares()
		delete(r.canvases, list)
	}
}

func (r *Renderer) releaseCanvas(c *canvas) {
	c.releaseImages()
	r.textures.drop(c.textures)
	r.textures.drop(c.warming.textures)
	for _, e := range c.effects {
		r.releaseEffect(e)
	}
}

// Stats returns the renderer's counters.
func (r *Renderer) Stats() Stats {
	stats := r.stats
	stats.AtlasBytes = byteSize(r.atlas.texture)
	for _, t := range r.textures.all {
		stats.TextureBytes += byteSize(t.own)
	}
	stats.CanvasBytes = r.steps.pool.bytes
	for _, c := range r.canvases {
		stats.CanvasBytes += c.byteSize()
	}
	return stats
}

// Close releases everything, and leaves the renderer as new.
func (r *Renderer) Close() {
	for list := range r.canvases {
		r.Forget(list)
	}
	release(&r.atlas.texture)
	release(&r.painter.records.texture)
	r.shaders.release()
	r.init(r.options)
}

func (r *Renderer) fault(err error) {
	if message := err.Error(); r.options.OnFault != nil && !r.faults[message] && len(r.faults) < maxFaults {
		r.faults[message] = true
		r.options.OnFault(err)
	}
}
