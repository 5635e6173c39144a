package paint

import (
	"image"

	"github.com/koromo-ui/koromo/internal/geom"
)

// Effect is a subtree that is painted into a picture of its own. The picture goes through the filters, the shader, the
// clip and the mask, in that order, and then onto its list. All but Transform is in the picture's pixels.
type Effect struct {
	// Owner is comparable, and the same from one version of the list to the next, so that a renderer can keep the picture.
	Owner   any
	Size    image.Point
	Content List

	Filters []Filter
	Shader  ShaderCall
	// Clip counts if Clipped is set, and the alpha of Mask if Masked is.
	Clip            Path
	Mask            List
	Clipped, Masked bool

	// Transform takes the picture's pixels to the list's.
	Transform geom.Projective
	Opacity   float32
	Blend     Blend
}

func (e *Effect) reset() {
	e.Content.Reset()
	e.Mask.Reset()
	*e = Effect{
		Content: e.Content, Mask: e.Mask, Filters: e.Filters[:0],
		Clip: Path{Vertices: e.Clip.Vertices[:0]}, Shader: ShaderCall{Uniforms: e.Shader.Uniforms[:0]},
	}
}

// Backdrop filters what has been painted beneath it, as far out as the innermost layer or effect. Outside any, that
// includes the image that the list is drawn over.
type Backdrop struct {
	// Rect is on the device. The command's clip gives its corners, unless Coverage does.
	Rect    geom.Rect
	Filters []Filter
	Opacity float32
	// Coverage, unless it is nil, is a picture whose alpha says where the result shows.
	Coverage *Effect
}

// FilterKind is one of the CSS filter functions.
type FilterKind uint8

// The filter functions.
const (
	Blur FilterKind = iota
	DropShadow
	Brightness
	Contrast
	Grayscale
	HueRotate
	Invert
	Opacity
	Saturate
	Sepia
)

// Filter is one step of a chain.
type Filter struct {
	Kind FilterKind
	// Amount is a standard deviation for Blur and DropShadow, degrees for HueRotate, and otherwise a factor.
	Amount float32
	// Offset and Color are a DropShadow's.
	Offset geom.Vec
	Color  Color
}

// BlurReach is how many standard deviations a blur carries a colour.
const BlurReach = 3

// Blend is the CSS mix-blend-mode.
type Blend uint8

// The blend modes. The renderer's shader knows them by these numbers.
const (
	BlendNormal Blend = iota
	BlendMultiply
	BlendScreen
	BlendOverlay
	BlendDarken
	BlendLighten
	BlendColorDodge
	BlendColorBurn
	BlendHardLight
	BlendSoftLight
	BlendDifference
	BlendExclusion
	BlendHue
	BlendSaturation
	BlendColor
	BlendLuminosity
	BlendPlusLighter
)

// ShaderCall runs one of the game's shaders over a picture. With no Name it does nothing.
type ShaderCall struct {
	Name     string
	Uniforms []Uniform
	// Box is the owner's border box, and Scale the picture's pixels in a logical one.
	Box   geom.Rect
	Scale float32
}

// Uniform is a value for a shader: one to four numbers, or a colour with straight alpha.
type Uniform struct {
	Name    string
	Values  [4]float32
	Count   int
	IsColor bool
}

// NewEffect returns a blank effect, for the caller to fill in and give to AddEffect or AddBackdrop.
func (l *List) NewEffect() *Effect {
	if l.usedEffects == len(l.effects) {
		l.effects = append(l.effects, new(Effect))
	}
	l.usedEffects++
	return l.effects[l.usedEffects-1]
}

// AddEffect appends an effect.
func (l *List) AddEffect(clip ClipID, effect *Effect) {
	add(l, KindEffect, Place{Transform: geom.Identity(), Clip: clip}, &l.Effects, effect)
}

// AddBackdrop appends a backdrop. It copies the filters, so the caller may reuse them.
func (l *List) AddBackdrop(clip ClipID, backdrop Backdrop) {
	first := len(l.filters)
	l.filters = append(l.filters, backdrop.Filters...)
	backdrop.Filters = l.filters[first:len(l.filters):len(l.filters)]
	add(l, KindBackdrop, Place{Transform: geom.Identity(), Clip: clip}, &l.Backdrops, backdrop)
}
