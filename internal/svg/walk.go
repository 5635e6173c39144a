package svg

import (
	"iter"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

// scope is an element as it is met on a walk: with all that the elements around it have handed down.
type scope struct {
	*Element
	style     Style
	alignment alignment
	// toDevice takes the element's own coordinates, inside its transform, to the walk's.
	toDevice geom.Affine
	viewport geom.Vec
	// user is the <use> that shows the element directly, or nil.
	user *Element
}

// top returns the scope of the drawing's root in a viewport of a size.
func (d *Drawing) top(size geom.Vec, toDevice geom.Affine) scope {
	return scope{Element: d.root, style: initialStyle().inherit(d.root), alignment: alignment{}.inherit(d.root), toDevice: toDevice, viewport: size}
}

func (s scope) enter(child *Element) scope {
	return scope{
		Element: child, style: s.style.inherit(child), alignment: s.alignment.inherit(child),
		toDevice: s.toDevice.Mul(child.ownTransform()), viewport: s.viewport,
	}
}

// window returns the viewport that an inner <svg> or a <symbol> sets up.
func (s scope) window() geom.Rect {
	side := func(name string, whole float32) float32 {
		own := lengthOr(s.attributes[name], whole, whole)
		if s.user != nil {
			return lengthOr(s.user.attributes[name], whole, own)
		}
		return own
	}
	return geom.Rect{W: side("width", s.viewport.X), H: side("height", s.viewport.Y)}.At(s.point("x", "y", s.viewport))
}

// setsWindow reports whether the element is a viewport inside the root's.
func (d *Drawing) setsWindow(s scope) bool {
	return s.Element != d.root && (s.Tag == "svg" || s.Tag == "symbol")
}

// children iterates over what an element shows, from the bottom up.
func (d *Drawing) children(s scope) iter.Seq[scope] {
	return func(yield func(scope) bool) {
		if s.Tag == "use" {
			if target := d.byID[s.href()]; target != nil && (isDrawn(target) || target.Tag == "symbol") {
				s.toDevice = s.toDevice.Mul(geom.Translation(s.point("x", "y", s.viewport)))
				shown := s.enter(target)
				shown.user = s.Element
				yield(shown)
			}
			return
		}
		if window := (geom.Rect{W: s.viewport.X, H: s.viewport.Y}); s.Element == d.root || d.setsWindow(s) {
			if s.Element != d.root {
				window = s.window()
			}
			fit, inner := s.fit(window.Size())
			s.toDevice = s.toDevice.Mul(geom.Translation(window.Min())).Mul(fit)
			s.viewport = inner
		}
		if s.Tag == "text" {
			s.typeset()
		}
		for _, child := range s.Children {
			// A <switch> shows the first child that it can.
			if isDrawn(child) && (!yield(s.enter(child)) || s.Tag == "switch") {
				return
			}
		}
	}
}

func isDrawn(e *Element) bool {
	return (isShape(e.Tag) || isContainer(e.Tag)) && e.attributes["display"] != "none"
}

// bounds returns the box of an element's geometry in the walk's coordinates, without its strokes. It tells visit,
// which may be nil, of the same for each element at or below it.
func (d *Drawing) bounds(s scope, visit func(*Element, geom.Rect)) (box geom.Rect, found bool) {
	if isShape(s.Tag) {
		shape := s.shapeIn(s.viewport)
		box, found = s.toDevice.Bounds(shape.bounds), len(shape.path.Verbs) > 0
	} else {
		inner := visit
		if s.Tag == "use" {
			inner = nil
		}
		for child := range d.children(s) {
			childBox, childFound := d.bounds(child, inner)
			switch {
			case childFound && found:
				box = box.Union(childBox)
			case childFound:
				box, found = childBox, true
			}
		}
	}
	if visit != nil {
		visit(s.Element, box)
	}
	return box, found
}

// ownBounds is bounds in the element's own coordinates, which is what objectBoundingBox means.
func (d *Drawing) ownBounds(s scope) geom.Rect {
	s.toDevice = geom.Identity()
	box, _ := d.bounds(s, nil)
	return box
}

// OwnBounds returns the box of an element's geometry in its own coordinates, for a drawing of a size.
func (d *Drawing) OwnBounds(e *Element, size geom.Vec) geom.Rect {
	_, viewport := d.root.fit(size)
	return d.ownBounds(scope{Element: e, alignment: alignment{}.inherit(e), viewport: viewport})
}

// VisitBounds gives the box of each element that is drawn, in a viewport of a size.
func (d *Drawing) VisitBounds(size geom.Vec, visit func(*Element, geom.Rect)) {
	d.bounds(d.top(size, geom.Identity()), visit)
}

// unitSquareTo returns the transform from objectBoundingBox units.
func unitSquareTo(box geom.Rect) geom.Affine {
	return geom.Affine{A: box.W, D: box.H, E: box.X, F: box.Y}
}

// contentOf returns the scope of a <clipPath> or a <mask> as it applies to an element. units names the attribute that
// can make its coordinates fractions of that element's box.
func (d *Drawing) contentOf(definition *Element, units string, s scope) scope {
	content := scope{Element: definition, style: initialStyle().inherit(definition), toDevice: s.toDevice.Mul(definition.ownTransform()), viewport: s.viewport}
	if definition.attributes[units] == "objectBoundingBox" {
		content.toDevice = content.toDevice.Mul(unitSquareTo(d.ownBounds(s)))
	}
	return content
}

// spend takes the work of making an outline from a budget, whose steps are each about as long as painting a pixel.
func spend(budget *int, made vector.Outline) vector.Outline {
	const vertexSteps = 4
	*budget -= vertexSteps * made.Vertices()
	return made
}

// fillOutline returns a shape's outline in the walk's coordinates.
func (s scope) fillOutline(budget *int) vector.Outline {
	return spend(budget, s.shapeIn(s.viewport).path.Flatten(s.toDevice.Stretch())).Transform(s.toDevice)
}

// strokeOutline returns the area of a shape's stroke in the walk's coordinates, of which pixel are one of the screen's.
func (s scope) strokeOutline(pixel float32, budget *int) vector.Outline {
	toDevice := s.toDevice
	outline := spend(budget, s.shapeIn(s.viewport).path.Flatten(toDevice.Stretch()))
	*budget -= byteSteps * len(s.style.Dashes)
	if s.attributes["vector-effect"] == "non-scaling-stroke" {
		outline.Transform(geom.Scaling(1/pixel, 1/pixel).Mul(toDevice))
		toDevice = geom.Scaling(pixel, pixel)
	}
	if dashes := parseNumbers(s.style.Dashes); len(dashes) > 0 {
		unit := float32(1)
		if stated := lengthOr(s.attributes["pathLength"], 0, 0); stated > 0 {
			// The slack keeps a dash of the whole length from leaving a dot at the end.
			unit = outline.Length() / stated * (1 + 1e-5)
		}
		for i := range dashes {
			dashes[i] *= unit
		}
		outline = outline.Dash(dashes, s.style.DashOffset*unit)
	}
	return spend(budget, outline.Stroke(s.style.Pen, toDevice.Stretch())).Transform(toDevice)
}

// reach bounds all that a shape may paint, in the walk's coordinates.
func (s scope) reach(pixel float32) geom.Rect {
	box := s.toDevice.Bounds(s.shapeIn(s.viewport).bounds)
	if s.strokes() {
		box = box.Grown(s.style.Pen.Reach() * max(pixel, s.toDevice.Stretch()))
	}
	return box.Grown(1)
}

func (s scope) strokes() bool { return s.style.Stroke != Paint{} && s.style.Pen.Width > 0 }
