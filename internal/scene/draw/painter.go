package draw

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

// Painter writes the roots' lists. The zero value is ready to use.
type Painter struct {
	// Paints counts the lists that it has written whole, and Rasters the times that it has drawn an SVG into pixels.
	Paints, Rasters int
	// Patches counts the times that it has begun to patch a list.
	Patches int

	list   *paint.List
	record *record
	view   tree.Viewport
	// inEffect says that what is being painted lies in a node with effects, which is only painted whole.
	inEffect bool
	// ink, unless it is nil, takes the place of the colour of the text that is being painted.
	ink *paint.Color

	effects effectState
	rasters rasters

	// The rest is scratch space.

	stack    tree.Stack
	canvas   Canvas
	shadows  []paint.Shadow
	fills    []style.Layer
	filters  []paint.Filter
	corners  corners
	selected []geom.Rect
}

// pen is what a node's ancestors do to its picture.
type pen struct {
	paint.Place
	// visible is the part of the viewport that can show, in the node's own logical pixels.
	visible geom.Rect
	// alpha is an opacity that needs no layer.
	alpha float32
}

// Paint brings each root's list up to date. It patches one in which only some plain subtrees have changed.
func (p *Painter) Paint(forest *tree.Forest) {
	for _, r := range forest.Roots {
		if !r.AwaitsPaint() {
			continue
		}
		p.list = r.List()
		p.record = recordOf(r)
		p.view = r.Viewport
		p.corners = corners{}
		p.effects = effectState{}
		if r.NeedsPaint || !p.patch(r) {
			p.root(r)
			p.rasters.dropUnused(r, p.Paints)
		}
		r.NeedsPaint = false
		clear(r.Repaint)
		r.Repaint = r.Repaint[:0]
	}
}

func (p *Painter) root(r *tree.Root) {
	p.Paints++
	r.List().Reset()
	p.record.reset()
	p.effects = effectState{}
	top := pen{Place: paint.Place{Transform: geom.Identity()}, visible: r.Viewport.Bounds(), alpha: 1}
	if r.Viewport.Origin != (geom.Vec{}) {
		top.Clip = p.list.AddClip(paint.NoClip, paint.Shape{Rect: p.device(top.visible)}, top.Transform)
	}
	if r.Container.Is(tree.Displayed) {
		p.subtree(r.Container, top)
	}
	for _, layer := range r.Layers {
		if layer.Shown() && !layer.Is(tree.Lifted) {
			p.subtree(layer, top)
		}
	}
	for _, lift := range r.Lifts {
		p.lifted(lift, top)
	}
}

func (p *Painter) lifted(lift *tree.Lift, at pen) {
	if !lift.Node.Is(tree.Displayed) {
		return
	}
	at.Transform = geom.Translation(lift.Shift.Mul(p.view.Scale))
	at.visible = at.visible.Moved(lift.Shift.Mul(-1))
	// The boxes above it are not painted here, so their perspective is taken as it is at the node's middle.
	if parent := lift.Node.BoxParent(); parent != nil {
		above := parent.ToViewport().Tangent(lift.Node.Rect.Center())
		inverse, invertible := above.Invert()
		if !invertible {
			return
		}
		at.visible = inverse.Bounds(at.visible)
		above.E, above.F = above.E*p.view.Scale, above.F*p.view.Scale
		at.Transform = at.Transform.Mul(above.About(p.view.Origin))
	}
	p.subtree(lift.Node, at)
}

// device takes a rectangle from logical pixels to whole ones of the image.
func (p *Painter) device(r geom.Rect) geom.Rect { return p.view.ToDevice(r).Snapped() }

// hairline rounds a line's width down to whole device pixels, as a browser does, but not to nothing.
func (p *Painter) hairline(width float32) float32 {
	if width <= 0 {
		return 0
	}
	return max(1, float32(int(width*p.view.Scale+1.0/64)))
}

// transform adds n's own transform to the pen, and reports whether anything can be seen through that. One with
// perspective cannot go in the pen: it is returned, from the node's device pixels to the list's.
func (p *Painter) transform(n *tree.Node, at *pen) (perspective geom.Projective, visible bool) {
	inverse, invertible := n.Transform().Invert()
	if !invertible {
		return perspective, false
	}
	at.visible = inverse.Bounds(at.visible)
	corner := p.device(n.Rect).Min()
	if !n.Style.HasDepth() {
		at.Transform = at.Transform.Mul(n.Style.Transform(n.Rect.Size(), p.view.Scale).About(corner))
		return perspective, true
	}
	own := tree.Projection(n).Scaled(p.view.Scale).About(corner)
	if flat, isFlat := own.Affine(); isFlat {
		at.Transform = at.Transform.Mul(flat)
		return perspective, true
	}
	return at.Transform.Projective().Mul(own), true
}

func (p *Painter) transformed(n *tree.Node, at pen) {
	st := n.Style
	if st.Opacity <= 0 {
		return
	}
	if st.HasTransform() {
		perspective, visible := p.transform(n, &at)
		if !visible {
			return
		}
		if perspective != (geom.Projective{}) {
			p.withEffects(n, at, perspective)
			return
		}
	}
	// A node with effects has extras, and asking for those is the quicker test.
	if n.Extras != nil && st.Effects.Any() {
		p.withEffects(n, at, geom.Projective{})
		return
	}
	first, blends := len(p.list.Commands), p.effects.blends
	p.faded(n, &at, st.Opacity)
	if p.effects.blends != blends && (st.Opacity < 1 || st.IsStackingContext()) {
		p.effects.blends = blends
		if st.Opacity == 1 {
			p.isolate(first)
		}
	}
}

// faded paints a node and all that is in it, without its transform and its effects.
func (p *Painter) faded(n *tree.Node, at *pen, opacity float32) {
	st := n.Style
	layered := opacity < 1 && !paintsOnce(n)
	if layered {
		p.list.BeginLayer(opacity)
	} else {
		at.alpha = opacity
	}
	visible := !st.Inherited.Hidden
	decorated := st.Decorated()
	var shape paint.Shape
	if decorated || n.Extras != nil || st.Outline.Width > 0 {
		shape = p.shape(n)
	}
	if visible && n.Extras != nil && n.Extras.Painter != "" {
		p.painted(n, shape, *at)
	} else if visible && decorated {
		p.box(n, &shape, at)
	}
	p.inside(n, &shape, *at)
	if visible && (st.Outline.Width > 0 || st.Clips()) {
		p.scrollbars(n, *at)
		p.outline(n, shape, *at)
	}
	if layered {
		p.list.EndLayer()
	}
}

// inside paints what the node's overflow clips.
func (p *Painter) inside(n *tree.Node, shape *paint.Shape, at pen) {
	if n.Extras != nil && n.Extras.Painter == "" && !n.Style.Inherited.Hidden {
		p.replaced(n, *shape, at)
	}
	if n.Style.Clips() {
		p.clip(n, &at)
	}
	if content, ok := n.ReadExtras().Behavior.(Content); ok {
		p.content(n, content, at)
	} else if n.Paragraph != nil {
		p.paragraph(n, n.ContentRect().Min(), at)
	}
	if n.Box.FirstChild() == nil {
		return
	}
	p.noteWindow(at.visible)
	from := p.stack.PushChildren(n, at.visible)
	for i, end := from, len(p.stack.Nodes); i < end; i++ {
		if child := p.stack.Nodes[i]; n.Paragraph != nil && child.ReadExtras().Slot != nil {
			p.slotted(child, at)
		} else {
			p.subtree(child, at)
		}
	}
	p.stack.Pop(from)
}

func (p *Painter) clip(n *tree.Node, at *pen) {
	clip, _ := tree.ClipShape(n)
	at.visible = at.visible.Intersect(clip.Rect)
	clip.Rect = p.device(clip.Rect)
	for i := range clip.Radii {
		clip.Radii[i] = clip.Radii[i].Mul(p.view.Scale)
	}
	at.Clip = p.list.AddClip(at.Clip, clip, at.Transform)
	if n.Style.PlayerScrolls(geom.Horizontal) || n.Style.PlayerScrolls(geom.Vertical) {
		p.record.scrollClips = append(p.record.scrollClips, at.Clip)
	}
}

// paintsOnce reports whether no two parts of the node's picture overlap, so that fading each fades the whole.
func paintsOnce(n *tree.Node) bool {
	st := n.Style
	if n.Box.FirstChild() != nil || st.HasLayers() || st.HasBorder() || st.Outline.Width > 0 {
		return false
	}
	if _, drawsItself := n.ReadExtras().Behavior.(Content); drawsItself || n.ReadExtras().Painter != "" {
		return false
	}
	if n.Paragraph == nil {
		return !n.IsImage() && n.Kind != tree.Vector || !st.HasFill()
	}
	return !st.HasFill() && n.Paragraph.Pieces == nil && !st.HasTextShadows() && st.Inherited.TextOutline.Width == 0
}
