package style

import "github.com/koromo-ui/koromo/internal/paint"

var blendWords = words[paint.Blend]{
	"normal": paint.BlendNormal, "multiply": paint.BlendMultiply, "screen": paint.BlendScreen, "overlay": paint.BlendOverlay,
	"darken": paint.BlendDarken, "lighten": paint.BlendLighten, "color-dodge": paint.BlendColorDodge, "color-burn": paint.BlendColorBurn,
	"hard-light": paint.BlendHardLight, "soft-light": paint.BlendSoftLight, "difference": paint.BlendDifference,
	"exclusion": paint.BlendExclusion, "hue": paint.BlendHue, "saturation": paint.BlendSaturation, "color": paint.BlendColor,
	"luminosity": paint.BlendLuminosity, "plus-lighter": paint.BlendPlusLighter,
}

func (t *table) addCompositing() {
	t.begin("Compositing", inPaint)
	add(t, "filter", "Filters the node with all that is in it.",
		filterList(func(s *storage) *[]filter { return &s.filters }), func(c *Computed) *[]filter { return &c.Effects.filters })
	add(t, "backdropFilter", "Filters what lies behind the border box, the game's picture included.",
		filterList(func(s *storage) *[]filter { return &s.backdropFilters }), func(c *Computed) *[]filter { return &c.Effects.backdrop })
	add(t, "mixBlendMode", "How the node mixes with what lies behind it.", keywords(blendWords), func(c *Computed) *paint.Blend { return &c.Effects.Blend })
	add(t, "isolation", "`isolate` keeps the blending of the node's descendants inside it.",
		keywords(words[bool]{"auto": false, "isolate": true}), func(c *Computed) *bool { return &c.Effects.isolates })
	add(t, "clipPath", "Cuts the node to a shape, for the pointer too.", clipPaths(), func(c *Computed) *clipPath { return &c.Effects.clipPath })
	t.addMask()
	t.addShader()
}

func (t *table) addMask() {
	image := hidden(t, "maskImage", opaque[string](), func(c *Computed) *string { return &c.Effects.MaskImage })
	imageAt := hidden(t, "maskImage", opaque[int](), func(c *Computed) *int { return &c.Effects.maskTiling.imageAt })
	ramps := hidden(t, "maskImage", gradients(maskStorage), func(c *Computed) *[]Gradient { return &c.Effects.maskGradients })
	t.key("maskImage", "Gradients and one image, whose alpha says where the node shows.", t.byName["backgroundImage"].form,
		func(in input) ([]setting, error) {
			b, err := backgroundKind{image: true}.parse(in.terms)
			if err != nil {
				return nil, err
			}
			return []setting{image.set(constant(b.image)), imageAt.set(constant(b.imageAt)), ramps.set(resolveAll(b.gradients))}, nil
		}, image, imageAt, ramps)
	t.addTiling("mask", maskStorage, func(c *Computed) *tiling { return &c.Effects.maskTiling })
}

// addTiling adds the keys that size, place and repeat the layers of a background or a mask.
func (t *table) addTiling(name string, memory func(*storage) *layerStorage, at func(*Computed) *tiling) {
	add(t, name+"Size", "The size of each layer of `"+name+"Image`.", tileSizes(memory), func(c *Computed) *[]tileSize { return &at(c).sizes })
	add(t, name+"Position", "Where each layer lies. The default is `0 0`.", tilePositions(memory), func(c *Computed) *[]Point { return &at(c).positions })
	add(t, name+"Repeat", "How each layer repeats. The default is `repeat`.", tileRepeats(), func(c *Computed) *[]tileRepeat { return &at(c).repeats })
}

func (t *table) addShader() {
	add(t, "shader", "Runs one of the game's Kage shaders over the node, after `filter`.", shaderName(), func(c *Computed) *string { return &c.Effects.Shader }).
		readsJSON(t, readShaderName)
	uniforms := hidden(t, uniformsKey, uniformList(), func(c *Computed) *[]uniform { return &c.Effects.uniforms })
	// The parser makes a key of each entry, so this one has no parser of its own.
	t.key(uniformsKey, "The shader's uniforms. States and keyframes change only those that they name.", uniforms.form, nil, uniforms)
	add(t, "shaderOutset", "How far outside the node's picture its shader may draw.", boundedPixels(0, maxFilterReach), func(c *Computed) *float32 { return &c.Effects.outset })
}

// readsJSON has the property's key read its JSON value itself.
func (l longhand[T]) readsJSON(t *table, read func(value any) (lazy[T], error)) {
	k := t.byName[l.name]
	k.verbatim = true
	k.parse = func(in input) ([]setting, error) { return l.setTo(read(in.json)) }
}
