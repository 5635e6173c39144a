package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

// survey finds where each command of a rebuilt list lands, and which tiles differ from the canvas's picture.
func (r *Renderer) survey(c *canvas) {
	list := c.list
	c.version, c.surveyed = list.Version, true
	c.items, c.clips, c.live = resized(c.items, len(list.Commands)), c.clips[:0], c.live[:0]
	c.textures, c.before = c.before, c.textures
	c.keepCustoms(len(list.Customs))
	clear(c.wanted)

	open := r.openLayers[:0]
	for i := range list.Commands {
		cmd, it := &list.Commands[i], &c.items[i]
		switch cmd.Kind {
		case paint.KindBeginLayer:
			*it, open = item{}, append(open, i)
			continue
		case paint.KindEndLayer:
			if *it = (item{}); len(open) > 0 {
				open = c.closeLayer(open, i)
			}
			continue
		}
		if live := r.measure(c, cmd, it); it.area.Empty() {
			continue
		} else if live {
			c.live = append(c.live, int32(i))
		}
		c.stamp(it.area, it.digest.words(uint64(len(open)), 0))
		if len(open) > 0 {
			group := &c.items[open[len(open)-1]]
			group.area = group.area.Union(it.area)
		}
	}
	for len(open) > 0 {
		open = c.closeLayer(open, len(list.Commands))
	}
	r.openLayers = open
	r.textures.drop(c.before)
	c.compare()
}

// closeLayer ends the innermost of the open layers. Its stamp and its commands' depths tell groupings apart.
func (c *canvas) closeLayer(open []int, end int) []int {
	begin, open := open[len(open)-1], open[:len(open)-1]
	group := &c.items[begin]
	group.end = int32(end)
	c.stamp(group.area, digest(len(open)).floats(c.list.Opacities[c.list.Commands[begin].Index], 0, 0, 0))
	if len(open) > 0 {
		parent := &c.items[open[len(open)-1]]
		parent.area = parent.area.Union(group.area)
	}
	return open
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
		if img := &list.Images[cmd.Index]; img.Image != nil && img.Image.State() == assets.Ready {
			t := r.textures.use(c.textures, img.Image.Frame().Texture)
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
		if cmd.Kind != paint.KindCustom {
			continue
		}
		custom := &c.list.Customs[cmd.Index]
		r.options.Custom(c.blankCustom(cmd.Index, c.items[i].area), custom.Value, custom.Rect, cmd.Transform)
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
