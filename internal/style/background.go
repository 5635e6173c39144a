package style

import (
	"errors"
	"fmt"
)

const maxLayers = 16

// background is a list of background layers, sorted by kind.
type background struct {
	color Color
	image string
	// imageAt counts the gradients that come before the image.
	imageAt   int
	gradients []lazy[Gradient]
}

// backgroundKind is what differs between the keys that take layers.
type backgroundKind struct{ color, image, oklab bool }

func (k backgroundKind) parse(ts terms) (background, error) {
	var b background
	for _, t := range ts {
		var err error
		switch {
		case t.is("none"), t.isSymbol(","):
		case isGradient(t) && len(b.gradients) == maxLayers:
			err = fmt.Errorf("has more gradients than the limit of %d", maxLayers)
		case isGradient(t):
			var g lazy[Gradient]
			g, err = readGradient(t, k.oklab)
			b.gradients = append(b.gradients, g)
		case t.kind == termURL && k.image && b.image != "":
			err = errors.New("takes only one url()")
		case t.kind == termURL && k.image:
			b.image, b.imageAt = t.text, len(b.gradients)
		case k.color && (t.kind != termFunction || len(t.name) <= len("rgba")):
			b.color, err = readColor(t)
		default:
			err = expected("a gradient or url()", terms{t}, append([]string{"none"}, gradientFunctions...))
		}
		if err != nil {
			return b, err
		}
	}
	return b, nil
}

func gradients(memory func(*storage) *layerStorage) grammar[[]Gradient] {
	return grammar[[]Gradient]{form{"`none`, or a list of gradients", `"none" | Gradient`}, func(ts terms) (lazy[[]Gradient], error) {
		b, err := backgroundKind{oklab: true}.parse(ts)
		if err != nil {
			return nil, err
		}
		return resolveAll(b.gradients), nil
	}, gradientCodec(memory)}
}
