package svg

import (
	"errors"
	"fmt"
	"image"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

const (
	// A picture may take overdraw visits to each of its pixels, and baseBudget steps besides.
	overdraw, baseBudget = 64, 64 << 20
	// byteSteps is the cost of reading a byte of what a shape inherits or refers to.
	byteSteps = 4
	// maxLayers bounds the groups with an opacity, a clip or a mask that lie inside one another.
	maxLayers = 32
)

// View says how a drawing lies on a picture.
type View struct {
	// Size is the viewport's, in logical pixels, and Scale the picture's pixels in each of those.
	Size, Scale geom.Vec
	// Area is the part of the picture to draw.
	Area image.Rectangle
}

// Render draws a view. If that takes too much work, it returns what it has drawn so far, and an error.
func (d *Drawing) Render(view View) (*image.RGBA, error) {
	r := renderer{Drawing: d, whole: view.Area, area: view.Area, pixel: max(view.Scale.X, view.Scale.Y)}
	r.raster.Budget = baseBudget + overdraw*view.Area.Dx()*view.Area.Dy()
	canvas := newLayer(view.Area)
	r.element(canvas, d.top(view.Size, geom.Scaling(view.Scale.X, view.Scale.Y)), false)
	if r.raster.Budget < 0 {
		r.err = errors.New("it is too intricate to draw whole: it went past the limit on crossings of edges and painted pixels")
	}
	return canvas.RGBA, r.err
}

type renderer struct {
	*Drawing
	// whole is that of every layer, and area the part that needs painting now.
	whole, area image.Rectangle
	// pixel is how many of the picture's pixels make a logical one.
	pixel  float32
	raster vector.Rasterizer
	// spare holds empty layers, and layers counts those in use.
	spare  []*layer
	layers int
	err    error
}

// element draws one with its opacity, clip and mask. Inside a clip, only its geometry counts.
func (r *renderer) element(dst *layer, s scope, inClip bool) {
	opacity := 1 - s.Fade
	clip := r.referenced(s.Element, "clip-path", "clipPath")
	mask := r.referenced(s.Element, "mask", "mask")
	if inClip {
		opacity, mask = 1, nil
	}
	window := r.setsWindow(s) && s.attributes["overflow"] != "visible"
	paintsOnce := isShape(s.Tag) && (!s.strokes() || s.style.Fill == Paint{})
	switch {
	case opacity <= 0 || r.raster.Budget < 0:
	case clip == nil && mask == nil && !window && (opacity == 1 || paintsOnce):
		r.content(dst, s, opacity, inClip)
	case r.layers >= maxLayers:
		r.err = fmt.Errorf("its opacities, clips and masks nest deeper than the limit of %d", maxLayers)
	default:
		group := r.takeLayer()
		r.content(group, s, 1, inClip)
		if window {
			r.keep(group, false, func(cover *layer) { r.rect(cover, s.window(), s.toDevice) })
		}
		if clip != nil {
			r.keep(group, false, func(cover *layer) { r.element(cover, r.contentOf(clip, "clipPathUnits", s), true) })
		}
		if mask != nil {
			r.mask(group, mask, s)
		}
		dst.blend(group, opacity)
		r.giveBack(group)
	}
}

func (r *renderer) mask(group *layer, mask *Element, s scope) {
	whole, toDevice := geom.Vec{X: 1, Y: 1}, s.toDevice.Mul(unitSquareTo(r.ownBounds(s)))
	if mask.attributes["maskUnits"] == "userSpaceOnUse" {
		whole, toDevice = s.viewport, s.toDevice
	}
	side := func(name string, whole, fallback float32) float32 {
		return lengthOr(mask.attributes[name], whole, fallback*whole)
	}
	region := geom.Rect{X: side("x", whole.X, -0.1), Y: side("y", whole.Y, -0.1), W: side("width", whole.X, 1.2), H: side("height", whole.Y, 1.2)}
	r.keep(group, false, func(cover *layer) { r.rect(cover, region, toDevice) })
	byLuminance := mask.attributes["mask-type"] != "alpha"
	r.keep(group, byLuminance, func(cover *layer) { r.content(cover, r.contentOf(mask, "maskContentUnits", s), 1, false) })
}

// keep leaves of a group only as much as a function paints over it.
func (r *renderer) keep(group *layer, byLuminance bool, paint func(cover *layer)) {
	if group.painted.Empty() {
		return
	}
	outer := r.area
	r.area = group.painted
	cover := r.takeLayer()
	paint(cover)
	r.area = outer
	group.multiply(cover, byLuminance)
	r.giveBack(cover)
}

func (r *renderer) takeLayer() *layer {
	r.layers++
	if len(r.spare) == 0 {
		return newLayer(r.whole)
	}
	taken := r.spare[len(r.spare)-1]
	r.spare = r.spare[:len(r.spare)-1]
	return taken
}

func (r *renderer) giveBack(l *layer) {
	r.layers--
	r.raster.Budget -= l.painted.Dx() * l.painted.Dy()
	l.erase()
	r.spare = append(r.spare, l)
}

func (r *renderer) content(dst *layer, s scope, opacity float32, inClip bool) {
	if !isShape(s.Tag) {
		for child := range r.children(s) {
			r.element(dst, child, inClip)
		}
		return
	}
	area := geom.Rect{X: float32(r.area.Min.X), Y: float32(r.area.Min.Y), W: float32(r.area.Dx()), H: float32(r.area.Dy())}
	if s.style.Hidden || !s.reach(r.pixel).Overlaps(area) {
		return
	}
	if inClip {
		r.fill(dst, s.fillOutline(&r.raster.Budget), s.style.ClipRule, solid{1, 1, 1, 1})
		return
	}
	for _, stroke := range [...]bool{s.style.StrokeFirst, !s.style.StrokeFirst} {
		switch {
		case stroke && s.strokes():
			r.fill(dst, s.strokeOutline(r.pixel, &r.raster.Budget), vector.NonZero, r.source(s, s.style.Stroke, opacity*s.style.StrokeOpacity))
		case !stroke && s.style.Fill != Paint{}:
			r.fill(dst, s.fillOutline(&r.raster.Budget), s.style.FillRule, r.source(s, s.style.Fill, opacity*s.style.FillOpacity))
		}
	}
}

func (r *renderer) rect(dst *layer, rect geom.Rect, toDevice geom.Affine) {
	path := vector.RoundedRect(rect, geom.Vec{})
	r.fill(dst, path.Flatten(1).Transform(toDevice), vector.NonZero, solid{1, 1, 1, 1})
}

func (r *renderer) fill(dst *layer, outline vector.Outline, rule vector.FillRule, paint source) {
	r.raster.Fill(outline, rule, r.area, func(x, y int, coverage []float32) { dst.paintRow(x, y, coverage, paint) })
}

func (r *renderer) source(s scope, paint Paint, opacity float32) source {
	r.raster.Budget -= len(paint.Server)
	if server := r.byID[paint.Server]; server != nil && isGradient(server.Tag) {
		r.raster.Budget -= rampLength
		return r.gradient(server, s, opacity)
	}
	if paint.Current {
		return premultiplied(s.style.Color, opacity)
	}
	return premultiplied(paint.Color, opacity)
}
