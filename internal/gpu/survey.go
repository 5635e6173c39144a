package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// openLayer is a group whose end the survey has yet to reach.
type openLayer struct {
	begin int
	// depth counts the groups that have pictures of their own, up to and including this one.
	depth int
}

// survey finds where each command of a rebuilt list lands, and which tiles differ from the canvas's picture.
func (r *Renderer) survey(c *canvas) {
	list := c.list
	c.version, c.surveyed, c.stale, c.sum = list.Version, true, true, 0
	c.surveys++
	c.items, c.clips = resized(c.items, len(list.Commands)), c.clips[:0]
	c.live, c.overImage, c.spreading = c.live[:0], c.overImage[:0], c.spreading[:0]
	clear(c.found)
	c.found = c.found[:0]
	c.textures, c.before = c.before, c.textures
	c.keepCustoms(len(list.Customs))
	clear(c.wanted)

	for i := range list.Commands {
		cmd, it := &list.Commands[i], &c.items[i]
		var live bool
		switch cmd.Kind {
		case paint.KindBeginLayer:
			c.openLayer(i)
			continue
		case paint.KindEndLayer:
			*it = item{}
			c.closeLayer(i)
			continue
		case paint.KindEffect:
			live = r.measureEffect(c, i)
		case paint.KindBackdrop:
			live = r.measureBackdrop(c, i)
		default:
			live = r.measure(c, cmd, it)
		}
		it.grouped = len(c.open) > 0
		if it.area.Empty() {
			continue
		}
		if live {
			c.live = append(c.live, int32(i))
		}
		c.stamp(it.area, it.digest.words(uint64(len(c.open)), 0))
		c.growOpenLayer(it.area)
	}
	for len(c.open) > 0 {
		c.closeLayer(len(list.Commands))
	}
	r.textures.drop(c.before)
	r.dropEffects(c)
	c.compare()
}

// depth returns the layer that the survey's current command is painted on.
func (c *canvas) depth() int {
	if len(c.open) == 0 {
		return 0
	}
	return c.open[len(c.open)-1].depth
}

func (c *canvas) openLayer(begin int) {
	group, depth := c.list.Layers[c.list.Commands[begin].Index], c.depth()
	apart := (unit(group.Opacity) < 1 || group.Isolates) && depth < maxLayerDepth
	if apart {
		depth++
	}
	c.items[begin], c.open = item{apart: apart}, append(c.open, openLayer{begin, depth})
}

// closeLayer ends the innermost of the open layers, if there is one. Its stamp and its commands' depths tell groupings apart.
func (c *canvas) closeLayer(end int) {
	if len(c.open) == 0 {
		return
	}
	begin := c.open[len(c.open)-1].begin
	c.open = c.open[:len(c.open)-1]
	group := &c.items[begin]
	group.end = int32(end)
	opacity := c.list.Layers[c.list.Commands[begin].Index].Opacity
	c.stamp(group.area, digest(len(c.open)).floats(opacity, 0, 0, 0).flags(group.apart, false))
	c.growOpenLayer(group.area)
}

func (c *canvas) growOpenLayer(area image.Rectangle) {
	if len(c.open) > 0 {
		group := &c.items[c.open[len(c.open)-1].begin]
		group.area = group.area.Union(area)
	}
}

func (r *Renderer) measureEffect(c *canvas, index int) (live bool) {
	cmd, it := &c.list.Commands[index], &c.items[index]
	clip := c.clip(cmd.Clip)
	e := r.surveyEffect(c, c.list.Effects[cmd.Index], clip.area)
	if e == nil {
		*it = item{}
		return false
	}
	d := clip.digest.words(uint64(cmd.Kind), uint64(e.warped.wanted)).floats(e.Opacity, float32(e.Blend), 0, 0)
	*it = item{digest: d, area: e.area.Intersect(clip.area), effect: e}
	return e.Blend != paint.BlendNormal && c.readsImage(index) || e.live
}

func (r *Renderer) measureBackdrop(c *canvas, index int) (live bool) {
	cmd, it := &c.list.Commands[index], &c.items[index]
	b, clip := &c.list.Backdrops[cmd.Index], c.clip(cmd.Clip)
	*it = item{area: touched(b.Rect).Intersect(clip.area)}
	d := clip.digest.words(uint64(cmd.Kind), 0).filters(b.Filters).floats(b.Opacity, 0, 0, 0)
	if b.Coverage != nil {
		it.effect = r.surveyEffect(c, b.Coverage, it.area)
		if it.effect == nil {
			*it = item{}
			return false
		}
		d, live = d.words(uint64(it.effect.warped.wanted), 0), it.effect.live
		it.area = it.area.Intersect(it.effect.area)
	}
	if it.area.Empty() {
		return false
	}
	it.digest = d.rect(toRect(it.area))
	if readsNeighbours(b.Filters) {
		c.spreading = append(c.spreading, int32(index))
	}
	return c.readsImage(index) || live
}

// readsImage notes a command that reads its layer, and reports whether that reaches the image beneath the canvas.
func (c *canvas) readsImage(index int) bool {
	if c.depth() > 0 || c.isolated {
		return false
	}
	c.overImage = append(c.overImage, int32(index))
	return true
}

// measure fills in a command's item, which still holds what stood at that index in the last version.
func (r *Renderer) measure(c *canvas, cmd *paint.Command, it *item) (live bool) {
	list, clip := c.list, c.clip(cmd.Clip)
	d := clip.digest.words(uint64(cmd.Kind), 0).affine(cmd.Transform)
	var extent geom.Rect
	switch cmd.Kind {
	case paint.KindBox:
		box := &list.Boxes[cmd.Index]
		d, extent = d.box(box), box.Shape.Rect
	case paint.KindShadow:
		shadow := &list.Shadows[cmd.Index]
		d, extent = d.shadow(shadow), shadowExtent(shadow)
	case paint.KindPlaceholder:
		shape := &list.Placeholders[cmd.Index]
		d, extent = d.shape(shape), shape.Rect
	case paint.KindImage:
		if img := &list.Images[cmd.Index]; img.Frame().Texture != nil {
			t := r.textures.use(c.textures, img.Frame().Texture)
			d, extent, live = d.image(img, t), imageExtent(img), t.live
		}
	case paint.KindCustom:
		if r.options.Custom != nil {
			extent, live = list.Customs[cmd.Index].Rect, true
			d = d.rect(extent)
		}
	case paint.KindGlyphs:
		r.measureGlyphs(&list.Glyphs[cmd.Index], cmd.Transform, clip.area, d, it)
		return false
	}
	if d != it.digest {
		*it = item{digest: d, area: reach(extent, cmd.Transform).Intersect(clip.area)}
	}
	return live
}

// drawCustoms has the game draw each of its boxes into an image of its own. That comes before any painting, so the
// game may use the renderer for another list meanwhile.
func (r *Renderer) drawCustoms(c *canvas) {
	for _, i := range c.live {
		cmd := &c.list.Commands[i]
		if e := c.items[i].effect; e != nil {
			r.drawCustoms(e.content)
		} else if cmd.Kind == paint.KindCustom {
			custom := &c.list.Customs[cmd.Index]
			r.options.Custom(c.blankCustom(cmd.Index, c.items[i].area), custom.Value, custom.Rect, cmd.Transform)
		}
	}
}

func (c *canvas) blankCustom(index int32, area image.Rectangle) *ebiten.Image {
	img := &c.customs[index]
	if *img != nil && (*img).Bounds() == area {
		(*img).Clear()
	} else {
		release(img)
		*img = ebiten.NewImageWithOptions(area, nil)
	}
	return *img
}
