package gpu

import (
	"image"
	"slices"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/paint"
)

// unknownTile stands for a tile that a patch has painted. No survey wants it, so the next one paints the tile again.
const unknownTile digest = 1

// followsPatch reports whether the list differs from the canvas's picture only in its patched commands.
func (c *canvas) followsPatch() bool {
	return c.surveyed && !c.stale && c.list.IsPatch && c.version+1 == c.list.Version
}

// surveyPatch is survey for a list that has been patched, and reports whether it could take its place.
func (r *Renderer) surveyPatch(c *canvas) bool {
	list := c.list
	// A group's area is that of its commands, and textures are counted by whole lists.
	needsWhole := func(i int32) bool {
		cmd := &list.Commands[i]
		return c.items[i].grouped || cmd.Kind == paint.KindImage && !c.keeps(list.Images[cmd.Index].Frame().Texture, i)
	}
	if !c.followsPatch() || slices.ContainsFunc(list.Patched, needsWhole) {
		return false
	}
	c.version = list.Version
	c.damage.clear()
	spread := false
	for _, i := range list.Patched {
		it := &c.items[i]
		before := *it
		r.measure(c, &list.Commands[i], it)
		if it.digest != before.digest {
			c.damagePatched(before.area)
			spread = c.damagePatched(it.area) || spread
		}
	}
	if spread {
		c.findShown(c.painted)
	}
	c.damageLive()
	c.settled, c.patched = false, true
	return true
}

// keeps reports whether a command shows a still texture that the canvas holds, as it did before.
func (c *canvas) keeps(source *assets.Texture, command int32) bool {
	t := c.textures[source]
	return t != nil && !t.live && !slices.Contains(c.live, command)
}

// damagePatched adds an area to the damage, and reports whether any of its tiles was blank.
func (c *canvas) damagePatched(area image.Rectangle) (wasBlank bool) {
	tiles := tilesOf(area)
	c.damage.add(tiles)
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		row := c.painted[y*c.damage.columns:][tiles.Min.X:tiles.Max.X]
		for x := range row {
			wasBlank = wasBlank || row[x] == 0
			row[x] = unknownTile
		}
	}
	return wasBlank
}
