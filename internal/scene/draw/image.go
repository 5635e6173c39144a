package draw

import (
	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// Custom is the paint list's value for a node that the game draws.
type Custom struct {
	Painter string
	Node    *tree.Node
}

// replaced paints an image or a drawing, or leaves room for the game's painter, in the content box.
func (p *Painter) replaced(n *tree.Node, shape paint.Shape, at pen) {
	extras := n.Extras
	if extras.Image == nil && extras.Painter == "" && n.Kind != tree.Vector {
		return
	}
	outer := shape.Rect
	content := p.device(n.ContentRect())
	shape = shape.Inset(geom.Sides[float32]{
		Top: content.Y - outer.Y, Left: content.X - outer.X,
		Right: outer.Max().X - content.Max().X, Bottom: outer.Max().Y - content.Max().Y,
	})
	if extras.Image != nil {
		p.image(n, extras.Image, shape, at)
	}
	if n.Kind == tree.Vector {
		p.vector(n, shape, at)
	}
	if extras.Painter != "" {
		if shape.Radii != (paint.Radii{}) {
			at.Clip = p.list.AddClip(at.Clip, shape, at.Transform)
		}
		p.list.AddCustom(at.Place, paint.Custom{Rect: shape.Rect, Value: Custom{extras.Painter, n}})
	}
}

// shownFrame returns the frame that a node shows now of an image that plays, and any other image as it is.
func shownFrame(n *tree.Node, image *assets.Image) *assets.Image {
	playback := tree.PlaybackOf(n, image)
	if playback == nil {
		return image
	}
	playback.Painted = true
	return playback.Moment.Image
}

func (p *Painter) image(n *tree.Node, image *assets.Image, shape paint.Shape, at pen) {
	if image.State() == assets.Failed {
		p.list.AddPlaceholder(at.Place, shape)
	}
	if image.State() != assets.Ready || shape.Rect.Empty() {
		return
	}
	image = shownFrame(n, image)
	st := n.Style
	picture := paint.Image{
		Image: image, Dest: shape.Rect, Shape: shape, Tint: st.Color(st.Image.Tint).Faded(at.alpha), Nearest: st.Inherited.Pixelated,
		Slice: paint.NineSlice{Insets: st.Image.Slice, Scale: st.Image.SliceScale * p.view.Scale, Tile: st.Image.SliceTile},
	}
	if picture.Slice.Insets == (geom.Sides[float32]{}) {
		picture.Slice.Insets = paint.SheetInsets(image)
	}
	if picture.Slice.Insets == (geom.Sides[float32]{}) && !picture.Slice.Tile {
		picture.Dest = paint.Fit(st.Image.Fit).Dest(geom.FromPoint(image.Size()).Mul(p.view.Scale), shape.Rect)
	}
	p.addImage(n, picture, at)
}
