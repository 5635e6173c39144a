package svg

import (
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

// Element is one element of a drawing.
type Element struct {
	Tag      string
	Children []*Element
	// Owner is the caller's.
	Owner any
	// Typeset says, of a drawing's root, that the caller gives each <text> its words.
	Typeset bool

	// Style holds the inherited properties that Specified names.
	Style     Style
	Specified Property
	// Fade is 1 less the opacity, so that the zero Element shows.
	Fade float32
	// Extra, unless it is the zero value, is a further transform inside the attribute's.
	Extra geom.Affine

	attributes map[string]string
	words      *Words
	transform  geom.Affine
	// textBytes is the length of the attributes that are read again wherever the element shows.
	textBytes int
	// shape is the path for the viewport that its percentages were resolved in.
	shape *shape
}

type shape struct {
	viewport geom.Vec
	path     vector.Path
	bounds   geom.Rect
	err      error
}

// SetAttributes replaces the element's attributes, other than those that its Style holds.
func (e *Element) SetAttributes(attributes map[string]string) {
	e.attributes = attributes
	e.shape = nil
	e.transform = parseTransform(attributes["transform"])
	e.textBytes = 0
	for name, value := range attributes {
		readOnce := name == "d" || name == "style" || name == "href" && strings.HasPrefix(value, "data:")
		if !readOnce {
			e.textBytes += len(value)
		}
	}
}

// Has reports whether the element has an attribute.
func (e *Element) Has(name string) bool { return e.attributes[name] != "" }

func (e *Element) ownTransform() geom.Affine {
	m := e.transform
	if e.attributes == nil {
		m = geom.Identity()
	}
	if e.Extra != (geom.Affine{}) {
		m = m.Mul(e.Extra)
	}
	return m
}

// href returns the id that the element refers to, or "" if it refers to none in its own drawing.
func (e *Element) href() string {
	id, local := strings.CutPrefix(strings.TrimSpace(e.attributes["href"]), "#")
	if !local {
		return ""
	}
	return id
}

func (e *Element) x(name string, viewport geom.Vec) float32 {
	return lengthOr(e.attributes[name], viewport.X, 0)
}

func (e *Element) y(name string, viewport geom.Vec) float32 {
	return lengthOr(e.attributes[name], viewport.Y, 0)
}

func (e *Element) point(x, y string, viewport geom.Vec) geom.Vec {
	return geom.Vec{X: e.x(x, viewport), Y: e.y(y, viewport)}
}

// radii reads rx and ry, either of which stands for both.
func (e *Element) radii(viewport geom.Vec) geom.Vec {
	rx := lengthOr(e.attributes["rx"], viewport.X, -1)
	ry := lengthOr(e.attributes["ry"], viewport.Y, -1)
	if rx < 0 {
		rx = ry
	}
	if ry < 0 {
		ry = rx
	}
	return geom.Vec{X: rx, Y: ry}
}

func isShape(tag string) bool {
	switch tag {
	case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", wordsTag:
		return true
	}
	return false
}

// shapeIn returns a shape's geometry in a viewport.
func (e *Element) shapeIn(viewport geom.Vec) *shape {
	if e.shape == nil || e.shape.viewport != viewport && e.Tag != "path" && e.words == nil {
		s := &shape{viewport: viewport}
		s.path, s.err = e.pathIn(viewport)
		s.bounds = s.path.Bounds()
		if e.words != nil {
			s.bounds = s.bounds.Cover(e.words.box())
		}
		e.shape = s
	}
	return e.shape
}

func (e *Element) pathIn(viewport geom.Vec) (path vector.Path, err error) {
	if e.words != nil {
		return e.words.placedPath(), nil
	}
	switch e.Tag {
	case "path":
		return vector.Parse(e.attributes["d"], maxVerbs)
	case "rect":
		size := e.point("width", "height", viewport)
		if rect := (geom.Rect{W: size.X, H: size.Y}).At(e.point("x", "y", viewport)); !rect.Empty() {
			path = vector.RoundedRect(rect, e.radii(viewport))
		}
	case "circle":
		if r := lengthOr(e.attributes["r"], diagonal(viewport), 0); r > 0 {
			path = vector.Ellipse(e.point("cx", "cy", viewport), geom.Vec{X: r, Y: r})
		}
	case "ellipse":
		if r := e.radii(viewport); r.X > 0 && r.Y > 0 {
			path = vector.Ellipse(e.point("cx", "cy", viewport), r)
		}
	case "line":
		path = vector.Polyline([]geom.Vec{e.point("x1", "y1", viewport), e.point("x2", "y2", viewport)}, false)
	default:
		numbers := parseNumbers(e.attributes["points"])
		points := make([]geom.Vec, min(len(numbers)/2, maxVerbs+1))
		for i := range points {
			points[i] = geom.Vec{X: numbers[2*i], Y: numbers[2*i+1]}
		}
		path = vector.Polyline(points, e.Tag == "polygon")
	}
	return path, nil
}

// viewBox returns the element's, if it has one with an area.
func (e *Element) viewBox() (box geom.Rect, has bool) {
	if n := parseNumbers(e.attributes["viewBox"]); len(n) == 4 {
		box = geom.Rect{X: n[0], Y: n[1], W: n[2], H: n[3]}
	}
	return box, !box.Empty()
}

// fit returns the transform from the element's viewBox to a viewport of a size, and the size that its children's
// percentages refer to.
func (e *Element) fit(size geom.Vec) (m geom.Affine, inner geom.Vec) {
	box, has := e.viewBox()
	if !has {
		return geom.Identity(), size
	}
	scale := geom.Vec{X: size.X / box.W, Y: size.Y / box.H}
	rule := e.attributes["preserveAspectRatio"]
	switch {
	case strings.Contains(rule, "none"):
	case strings.Contains(rule, "slice"):
		scale = geom.Vec{X: 1, Y: 1}.Mul(max(scale.X, scale.Y))
	default:
		scale = geom.Vec{X: 1, Y: 1}.Mul(min(scale.X, scale.Y))
	}
	share := func(axis string) float32 {
		switch {
		case strings.Contains(rule, axis+"Min"):
			return 0
		case strings.Contains(rule, axis+"Max"):
			return 1
		}
		return 0.5
	}
	corner := geom.Vec{X: (size.X - box.W*scale.X) * share("x"), Y: (size.Y - box.H*scale.Y) * share("Y")}
	return geom.Translation(corner).Mul(geom.Scaling(scale.X, scale.Y)).Mul(geom.Translation(box.Min().Mul(-1))), box.Size()
}
