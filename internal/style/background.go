package style

import (
	"errors"
	"fmt"
)

const maxLayers = 16

// background is a list of background layers, sorted by kind.
type background struct {
	color     Color
	image     string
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
			b.image = t.text
		case k.color && (t.kind != termFunction || len(t.name) <= len("rgba")):
			b.color, err = readColor(t)
		default:
			err = expected("linear-gradient(), radial-gradient() or url()", terms{t}, []string{"linear-gradient", "radial-gradient", "none"})
		}
		if err != nil {
			return b, err
		}
	}
	return b, nil
}

func gradients() grammar[[]Gradient] {
	return grammar[[]Gradient]{form{"`none`, or a list of gradients", `"none" | Gradient`}, func(ts terms) (lazy[[]Gradient], error) {
		b, err := backgroundKind{oklab: true}.parse(ts)
		if err != nil {
			return nil, err
		}
		return resolveAll(b.gradients), nil
	}, codec[[]Gradient]{equal: equalGradients}}
}
