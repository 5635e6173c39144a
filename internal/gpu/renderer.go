package gpu

import (
	"hash/maphash"
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/assets"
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
}

// Stats is what the last Draw cost, and what the renderer holds.
type Stats struct {
	// DrawCalls and Quads count what went to Ebitengine, which may merge calls further.
	DrawCalls, Quads int
	// AtlasBytes is the size of the atlas of glyphs and small images: 16 MiB at most.
	AtlasBytes int
	// TextureBytes is the size of the larger images, and CanvasBytes that of the lists' pictures and layers.
	TextureBytes, CanvasBytes int
}

// Renderer draws paint lists. It belongs to the game's goroutine.
type Renderer struct {
	options  Options
	shaders  shaders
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
	run        []text.Glyph
	openLayers []int
	vertices   []ebiten.Vertex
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
		painter:  painter{Renderer: r, clipRecords: map[paint.ClipID]address{}},
	}
}

// Draw paints the list over dst, with the list's origin at the top left of dst's bounds. It keeps a picture of dst's
// size for the list until [Renderer.Forget].
func (r *Renderer) Draw(dst *ebiten.Image, list *paint.List) {
	c := r.canvases[list]
	if c == nil {
		c = newCanvas(list)
		r.canvases[list] = c
	}
	if size := dst.Bounds().Size(); size != c.bounds.Max {
		c.resize(size)
	}
	if c.surveyed && c.version == list.Version && len(c.items) == len(list.Commands) {
		c.settle()
	} else {
		r.survey(c)
	}
	r.drawCustoms(c)
	r.stats = Stats{}
	if !c.damage.extent.Empty() {
		r.shaders.compile()
		r.painter.paint(c)
	}
	r.present(dst, c)
}

// present copies the parts of the picture that are not blank.
func (r *Renderer) present(dst *ebiten.Image, c *canvas) {
	if len(c.shown) == 0 {
		return
	}
	white, same := ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}, geom.Identity()
	r.vertices = r.vertices[:0]
	for _, area := range c.shown {
		r.vertices = appendQuad(r.vertices, &white, area, dst.Bounds().Min, &same)
	}
	options := ebiten.DrawTrianglesOptions{DisableMipmaps: true}
	dst.DrawTriangles32(r.vertices, r.painter.batch.indicesFor(r.vertices), c.layer(0), &options)
	r.stats.DrawCalls++
	r.stats.Quads += len(c.shown)
}

// Forget releases all that is kept for a list.
func (r *Renderer) Forget(list *paint.List) {
	if c := r.canvases[list]; c != nil {
		c.releaseImages()
		r.textures.drop(c.textures)
		delete(r.canvases, list)
	}
}

// Stats returns the renderer's counters.
func (r *Renderer) Stats() Stats {
	stats := r.stats
	stats.AtlasBytes = byteSize(r.atlas.texture)
	for _, t := range r.textures.all {
		stats.TextureBytes += byteSize(t.own)
	}
	for _, c := range r.canvases {
		for _, img := range c.layers {
			stats.CanvasBytes += byteSize(img)
		}
		for _, img := range c.customs {
			stats.CanvasBytes += byteSize(img)
		}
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
