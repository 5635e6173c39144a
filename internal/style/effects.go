package style

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// Effects is what a style does to the finished picture of a node and all that is in it.
type Effects struct {
	Blend    paint.Blend
	isolates bool
	// outset is how far the shader may draw outside the picture.
	outset float32
	// MaskImage is an asset path, and Shader a name of the game's. Either may be empty.
	MaskImage, Shader string

	filters, backdrop []filter
	maskGradients     []Gradient
	clipPath          clipPath
	maskTiling        tiling
	// uniforms is sorted by name.
	uniforms []uniform
}

// Any reports whether there is any effect at all.
func (e *Effects) Any() bool { return e.NeedsPicture() || e.HasBackdrop() || e.HasClipPath() }

// NeedsPicture reports whether the node must be painted apart, and then be put in its place.
func (e *Effects) NeedsPicture() bool {
	return len(e.filters) > 0 || e.Blend != paint.BlendNormal || e.Shader != "" || e.HasMask() || e.clipPath.kind == clipOutline
}

// HasBackdrop reports whether there is a backdropFilter.
func (e *Effects) HasBackdrop() bool { return len(e.backdrop) > 0 }

// HasMask reports whether there is a maskImage.
func (e *Effects) HasMask() bool { return e.MaskImage != "" || len(e.maskGradients) > 0 }

// HasClipPath reports whether there is a clipPath.
func (e *Effects) HasClipPath() bool { return e.clipPath.kind != clipNone }

// Spread returns how far the filters and the shader can carry a colour, on each side, in logical pixels.
func (e *Effects) Spread() geom.Sides[float32] {
	var s geom.Sides[float32]
	if e.Shader != "" {
		s = geom.AllSides(e.outset)
	}
	for _, f := range e.filters {
		if f.kind == paint.Blur || f.kind == paint.DropShadow {
			blur := paint.BlurReach * f.amount
			s.Top += max(0, blur-f.offset.Y)
			s.Right += max(0, blur+f.offset.X)
			s.Bottom += max(0, blur+f.offset.Y)
			s.Left += max(0, blur-f.offset.X)
		}
	}
	return s
}

// IsStackingContext reports whether the blending of the node's descendants stops at the node, as it does in CSS.
func (c *Computed) IsStackingContext() bool {
	return c.Effects.isolates || c.ZIndex != 0 || c.HasTransform() || c.transform.perspective != 0 || c.Effects.Any()
}

// AppendFilters appends the steps of filter.
func (c *Computed) AppendFilters(dst []paint.Filter, scale float32) []paint.Filter {
	return appendFilters(dst, c.Effects.filters, scale, c.Inherited.Color)
}

// AppendBackdropFilters appends the steps of backdropFilter.
func (c *Computed) AppendBackdropFilters(dst []paint.Filter, scale float32) []paint.Filter {
	return appendFilters(dst, c.Effects.backdrop, scale, c.Inherited.Color)
}
