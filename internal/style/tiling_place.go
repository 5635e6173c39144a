package style

import (
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
)

// Layer is one layer of a background or a mask, laid over a box.
type Layer struct {
	// IsImage says that the layer is the style's image. Otherwise it is Gradient, whose positions are from the tile's corner.
	IsImage  bool
	Gradient paint.Gradient
	// Tile is in device pixels from the area's corner.
	Tile paint.Tile
}

// LayerArea is what layers are laid over.
type LayerArea struct {
	// Size is in device pixels: the padding box for a background, and the border box for a mask.
	Size  geom.Vec
	Scale float32
	// Image is the natural size of the style's image in logical pixels, or zero if it has none yet.
	Image geom.Vec
}

// TilesBackground reports whether the style sizes, places or repeats its background. If not, the image keys fit its image.
func (c *Computed) TilesBackground() bool { return c.tiling.isSet() }

func (t *tiling) isSet() bool { return len(t.sizes)+len(t.positions)+len(t.repeats) > 0 }

// AppendBackground appends the background's layers in paint order, with the image only if TilesBackground.
// It reuses the Stops of the entries in dst's spare capacity.
func (c *Computed) AppendBackground(dst []Layer, area LayerArea) []Layer {
	return c.tiling.appendLayers(dst, c.Gradients, c.BackgroundImage != "" && c.TilesBackground(), area, c.Inherited.Color)
}

// AppendMask is AppendBackground for the mask.
func (c *Computed) AppendMask(dst []Layer, area LayerArea) []Layer {
	e := &c.Effects
	return e.maskTiling.appendLayers(dst, e.maskGradients, e.MaskImage != "", area, c.Inherited.Color)
}

func (t *tiling) appendLayers(dst []Layer, gradients []Gradient, hasImage bool, area LayerArea, current paint.Color) []Layer {
	imageAt := min(t.imageAt, len(gradients))
	next := len(gradients) - 1
	for i := len(gradients) + int(flag(hasImage)) - 1; i >= 0; i-- {
		dst = slices.Grow(dst, 1)[:len(dst)+1]
		layer := &dst[len(dst)-1]
		layer.IsImage = hasImage && i == imageAt
		if layer.IsImage {
			layer.Tile = t.tile(i, area, area.Image.Mul(area.Scale))
			continue
		}
		layer.Tile = t.tile(i, area, geom.Vec{})
		gradients[next].place(&layer.Gradient, layer.Tile.Rect.Size().Mul(1/area.Scale), area.Scale, current)
		next--
	}
	return dst
}

func entryFor[T any](list []T, layer int, orElse T) T {
	if len(list) == 0 {
		return orElse
	}
	return list[layer%len(list)]
}

// tile places one layer. A natural size of zero is none, as a gradient has.
func (t *tiling) tile(layer int, area LayerArea, natural geom.Vec) paint.Tile {
	if natural == (geom.Vec{}) && !t.isSet() {
		return paint.Tile{Rect: geom.Rect{W: area.Size.X, H: area.Size.Y}, Period: area.Size}
	}
	wanted, repeat := entryFor(t.sizes, layer, autoSize()), entryFor(t.repeats, layer, tileRepeat{})
	size := wanted.resolve(area, natural)
	if !(size.X > 0 && size.Y > 0) {
		return paint.Tile{}
	}
	rounded := geom.Vec{X: repeat.x.round(size.X, area.Size.X), Y: repeat.y.round(size.Y, area.Size.Y)}
	// An axis that is auto keeps the proportions when only the other is rounded.
	if repeat.y != repeatRounded && wanted.Y.IsAuto() && wanted.fit == FitFill {
		rounded.Y *= rounded.X / size.X
	} else if repeat.x != repeatRounded && wanted.X.IsAuto() && wanted.fit == FitFill {
		rounded.X *= rounded.Y / size.Y
	}
	at := entryFor(t.positions, layer, Point{layout.Px(0), layout.Px(0)})
	var tile paint.Tile
	tile.Rect.X, tile.Rect.W, tile.Period.X = repeat.x.place(at.X, rounded.X, area.Size.X, area.Scale)
	tile.Rect.Y, tile.Rect.H, tile.Period.Y = repeat.y.place(at.Y, rounded.Y, area.Size.Y, area.Scale)
	return tile
}

func deviceLength(l layout.Length, basis, scale float32) float32 {
	return l.Px*scale + l.Percent*basis/100
}

func (s tileSize) resolve(area LayerArea, natural geom.Vec) geom.Vec {
	size := area.Size
	if !s.X.IsAuto() {
		size.X = deviceLength(s.X, area.Size.X, area.Scale)
	}
	if !s.Y.IsAuto() {
		size.Y = deviceLength(s.Y, area.Size.Y, area.Scale)
	}
	if natural == (geom.Vec{}) {
		return size
	}
	wide, tall := size.X/natural.X, size.Y/natural.Y
	switch {
	case s.fit == FitContain:
		size = natural.Mul(min(wide, tall))
		return geom.Vec{X: max(1, geom.Round(size.X)), Y: max(1, geom.Round(size.Y))}
	case s.fit == FitCover:
		return natural.Mul(max(wide, tall))
	case s.X.IsAuto() && s.Y.IsAuto():
		return natural
	case s.X.IsAuto():
		return natural.Mul(tall)
	case s.Y.IsAuto():
		return natural.Mul(wide)
	}
	return size
}

// round gives a tile the nearest length of which a whole number fills the area, if the repetition asks for that.
func (r repetition) round(length, area float32) float32 {
	if r != repeatRounded || area <= 0 {
		return length
	}
	return area / max(1, geom.Round(area/length))
}

// place lays tiles of a length along one axis of an area.
func (r repetition) place(at layout.Length, length, area, scale float32) (start, size, period float32) {
	start = deviceLength(at, area-length, scale)
	count := float32(math.Floor(float64(area / length)))
	switch {
	case r == repeatSpaced && count >= 2:
		return 0, length, (area - length) / (count - 1)
	case (r == repeatSpaced || r == repeatNever) && start < 0:
		return start, length, 0
	case r == repeatSpaced, r == repeatNever:
		// A lone tile whose edge shows lies on whole pixels.
		return geom.Round(start), geom.Round(start+length) - geom.Round(start), 0
	}
	// The copy nearest the area keeps the numbers small, however far the position has been animated.
	return float32(math.Mod(float64(start), float64(length))), length, length
}
