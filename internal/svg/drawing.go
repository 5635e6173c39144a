package svg

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/vector"
)

const (
	// maxElements bounds a drawing's elements, counting each again wherever a <use>, a clip or a mask shows it.
	maxElements = 100_000
	// maxDepth bounds their nesting, counted in the same way.
	maxDepth = 128
	// maxVerbs bounds the lines and curves of a drawing, counted in the same way.
	maxVerbs = 1_000_000
	// maxTextBytes bounds the attributes other than path data, counted in the same way.
	maxTextBytes = 16 << 20

	elementBytes, verbBytes = 512, 32
)

// Drawing is a tree of elements that has been checked against the limits. One goroutine at a time may use it.
type Drawing struct {
	// Warnings names each thing in it that is not drawn.
	Warnings []string
	// Bytes is roughly the memory that it takes.
	Bytes int

	root *Element
	byID map[string]*Element
}

// New checks the tree under an <svg> element. Make a new Drawing after any change of its shape or its attributes.
func New(root *Element) (*Drawing, error) {
	d := &Drawing{root: root, byID: map[string]*Element{}}
	d.index(root)
	all := survey{drawing: d}
	if err := all.visit(root, 0); err != nil {
		return nil, err
	}
	d.Bytes = elementBytes*all.elements + verbBytes*all.verbs
	return d, nil
}

func (d *Drawing) index(e *Element) {
	if id := e.attributes["id"]; id != "" && d.byID[id] == nil {
		d.byID[id] = e
	}
	for _, child := range e.Children {
		d.index(child)
	}
}

// referenced returns the element with a tag that an attribute names by url(), or nil.
func (d *Drawing) referenced(e *Element, attribute, tag string) *Element {
	if !e.Has(attribute) {
		return nil
	}
	id, _, _ := cutReference(e.attributes[attribute])
	if target := d.byID[id]; target != nil && target.Tag == tag {
		return target
	}
	return nil
}

// Size returns the drawing's own size: by its width and height, or else its viewBox, or else 300 by 150.
func (d *Drawing) Size() geom.Vec {
	size := d.root.point("width", "height", geom.Vec{})
	box, hasBox := d.root.viewBox()
	switch {
	case size.X > 0 && size.Y > 0:
		return size
	case !hasBox:
		return geom.Vec{X: positiveOr(size.X, 300), Y: positiveOr(size.Y, 150)}
	case size.X > 0:
		return box.Size().Mul(size.X / box.W)
	case size.Y > 0:
		return box.Size().Mul(size.Y / box.H)
	}
	return box.Size()
}

func positiveOr(v, fallback float32) float32 {
	if v > 0 {
		return v
	}
	return fallback
}

func (d *Drawing) warn(format string, args ...any) {
	const mostWarnings = 16
	if warning := fmt.Sprintf(format, args...); len(d.Warnings) < mostWarnings && !slices.Contains(d.Warnings, warning) {
		d.Warnings = append(d.Warnings, warning)
	}
}

// survey walks all that drawing would, to count it and to find what is not drawn.
type survey struct {
	drawing                    *Drawing
	elements, verbs, textBytes int
	// open lists the elements that are being visited through a reference.
	open []*Element
}

func (s *survey) visit(e *Element, depth int) error {
	s.elements++
	// A walk passes over each child, even one that it does not enter.
	s.textBytes += e.textBytes + len(e.Children)
	if isShape(e.Tag) {
		shape := e.shapeIn(geom.Vec{X: 1, Y: 1})
		s.verbs += len(shape.path.Verbs)
		if errors.Is(shape.err, vector.ErrTooLong) {
			s.verbs += maxVerbs + 1
		} else if shape.err != nil {
			s.drawing.warn("a <path>: %v", shape.err)
		}
	}
	switch {
	case s.elements > maxElements:
		return fmt.Errorf("it has more than the limit of %d elements, counting each <use> of one", maxElements)
	case s.verbs > maxVerbs:
		return fmt.Errorf("it has more than the limit of %d lines and curves, counting each <use> of one", maxVerbs)
	case s.textBytes > maxTextBytes:
		return fmt.Errorf("it has more than the limit of %d MiB of attributes, counting each <use> of one", maxTextBytes>>20)
	case depth > maxDepth:
		return errTooDeep()
	}
	s.findUndrawn(e)
	targets := []*Element{s.drawing.referenced(e, "clip-path", "clipPath"), s.drawing.referenced(e, "mask", "mask")}
	if e.Tag == "use" {
		targets = append(targets, s.drawing.byID[e.href()])
	}
	for _, target := range targets {
		if err := s.follow(target, depth); err != nil {
			return err
		}
	}
	for _, child := range e.Children {
		if !isDefinition(child.Tag) {
			if err := s.visit(child, depth+1); err != nil {
				return err
			}
		}
	}
	return nil
}

func errTooDeep() error {
	return fmt.Errorf("its elements nest deeper than the limit of %d", maxDepth)
}

func (s *survey) follow(target *Element, depth int) error {
	if target == nil {
		return nil
	}
	if slices.Contains(s.open, target) {
		return errors.New("#" + target.attributes["id"] + " refers to itself")
	}
	s.open = append(s.open, target)
	defer func() { s.open = s.open[:len(s.open)-1] }()
	return s.visit(target, depth+1)
}

func isContainer(tag string) bool {
	return tag == "g" || tag == "a" || tag == "switch" || tag == "svg" || tag == "use" || tag == "text" || tag == "tspan"
}

// isDefinition reports whether an element shows only where another refers to it, if at all.
func isDefinition(tag string) bool {
	switch tag {
	case "defs", "symbol", "clipPath", "mask", "linearGradient", "radialGradient", "pattern", "filter", "marker", "style", "title", "desc", "metadata":
		return true
	}
	return false
}

func (s *survey) findUndrawn(e *Element) {
	d := s.drawing
	if !isShape(e.Tag) && !isContainer(e.Tag) && !isDefinition(e.Tag) || e.HoldsWords() && !d.root.Typeset {
		d.warn("<%.40s> is not drawn", e.Tag)
	}
	for _, name := range [...]string{"rotate", "textLength"} {
		if e.HoldsWords() && e.Has(name) {
			d.warn("a text's %s is ignored", name)
		}
	}
	if e.Tag == "use" && d.byID[e.href()] == nil {
		d.warn("a <use> of %.60q is not drawn, since no element of this SVG has that id", e.attributes["href"])
	}
	for _, name := range [...]string{"filter", "marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "transform-origin"} {
		if value := strings.TrimSpace(e.attributes[name]); value != "" && value != "none" && value != "normal" {
			d.warn("%s is not drawn", name)
		}
	}
	for _, paint := range [...]Paint{e.Style.Fill, e.Style.Stroke} {
		switch server := d.byID[paint.Server]; {
		case paint.Server == "":
		case server == nil:
			d.warn("no gradient has the id %.60q", paint.Server)
		case !isGradient(server.Tag):
			d.warn("<%.40s> is not drawn", server.Tag)
		}
	}
}
