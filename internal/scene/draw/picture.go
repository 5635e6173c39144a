package draw

import (
	"fmt"
	"image"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

const (
	// A picture that would be larger is painted at a lower resolution.
	maxPictureSide, maxPicturePixels = 8192, 16 << 20
	// One of up to this many device pixels is painted whole even where it is out of view, so that scrolling can reuse it.
	wholePicturePixels = 512 * 512
)

// picture is an effect, and how the node's pixels lie in it.
type picture struct {
	*paint.Effect
	// area is the part of the node that it shows, in logical pixels, and scale its own pixels in one of those.
	area  geom.Rect
	scale float32
	// fromDevice takes the node's device pixels to its own. It is shifted, after a move by anchor.
	fromDevice, shifted geom.Affine
	// anchor is a whole device pixel that moves with the node. Painting from it keeps a moved node's commands the same.
	anchor geom.Vec
}

// newPicture starts a picture of an area of a node, of which at least a part is needed. transform takes the node's
// device pixels to the list's. The effect is nil if nothing shows, or with false if it would go past a limit.
func (p *Painter) newPicture(n *tree.Node, area, needed geom.Rect, transform geom.Projective) (pic picture, ok bool) {
	if device := p.view.ToDevice(area); device.W*device.H > wholePicturePixels {
		area = area.Intersect(needed.Grown(2))
	}
	if area.Empty() {
		return pic, true
	}
	pic.anchor = p.device(n.Rect).Min()
	bounds := p.view.ToDevice(area).Moved(pic.anchor.Mul(-1))
	transform = transform.Mul(geom.Translation(pic.anchor).Projective())
	zoom, aligned := resolution(transform, bounds)
	if !(zoom > 0) {
		return pic, true
	}
	// An aligned picture's pixels are the list's, so it is painted with the part of a pixel that it is moved by.
	var whole, fraction geom.Vec
	if aligned {
		shift := transform.Apply(geom.Vec{})
		whole = geom.Vec{X: floor(shift.X), Y: floor(shift.Y)}
		fraction = shift.Sub(whole)
	}
	bounds = bounds.Scaled(zoom).Moved(fraction)
	// The slack keeps rounding errors from changing the size as the node moves.
	const slack = 1.0 / 64
	corner := geom.Vec{X: floor(bounds.X + slack), Y: floor(bounds.Y + slack)}
	size := image.Pt(int(bounds.Max().X-corner.X-slack)+1, int(bounds.Max().Y-corner.Y-slack)+1)
	if !p.mayPaint(n, size) {
		return pic, false
	}
	pic.Effect, pic.area, pic.scale = p.list.NewEffect(), area, zoom*p.view.Scale
	pic.Owner, pic.Size = n, size
	pic.shifted = geom.Translation(fraction.Sub(corner)).Mul(geom.Scaling(zoom, zoom))
	pic.fromDevice = pic.shifted.Mul(geom.Translation(pic.anchor.Mul(-1)))
	pic.Transform = geom.Translation(whole.Add(corner)).Projective()
	if !aligned {
		pic.Transform = transform.Mul(geom.Scaling(1/zoom, 1/zoom).Projective()).Mul(pic.Transform)
	}
	return pic, true
}

func floor(v float32) float32 { return float32(math.Floor(float64(v))) }

// resolution returns a picture's pixels in each device pixel of its node, and whether they line up with the list's.
func resolution(transform geom.Projective, bounds geom.Rect) (zoom float32, aligned bool) {
	fits := func(zoom float32) bool {
		w, h := bounds.W*zoom+2, bounds.H*zoom+2
		return max(w, h) <= maxPictureSide && w*h <= maxPicturePixels
	}
	if m, isFlat := transform.Affine(); isFlat && m.AxisAligned() && m.A == m.D && m.A > 0 && fits(m.A) {
		return m.A, true
	}
	// A picture that is resampled is finer than the screen, so that its text stays sharp. The steps are powers of two,
	// so that it need not be painted again while it turns.
	const finer, finest = 1.25, 16
	stretch := transform.Tangent(bounds.Center()).Stretch()
	zoom = min(float32(math.Exp2(math.Ceil(math.Log2(float64(finer*stretch))))), finest)
	for zoom > 0 && !fits(zoom) {
		zoom /= 2
	}
	return zoom, false
}

// mayPaint counts a picture, and reports whether it is within the limits.
func (p *Painter) mayPaint(n *tree.Node, size image.Point) bool {
	pixels := p.effects.pixels + max(size.X*size.Y, leastEffectPixels)
	switch {
	case p.effects.nested == maxNestedPictures:
		reportLimit(n, fmt.Sprintf("%d nested in one another", maxNestedPictures))
		return false
	case pixels > maxEffectPixels:
		reportLimit(n, fmt.Sprintf("%d million pixels in all", maxEffectPixels>>20))
		return false
	}
	p.effects.pixels = pixels
	return true
}

// paintInto has a function paint one of a picture's lists.
func (p *Painter) paintInto(list *paint.List, pic *picture, paintAll func(inside pen)) {
	outer, origin, scrollClips := p.list, p.view.Origin, p.record.scrollClips
	p.list, p.view.Origin, p.record.scrollClips = list, origin.Sub(pic.anchor), scrollClips[len(scrollClips):]
	p.effects.nested++
	paintAll(pen{Place: paint.Place{Transform: pic.shifted}, visible: pic.area, alpha: 1})
	p.effects.nested--
	p.list, p.view.Origin, p.record.scrollClips = outer, origin, scrollClips
}
