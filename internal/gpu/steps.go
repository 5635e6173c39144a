package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// steps makes one picture of another, with one draw each. A step gives its source back to the pool, so pass a borrowed
// picture to keep it.
type steps struct {
	pool     picturePool
	shaders  *shaders
	stats    *Stats
	uniforms [shaderCount]uniforms
	quad     []ebiten.Vertex
	outline  vector.Path
}

// uniforms holds a shader's values. Each keeps its slice, so that setting it again allocates nothing.
type uniforms map[string]any

func (u uniforms) set(name string, values ...float32) {
	if u[name] == nil {
		u[name] = make([]float32, len(values))
	}
	copy(u[name].([]float32), values)
}

func (u uniforms) setVec(name string, v geom.Vec) { u.set(name, v.X, v.Y) }

func (s *steps) uniformsOf(id shaderID) uniforms {
	if s.uniforms[id] == nil {
		s.uniforms[id] = uniforms{}
	}
	return s.uniforms[id]
}

// edges is what lies outside a picture.
type edges float32

const (
	transparentEdges edges = 0
	mirroredEdges    edges = 1
)

// run draws a built-in step into a new picture. second may be nil.
func (s *steps) run(id shaderID, size image.Point, source picture, outside edges, second *ebiten.Image) picture {
	u := s.uniformsOf(id)
	u.setVec("Size", toVec(source.size))
	u.set("Mirrors", float32(outside))
	if second == nil {
		second = source.texture
	}
	result := s.draw(s.shaders.get(id), u, s.cover(size), size, source.texture, second)
	s.pool.give(source)
	return result
}

// cover returns a quad of a size, whose source positions are its own.
func (s *steps) cover(size image.Point) []ebiten.Vertex {
	white, same := ebiten.Vertex{ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}, geom.Identity()
	s.quad = appendQuad(s.quad[:0], &white, image.Rectangle{Max: size}, image.Point{}, &same)
	return s.quad
}

var quadIndices = [...]uint32{0, 1, 2, 1, 3, 2}

func (s *steps) draw(shader *ebiten.Shader, u uniforms, quad []ebiten.Vertex, size image.Point, first, second *ebiten.Image) picture {
	result := s.pool.take(size)
	// No slot is left empty, for the reason that batch.submit gives.
	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{first, second, first, first}, Uniforms: u, Blend: ebiten.BlendCopy}
	result.texture.DrawTrianglesShader32(quad, quadIndices[:], shader, &options)
	s.stats.DrawCalls++
	s.stats.Quads++
	s.stats.EffectPixels += size.X * size.Y
	return result
}

// resize stretches a picture to a size, which is at least half its own.
func (s *steps) resize(source picture, size image.Point, outside edges) picture {
	u := s.uniformsOf(resizeStep)
	u.set("Scale", float32(source.size.X)/float32(size.X), float32(source.size.Y)/float32(size.Y))
	u.set("Offset", 0, 0)
	return s.run(resizeStep, size, source, outside, nil)
}

// crop copies an area of a texture.
func (s *steps) crop(texture *ebiten.Image, area image.Rectangle) picture {
	u := s.uniformsOf(resizeStep)
	u.set("Scale", 1, 1)
	u.setVec("Offset", toVec(area.Min))
	return s.run(resizeStep, area.Size(), picture{texture: texture, size: area.Max}, transparentEdges, nil)
}

// warp returns an area of the transformed picture.
func (s *steps) warp(source picture, transform geom.Projective, area image.Rectangle) picture {
	m, _ := transform.Invert() // A flat transform leaves no area to paint.
	m = m.Mul(geom.Translation(toVec(area.Min)).Projective())
	s.uniformsOf(warpStep).set("ToSource", m.A, m.B, m.G, m.C, m.D, m.H, m.E, m.F, m.I)
	return s.run(warpStep, area.Size(), source, transparentEdges, nil)
}

// mask multiplies a picture by the alpha of a texture that is at least as large.
func (s *steps) mask(source picture, alpha *ebiten.Image) picture {
	return s.run(maskStep, source.size, source, transparentEdges, alpha)
}

// clip keeps the part of a picture that is inside a path.
func (s *steps) clip(source picture, path *paint.Path) picture {
	s.outline.Reset()
	for _, v := range path.Vertices {
		// The fill's precision suffers from corners that are very far out.
		const far = 1 << 16
		x, y := geom.Clamp(v.X, -far, far), geom.Clamp(v.Y, -far, far)
		if v.Starts {
			s.outline.Close()
			s.outline.MoveTo(x, y)
		} else {
			s.outline.LineTo(x, y)
		}
	}
	s.outline.Close()
	var fill vector.FillOptions
	if path.EvenOdd {
		fill.FillRule = vector.FillRuleEvenOdd
	}
	inside := s.pool.take(source.size)
	inside.texture.Clear()
	vector.FillPath(inside.texture, &s.outline, &fill, &vector.DrawPathOptions{AntiAlias: true})
	s.stats.DrawCalls += 2
	result := s.mask(source, inside.texture)
	s.pool.give(inside)
	return result
}

// blend returns what to paint over an area of a backdrop, for a part of a picture that starts at an offset.
func (s *steps) blend(mode paint.Blend, source picture, offset image.Point, backdrop *ebiten.Image, area image.Rectangle) picture {
	u := s.uniformsOf(blendStep)
	u.set("Mode", float32(mode))
	u.setVec("Offset", toVec(offset))
	u.setVec("BackdropOffset", toVec(area.Min))
	return s.run(blendStep, area.Size(), source, transparentEdges, backdrop)
}
