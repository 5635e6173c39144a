package gpu

import (
	"cmp"
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
)

// mode tells the shader what a quad is.
type mode uint8

const (
	modeSolid mode = iota
	modeTexel
	modeTurnedGlyph
	modeBox
	modeShadow
	modeImage
	modePlaceholder
	modePatternedRamp
	modeTiledImage
	modeDashes
)

// operator is how a quad's colour meets what is there.
type operator uint8

const (
	paintOver operator = iota
	paintInstead
	paintAdding
)

// brush is all of a quad but its place.
type brush struct {
	// local maps a device position to the one that the shader works with.
	local    geom.Affine
	color    rgba
	record   address
	mode     mode
	operator operator
	// picture is where the texels come from, or nil for the atlas.
	picture *ebiten.Image
}

// pass is one draw: the quads from the end of the last pass up to its own.
type pass struct {
	picture  *ebiten.Image
	operator operator
	end      int
	// shader is the least that serves all its quads, and plainArea counts the pixels of the last ones that are plain.
	shader    shaderID
	plainArea int
}

// maxPlainArea is the number of plain pixels in a row that are worth a draw of their own.
const maxPlainArea = 256 * 256

// maxPassQuads bounds the buffers, Ebitengine's too.
const maxPassQuads = 1 << 14

// batch gathers the quads for one image into as few passes as their order allows.
type batch struct {
	vertices []ebiten.Vertex
	passes   []pass
}

// add appends a quad, moved by shift. A nil picture fits any pass.
func (b *batch) add(area image.Rectangle, shift image.Point, br *brush, clip address, fade float32) {
	next := pass{picture: br.picture, operator: br.operator}
	switch {
	case br.mode >= modePatternedRamp:
		next.shader = patternsShader
	case br.mode > modeTexel || clip != 0:
		next.shader = fullShader
	default:
		next.plainArea = area.Dx() * area.Dy()
	}
	if len(b.passes) == 0 || !b.passes[len(b.passes)-1].join(&next) {
		b.passes = append(b.passes, next)
	}
	v := ebiten.Vertex{
		ColorR: br.color[0] * fade, ColorG: br.color[1] * fade, ColorB: br.color[2] * fade, ColorA: br.color[3] * fade,
		Custom0: float32(br.mode), Custom1: float32(br.record), Custom2: float32(clip),
	}
	if br.picture != nil {
		v.Custom3 = 1
	}
	b.vertices = appendQuad(b.vertices, &v, area, shift, &br.local)
	b.passes[len(b.passes)-1].end = len(b.vertices)
}

// join makes one pass serve for the next too, if it can.
func (p *pass) join(next *pass) bool {
	plainArea := p.plainArea + next.plainArea
	switch {
	case p.operator != next.operator,
		p.picture != nil && next.picture != nil && p.picture != next.picture,
		(p.shader == plainShader) != (next.shader == plainShader) && plainArea > maxPlainArea:
		return false
	case next.shader != plainShader:
		p.shader, plainArea = max(p.shader, next.shader), 0
	}
	p.picture, p.plainArea = cmp.Or(p.picture, next.picture), plainArea
	return true
}

// appendQuad appends the corners of an area, moved by shift, as copies of v.
func appendQuad(vertices []ebiten.Vertex, v *ebiten.Vertex, area image.Rectangle, shift image.Point, local *geom.Affine) []ebiten.Vertex {
	n := len(vertices)
	vertices = slices.Grow(vertices, 4)[:n+4]
	xs, ys := [2]float32{float32(area.Min.X), float32(area.Max.X)}, [2]float32{float32(area.Min.Y), float32(area.Max.Y)}
	for i := range 4 {
		corner, x, y := &vertices[n+i], xs[i&1], ys[i>>1]
		*corner = *v
		corner.DstX, corner.DstY = x+float32(shift.X), y+float32(shift.Y)
		corner.SrcX, corner.SrcY = local.A*x+local.C*y+local.E, local.B*x+local.D*y+local.F
	}
	return vertices
}

// indicesFor returns the indices of the quads that some vertices make.
func (r *Renderer) indicesFor(vertices []ebiten.Vertex) []uint32 {
	quads := len(vertices) / 4
	for v := uint32(len(r.indices) / 6 * 4); len(r.indices) < quads*6; v += 4 {
		r.indices = append(r.indices, v, v+1, v+2, v+1, v+3, v+2)
	}
	return r.indices[:quads*6]
}

func (b *batch) submit(target *ebiten.Image, r *Renderer) {
	start, records := 0, r.painter.records.upload()
	for _, p := range b.passes {
		// An empty slot keeps the last draw's texture, and WebGL drops a draw if that is now its target.
		images := [4]*ebiten.Image{nil, cmp.Or(r.atlas.texture, records), records, cmp.Or(p.picture, records)}
		options := ebiten.DrawTrianglesShaderOptions{Images: images}
		switch p.operator {
		case paintInstead:
			options.Blend = ebiten.BlendCopy
		case paintAdding:
			options.Blend = ebiten.BlendLighter
		}
		vertices := b.vertices[start:p.end]
		target.DrawTrianglesShader32(vertices, r.indicesFor(vertices), r.shaders.get(p.shader), &options)
		start = p.end
	}
	r.stats.DrawCalls += len(b.passes)
	r.stats.Quads += len(b.vertices) / 4
	clear(b.passes)
	b.passes, b.vertices = b.passes[:0], b.vertices[:0]
}
