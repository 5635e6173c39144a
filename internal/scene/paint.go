package scene

import (
	"cmp"
	"slices"

	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/style"
)

// painter writes one root's list. Its slices are scratch space.
type painter struct {
	scene     *Scene
	list      *paint.List
	view      Viewport
	shadows   []paint.Shadow
	gradients []paint.Gradient
	rects     []geom.Rect
	// corners remembers the last radii, since neighbours often have one style and size.
	corners corners
}

type corners struct {
	style        *style.Computed
	size, device geom.Vec
	radii        paint.Radii
}

// pen is what a node's ancestors do to its picture.
type pen struct {
	paint.Place
	// visible is the part of the viewport that can show, in the node's own logical pixels.
	visible geom.Rect
	// alpha is an opacity that needs no layer.
	alpha float32
}

// Custom is the paint list's value for a node that the game draws.
type Custom struct {
	Painter string
	Node    *Node
}

func (s *Scene) runPaint() {
	for _, r := range s.roots {
		if !r.needsPaint {
			continue
		}
		s.Stats.Paints++
		r.needsPaint = false
		r.list.Reset()
		p := &s.painter
		p.scene, p.list, p.view, p.corners = s, &r.list, r.viewport, corners{}
		top := pen{Place: paint.Place{Transform: geom.Identity()}, visible: r.viewport.bounds(), alpha: 1}
		if r.viewport.Origin != (geom.Vec{}) {
			top.Clip = p.list.AddClip(paint.NoClip, paint.Shape{Rect: p.device(top.visible)}, top.Transform)
		}
		p.node(r.container, top)
		for _, layer := range r.layers {
			if _, shown := layer.Rect(); shown {
				p.node(layer, top)
			}
		}
		if lifted := s.drag.source; lifted != nil && lifted.root == r && lifted.is(displayed) {
			top.Transform = geom.Translation(s.drag.shift.Mul(p.view.Scale))
			top.visible = top.visible.Moved(s.drag.shift.Mul(-1))
			p.subtree(lifted, top)
		}
	}
}

func (p *painter) device(r geom.Rect) geom.Rect { return p.view.toDevice(r).Snapped() }

func (p *painter) node(n *Node, at pen) {
	if n.is(displayed) && n != p.scene.drag.source {
		p.subtree(n, at)
	}
}

func (p *painter) subtree(n *Node, at pen) {
	st := n.shown
	if st.Opacity <= 0 {
		return
	}
	if st.HasTransform() {
		inverse, invertible := n.transform().Invert()
		if !invertible {
			return
		}
		at.visible = inverse.Bounds(at.visible)
		at.Transform = at.Transform.Mul(about(p.device(n.rect).Min(), st.Transform(n.rect.Size(), p.view.Scale)))
	}
	layered := st.Opacity < 1 && !n.paintsOnce()
	if layered {
		p.list.BeginLayer(st.Opacity)
	} else {
		at.alpha = st.Opacity
	}
	visible := !st.Inherited.Hidden
	var shape paint.Shape
	if decorated := n.decorated(); decorated || n.extras != nil || st.Outline.Width > 0 {
		if shape = p.shape(n); decorated && visible {
			p.box(n, &shape, &at)
		}
	}
	p.inside(n, &shape, at)
	if visible && (st.Outline.Width > 0 || n.clips()) {
		p.scrollbars(n, at)
		p.outline(n, shape, at)
	}
	if layered {
		p.list.EndLayer()
	}
}

// inside paints what the node's overflow clips.
func (p *painter) inside(n *Node, shape *paint.Shape, at pen) {
	if n.extras != nil && !n.shown.Inherited.Hidden {
		p.replaced(n, *shape, at)
	}
	if n.clips() {
		clip, _ := n.clipShape()
		at.visible = at.visible.Intersect(clip.Rect)
		at.Clip = p.list.AddClip(at.Clip, paint.Shape{Rect: p.device(clip.Rect), Radii: scaled(clip.Radii, p.view.Scale)}, at.Transform)
	}
	if n.kind == Field && n.text != nil {
		p.field(n, at)
	} else if n.text != nil {
		p.paragraph(n, n.contentRect().Min(), at)
	}
	if n.box.FirstChild() == nil {
		return
	}
	s := p.scene
	from := s.pushChildren(n, at.visible)
	for i, end := from, len(s.stack); i < end; i++ {
		if c := s.stack[i]; c != s.drag.source {
			p.subtree(c, at)
		}
	}
	s.popChildren(from)
}

// pushChildren puts the boxes in n that may paint in an area on the stack, in paint order, and returns where they start.
func (s *Scene) pushChildren(n *Node, area geom.Rect) (from int) {
	from = len(s.stack)
	for box := n.box.FirstChild(); box != nil; box = box.Next() {
		if c := ownerOf(box); c.marks&(displayed|offstage) == displayed && c.reach.Overlaps(area) {
			s.stack = append(s.stack, c)
		}
	}
	if n.is(zOrdered) {
		slices.SortStableFunc(s.stack[from:], func(a, b *Node) int { return cmp.Compare(a.shown.ZIndex, b.shown.ZIndex) })
	}
	return from
}

func (s *Scene) popChildren(from int) {
	clear(s.stack[from:])
	s.stack = s.stack[:from]
}

func scaled(radii paint.Radii, k float32) paint.Radii {
	for i := range radii {
		radii[i] = radii[i].Mul(k)
	}
	return radii
}

func (p *painter) shape(n *Node) paint.Shape {
	rect, c := p.device(n.rect), &p.corners
	if c.style != n.shown || c.size != n.rect.Size() || c.device != rect.Size() {
		*c = corners{n.shown, n.rect.Size(), rect.Size(), n.shown.Radii(n.rect.Size(), p.view.Scale).Fitted(rect.Size())}
	}
	return paint.Shape{Rect: rect, Radii: c.radii}
}

// hairline rounds a line's width down to whole device pixels, as a browser does, but not to nothing.
func (p *painter) hairline(width float32) float32 {
	if width <= 0 {
		return 0
	}
	return max(1, float32(int(width*p.view.Scale+1.0/64)))
}

func (p *painter) border(n *Node) geom.Sides[float32] {
	b := &n.shown.Layout.Border
	return geom.Sides[float32]{Top: p.hairline(b.Top), Right: p.hairline(b.Right), Bottom: p.hairline(b.Bottom), Left: p.hairline(b.Left)}
}

func (n *Node) hasBorder() bool {
	return n.shown.Layout.Border != geom.Sides[float32]{} && n.shown.BorderColor != geom.Sides[style.Color]{}
}

func (n *Node) hasFill() bool { return n.shown.Color(n.shown.BackgroundColor).A > 0 }

func (n *Node) hasLayers() bool {
	return len(n.shown.Gradients) > 0 || len(n.shown.BoxShadows) > 0 || n.shown.BackgroundImage != ""
}

// decorated reports whether the node's box has a look of its own.
func (n *Node) decorated() bool { return n.hasFill() || n.hasBorder() || n.hasLayers() }

// paintsOnce reports whether no two parts of the node's picture overlap, so that fading each fades the whole.
func (n *Node) paintsOnce() bool {
	st := n.shown
	if n.box.FirstChild() != nil || n.hasLayers() || n.hasBorder() || st.Outline.Width > 0 || n.kind == Field || n.rare().painter != "" {
		return false
	}
	if n.text == nil {
		return !n.isImage() || !n.hasFill()
	}
	p := &n.scene().painter
	p.shadows = st.AppendTextShadows(p.shadows[:0], 1)
	return !n.hasFill() && n.text.pieces == nil && len(p.shadows) == 0 && st.Inherited.TextOutline.Width == 0
}

// box paints the shadows, the background and the border.
func (p *painter) box(n *Node, shape *paint.Shape, at *pen) {
	st := n.shown
	fill := st.Color(st.BackgroundColor).Faded(at.alpha)
	if !n.hasLayers() && !n.hasBorder() {
		if fill.A > 0 && !shape.Rect.Empty() {
			box := p.list.NewBox(&at.Place)
			box.Shape, box.Fill = *shape, fill
		}
		return
	}
	box := paint.Box{Shape: *shape, Fill: fill}
	if n.hasLayers() {
		box = p.layers(n, box, p.border(n), *at)
	}
	if n.hasBorder() {
		box.Border, box.BorderColor = p.border(n), st.BorderColors()
	}
	p.addBox(*at, &box)
}

// layers paints all that lies under the border and cannot share its command, and returns the box that is left.
func (p *painter) layers(n *Node, box paint.Box, border geom.Sides[float32], at pen) paint.Box {
	st, shape := n.shown, box.Shape
	flush := func() {
		p.addBox(at, &box)
		box = paint.Box{Shape: shape}
	}
	p.shadows = st.AppendBoxShadows(p.shadows[:0], p.view.Scale)
	for _, shadow := range p.shadows {
		if !shadow.Inset {
			p.list.AddShadow(at.Place, shape, shadow)
		}
	}
	if backdrop := n.rare().backdrop; backdrop != nil {
		flush()
		p.image(n, backdrop, shape, at)
	}
	p.gradients = st.AppendGradients(p.gradients[:0], n.rect.Size(), p.view.Scale)
	for i, gradient := range p.gradients {
		if i > 0 {
			flush()
		}
		box.Gradient = gradient
	}
	for _, shadow := range p.shadows {
		if shadow.Inset {
			flush()
			p.list.AddShadow(at.Place, shape.Inset(border), shadow)
		}
	}
	return box
}

func (p *painter) addBox(at pen, box *paint.Box) {
	if !box.Shape.Rect.Empty() && (box.Fill.A > 0 || len(box.Gradient.Stops) > 0 || box.Border != geom.Sides[float32]{}) {
		p.list.AddBox(at.Place, *box)
	}
}

func (p *painter) fill(at pen, rect geom.Rect, color paint.Color) {
	p.addBox(at, &paint.Box{Shape: paint.Shape{Rect: rect}, Fill: color.Faded(at.alpha)})
}

// replaced paints an image or leaves room for the game's painter, in the content box.
func (p *painter) replaced(n *Node, shape paint.Shape, at pen) {
	x := n.extras
	if x.image == nil && x.painter == "" {
		return
	}
	outer, content := shape.Rect, p.device(n.contentRect())
	shape = shape.Inset(geom.Sides[float32]{
		Top: content.Y - outer.Y, Left: content.X - outer.X,
		Right: outer.Max().X - content.Max().X, Bottom: outer.Max().Y - content.Max().Y,
	})
	if x.image != nil {
		p.image(n, x.image, shape, at)
	}
	if x.painter != "" {
		p.list.AddCustom(at.Place, paint.Custom{Rect: shape.Rect, Value: Custom{x.painter, n}})
	}
}

func (p *painter) image(n *Node, image *assets.Image, shape paint.Shape, at pen) {
	if image.State() == assets.Failed {
		p.list.AddPlaceholder(at.Place, shape)
	}
	if image.State() != assets.Ready || shape.Rect.Empty() {
		return
	}
	st := n.shown
	picture := paint.Image{
		Image: image, Dest: shape.Rect, Shape: shape, Tint: st.Color(st.Image.Tint).Faded(at.alpha), Nearest: st.Inherited.Pixelated,
		Slice: paint.NineSlice{Insets: st.Image.Slice, Scale: st.Image.SliceScale * p.view.Scale, Tile: st.Image.SliceTile},
	}
	if picture.Slice.Insets == (geom.Sides[float32]{}) {
		picture.Slice.Insets = paint.SheetInsets(image)
	}
	if picture.Slice.Insets == (geom.Sides[float32]{}) && !picture.Slice.Tile {
		picture.Dest = paint.Fit(st.Image.Fit).Dest(vecOf(image.Size()).Mul(p.view.Scale), shape.Rect)
	}
	p.list.AddImage(at.Place, picture)
}

func allSides[T any](v T) geom.Sides[T] { return geom.Sides[T]{Top: v, Right: v, Bottom: v, Left: v} }

func (p *painter) outline(n *Node, shape paint.Shape, at pen) {
	outline := &n.shown.Outline
	if outline.Width <= 0 {
		return
	}
	width := p.hairline(outline.Width)
	grow := width + geom.Round(outline.Offset*p.view.Scale)
	shape.Rect = shape.Rect.Grown(grow)
	for i, radius := range shape.Radii {
		if radius != (geom.Vec{}) {
			shape.Radii[i] = geom.Vec{X: max(0, radius.X+grow), Y: max(0, radius.Y+grow)}
		}
	}
	p.addBox(at, &paint.Box{Shape: shape, Border: allSides(width), BorderColor: allSides(n.shown.Color(outline.Color))})
}
