package draw

import (
	"fmt"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// The limits on one root's effects. Past one, a node is painted without them.
const (
	maxNestedPictures = 8
	maxBackdrops      = 256
	maxEffectPixels   = 64 << 20
	// leastEffectPixels is what the smallest picture counts as, which bounds their number.
	leastEffectPixels = 128 * 128
)

// effectState counts the effects of the root that is being painted.
type effectState struct {
	// blends counts the nodes so far that blend with what lies outside the current node, and backdrops likewise.
	blends, backdrops int
	// nested is the number of pictures that are open.
	nested int
	// pixels and readers are what has been used of the limits.
	pixels, readers int
}

// withEffects is subtree for a node that has effects, or a perspective that is not zero.
func (p *Painter) withEffects(n *tree.Node, at pen, perspective geom.Projective) {
	outer := p.inEffect
	p.inEffect = true
	defer func() { p.inEffect = outer }()
	st := n.Style
	apart := st.Effects.NeedsPicture() || perspective != geom.Projective{}
	transform := perspective
	if transform == (geom.Projective{}) {
		transform = at.Transform.Projective()
	}
	if shape, isShape := st.ClipShape(n.Rect.Size(), p.view.Scale); isShape && !apart {
		shape.Rect = shape.Rect.Moved(p.device(n.Rect).Min())
		if shape.Radii == (paint.Radii{}) {
			// A clip with square corners keeps whole pixels only, and a clip path has soft edges.
			shape.Radii[0] = geom.Vec{X: 0.01, Y: 0.01}
		}
		at.Clip = p.list.AddClip(at.Clip, shape, at.Transform)
	}
	if st.Effects.HasBackdrop() && !st.Inherited.Hidden && p.mayRead(n) {
		p.backdrop(n, at, transform)
	}
	outside, first := p.effects, len(p.list.Commands)
	if !apart || !p.apart(n, at, transform) {
		p.faded(n, &at, st.Opacity)
		// As in CSS, what is in the node reads nothing from outside it.
		if st.Opacity == 1 && (p.effects.blends != outside.blends || p.effects.backdrops != outside.backdrops) {
			p.isolate(first)
		}
	}
	p.effects.blends, p.effects.backdrops = outside.blends, outside.backdrops
	if st.Effects.Blend != paint.BlendNormal {
		p.effects.blends++
	}
}

// mayRead counts a node that reads what is beneath it, and reports whether that is within the limit.
func (p *Painter) mayRead(n *tree.Node) bool {
	if p.effects.readers == maxBackdrops {
		reportLimit(n, fmt.Sprintf("%d nodes with a backdropFilter or a mixBlendMode", maxBackdrops))
		return false
	}
	p.effects.readers++
	return true
}

func reportLimit(n *tree.Node, limit string) {
	n.Report(ui.Warning, "style", "the node is drawn without its effects, which go past the limit of "+limit)
}

// apart paints a node into a picture of its own, and reports false if that would go past a limit.
func (p *Painter) apart(n *tree.Node, at pen, transform geom.Projective) bool {
	st := n.Style
	spread := st.Effects.Spread()
	// A filter brings in colour from the side opposite to the one that it spreads to.
	needed := at.visible.Outset(geom.Sides[float32]{Top: spread.Bottom, Right: spread.Left, Bottom: spread.Top, Left: spread.Right})
	pic, ok := p.newPicture(n, n.Extras.PictureReach.Outset(spread), needed, transform)
	if !ok || pic.Effect == nil {
		return ok
	}
	p.paintInto(&pic.Content, &pic, func(inside pen) { p.faded(n, &inside, 1) })
	pic.Filters = st.AppendFilters(pic.Filters, pic.scale)
	if st.Effects.Shader != "" {
		pic.Shader.Name, pic.Shader.Scale = st.Effects.Shader, pic.scale
		pic.Shader.Box = pic.fromDevice.Bounds(p.device(n.Rect))
		pic.Shader.Uniforms = st.AppendUniforms(pic.Shader.Uniforms)
	}
	p.cut(n, &pic)
	pic.Opacity = st.Opacity
	// Adding needs no copy of what is beneath, and so has no limit.
	if blend := st.Effects.Blend; blend == paint.BlendPlusLighter || blend != paint.BlendNormal && p.mayRead(n) {
		pic.Blend = blend
	}
	p.list.AddEffect(at.Clip, pic.Effect)
	return true
}

// cut gives a picture the node's clip path and mask.
func (p *Painter) cut(n *tree.Node, pic *picture) {
	st := n.Style
	pic.Clipped, pic.Masked = st.Effects.HasClipPath(), st.Effects.HasMask()
	if pic.Clipped {
		st.ClipPath(&pic.Clip, n.Rect.Size(), pic.scale)
		pic.Clip.Transform(geom.Translation(pic.fromDevice.Apply(p.device(n.Rect).Min())))
	}
	if pic.Masked {
		p.paintInto(&pic.Mask, pic, func(inside pen) { p.mask(n, inside) })
	}
}

// backdrop adds the node's backdropFilter. Its shape is a clip if it can be, and otherwise a picture.
func (p *Painter) backdrop(n *tree.Node, at pen, transform geom.Projective) {
	st, shape := n.Style, p.shape(n)
	backdrop := paint.Backdrop{Opacity: st.Opacity}
	_, isFlat := transform.Affine()
	// With no picture of its own, a node's clip path is in the pen already.
	isCut := st.Effects.HasMask() || st.Effects.HasClipPath() && st.Effects.NeedsPicture()
	if isFlat && !isCut {
		at.Clip = p.list.AddClip(at.Clip, shape, at.Transform)
	} else {
		pic, _ := p.newPicture(n, n.Rect.Grown(1), at.visible, transform)
		if pic.Effect == nil {
			return
		}
		p.paintInto(&pic.Content, &pic, func(inside pen) { p.addBox(inside, &paint.Box{Shape: p.shape(n), Fill: paint.White()}) })
		p.cut(n, &pic)
		backdrop.Coverage = pic.Effect
	}
	scale := p.view.Scale * transform.Tangent(shape.Rect.Center()).Stretch()
	// The backdrop is part of the node's picture, so the node's own filter applies to it too.
	p.filters = st.AppendFilters(st.AppendBackdropFilters(p.filters[:0], scale), scale)
	backdrop.Rect, backdrop.Filters = transform.Bounds(shape.Rect), p.filters
	if len(backdrop.Filters) > 0 {
		p.list.AddBackdrop(at.Clip, backdrop)
	}
	p.effects.backdrops++
}
