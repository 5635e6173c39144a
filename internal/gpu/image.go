package gpu

import (
	"image"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

func (d digest) image(img *paint.Image, t *texture) digest {
	frame := img.Frame()
	d = d.words(t.id, 0).rect(toRect(frame.Region)).vecs(toVec(frame.Size), toVec(frame.Offset)).flags(frame.Rotated, frame.Counterclockwise)
	d = d.rect(img.Source).rect(img.Dest).shape(&img.Shape).color(img.Tint)
	return d.sides(img.Slice.Insets).floats(img.Slice.Scale, img.Period.X, img.Period.Y, 0).flags(img.Slice.Tile, img.Nearest)
}

func imageExtent(img *paint.Image) geom.Rect {
	if img.Shape.Rect.Empty() {
		return img.Dest
	}
	if img.Period != (geom.Vec{}) {
		return img.Shape.Rect
	}
	return img.Dest.Intersect(img.Shape.Rect)
}

// image paints a picture as one quad. The shader finds each pixel's slice, so a nine-slice can have no seams.
func (p *painter) image(img *paint.Image, transform geom.Affine, area image.Rectangle) {
	frame, dest, cut := img.Frame(), paint.Shape{Rect: img.Dest}, img.Shape
	if cut.Rect.Empty() {
		cut = dest
	}
	t := p.canvas.textures[frame.Texture]
	if t == nil { // The image has changed since the list was built.
		return
	}
	picture, corner, err := p.textures.place(t)
	if err != nil {
		p.fault(err)
		p.placeholder(paint.Shape{Rect: imageExtent(img)}, transform, area)
		return
	}
	var b brush
	if img.Period == (geom.Vec{}) {
		b = p.shaped(modeImage, transform, img.Dest.Min(), cut, dest)
	} else {
		b = p.tiled(modeTiledImage, transform, img.Dest.Min(), cut, paint.Tile{Rect: img.Dest.At(geom.Vec{}), Period: img.Period})
	}
	b.color, b.picture = premultiplied(img.Tint), picture

	source := img.Source
	if source.Empty() {
		source = toRect(image.Rectangle{Max: frame.Size})
	}
	p.records.slices(img.Slice, source, img.Dest.Size())
	kept := toVec(frame.Region.Size())
	if frame.Rotated {
		kept.X, kept.Y = kept.Y, kept.X
	}
	at := toVec(frame.Region.Min.Sub(t.bounds.Min).Add(corner))
	p.records.numbers(float32(frame.Offset.X), float32(frame.Offset.Y), kept.X, kept.Y, at.X, at.Y)
	p.records.flag(frame.Rotated)
	p.records.flag(img.Nearest)
	p.records.flag(frame.Rotated && frame.Counterclockwise)
	p.fill(area, &b)
}

// slices stores both axes of a nine-slice. An ordinary image is all middle.
func (r *records) slices(slice paint.NineSlice, source geom.Rect, dest geom.Vec) {
	scale := slice.Scale
	if !(scale > 0) {
		scale = 1
	}
	left, right := fitInsets(slice.Insets.Left, slice.Insets.Right, source.W)
	top, bottom := fitInsets(slice.Insets.Top, slice.Insets.Bottom, source.H)
	// Corners that would overlap shrink together, as in CSS. A division by zero is infinite, and so is never the least.
	scale = min(scale, dest.X/(left+right), dest.Y/(top+bottom))

	axis := func(start, length, near, far, dest float32) {
		from := min(geom.Round(near*scale), dest)
		to := max(dest-geom.Round(far*scale), from)
		period := to - from
		if slice.Tile {
			period = (length - near - far) * scale
		}
		r.numbers(from, to, dest, max(period, 0.01), start, start+near, start+length-far, start+length)
	}
	axis(source.X, source.W, left, right, dest.X)
	axis(source.Y, source.H, top, bottom, dest.Y)
}

func fitInsets(near, far, length float32) (float32, float32) {
	near = geom.Clamp(near, 0, length)
	return near, geom.Clamp(far, 0, length-near)
}
