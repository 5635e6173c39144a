package draw

import (
	"image"
	"maps"
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/svg"
	"github.com/koromo-ui/koromo/ui"
)

const (
	// A drawing of more pixels than wholeRasterPixels is drawn only where it is in view, out to a grid of rasterGrid.
	wholeRasterPixels, rasterGrid = 1 << 20, 256
	// A raster that would be larger is drawn at a lower resolution.
	maxRasterSide, maxRasterPixels = 4096, 12 << 20
	// maxDrawnSide keeps a magnified drawing's coordinates exact in a float32.
	maxDrawnSide = 1 << 20
)

// rasterKey is all that the pixels of a drawing depend on.
type rasterKey struct {
	root    *tree.Root
	drawing *svg.Drawing
	version int
	view    svg.View
}

// rasters keeps the pixels of the drawings that each root showed when it was last painted.
type rasters struct {
	kept map[rasterKey]*raster
}

type raster struct {
	texture *assets.Texture
	// paint is the count of Paints at its last use.
	paint int
}

// dropUnused follows the painting of a root.
func (r *rasters) dropUnused(root *tree.Root, paint int) {
	maps.DeleteFunc(r.kept, func(key rasterKey, kept *raster) bool {
		return key.root == root && kept.paint != paint || !slices.Contains(root.Forest.Roots, key.root)
	})
}

func (p *Painter) rasterize(n *tree.Node, key rasterKey) *assets.Texture {
	key.root = n.Root
	kept := p.rasters.kept[key]
	if kept == nil {
		p.Rasters++
		pixels, err := key.drawing.Render(key.view)
		if err != nil {
			n.Report(ui.Warning, "src", "an SVG is not drawn whole: "+err.Error())
		}
		kept = &raster{texture: &assets.Texture{Image: pixels}}
		if p.rasters.kept == nil {
			p.rasters.kept = map[rasterKey]*raster{}
		}
		p.rasters.kept[key] = kept
	}
	kept.paint = p.Paints
	return kept.texture
}

// vector paints an <svg> in its content box.
func (p *Painter) vector(n *tree.Node, shape paint.Shape, at pen) {
	state := n.Extras.Vector
	if state.Drawing == nil || shape.Rect.Empty() {
		return
	}
	picture := paint.Image{Dest: shape.Rect, Shape: shape, Tint: paint.White().Faded(at.alpha)}
	p.addSharp(n, rasterKey{drawing: state.Drawing, version: state.Version}, n.ContentRect().Size(), picture, at)
	for _, ringed := range state.Ringed {
		p.outline(ringed, p.shape(ringed), at)
	}
}

// addImage adds a picture to the list. One from an SVG file is drawn for the pixels that it will cover.
func (p *Painter) addImage(n *tree.Node, picture paint.Image, at pen) {
	frame := picture.Image.Frame()
	file, isVector := frame.Texture.Image.(*svg.Picture)
	if !isVector || frame.Region != file.Bounds() || picture.Dest.Empty() {
		p.list.AddImage(at.Place, picture)
		return
	}
	key := rasterKey{drawing: file.Drawing}
	if picture.Slice.Insets == (geom.Sides[float32]{}) && !picture.Slice.Tile {
		p.addSharp(n, key, file.ViewportFor(picture.Dest.Size().Mul(1/p.view.Scale)), picture, at)
		return
	}
	// The slices are cut from a raster that has its corners at the size that they are shown at.
	natural := geom.FromPoint(frame.Size)
	pixels := fitRaster(natural.Mul(picture.Slice.Scale * rasterZoom(at.Transform).X))
	key.view = viewOf(file.Size(), pixels)
	x, y := pixels.X/natural.X, pixels.Y/natural.Y
	in := picture.Slice.Insets
	picture.Slice.Insets = geom.Sides[float32]{Top: in.Top * y, Right: in.Right * x, Bottom: in.Bottom * y, Left: in.Left * x}
	picture.Slice.Scale /= x
	picture.Raster, picture.Nearest = p.rasterize(n, key), false
	p.list.AddImage(at.Place, picture)
}

// addSharp adds a drawing whose viewport, of a size in its own units, fills the picture's Dest.
func (p *Painter) addSharp(n *tree.Node, key rasterKey, size geom.Vec, picture paint.Image, at pen) {
	zoom := rasterZoom(at.Transform)
	pixels := wholePixels(geom.Vec{X: picture.Dest.W * zoom.X, Y: picture.Dest.H * zoom.Y})
	tiled := picture.Period != (geom.Vec{})
	if back, invertible := at.Transform.Invert(); invertible && at.Transform.AxisAligned() && !tiled {
		// Each of the raster's pixels then lands on one of the screen's.
		corner := at.Transform.Bounds(picture.Dest).Snapped().Min()
		picture.Dest = back.Bounds(geom.Rect{W: pixels.X, H: pixels.Y}.At(corner))
	}
	if tiled {
		pixels = fitRaster(pixels)
	}
	key.view = viewOf(size, pixels)
	if !tiled && (pixels.X*pixels.Y > wholeRasterPixels || max(pixels.X, pixels.Y) > maxRasterSide) {
		key.view, picture.Dest = partInView(key.view, picture.Dest, p.view.ToDevice(at.visible).Intersect(picture.Shape.Rect))
	}
	if !key.view.Area.Empty() {
		picture.Raster, picture.Nearest = p.rasterize(n, key), false
		p.list.AddImage(at.Place, picture)
	}
}

// rasterZoom returns the pixels of a raster in each device pixel, along each axis of a node that has a transform.
func rasterZoom(m geom.Affine) geom.Vec {
	zoom := geom.Vec{X: geom.Vec{X: m.A, Y: m.B}.Len(), Y: geom.Vec{X: m.C, Y: m.D}.Len()}
	if m.AxisAligned() {
		return zoom
	}
	// What is turned is resampled, and so needs finer pixels. The steps keep rounding errors from drawing it again.
	const finer, steps = 2, 64
	return geom.Vec{X: geom.Round(zoom.X * steps), Y: geom.Round(zoom.Y * steps)}.Mul(float32(finer) / steps)
}

func wholePixels(size geom.Vec) geom.Vec {
	return geom.Vec{X: geom.Clamp(geom.Round(size.X), 1, maxDrawnSide), Y: geom.Clamp(geom.Round(size.Y), 1, maxDrawnSide)}
}

// rasterShrink returns the factor, 1 at most, that brings a raster within the limits.
func rasterShrink(size geom.Vec) float32 {
	return min(1, maxRasterSide/max(size.X, size.Y), float32(math.Sqrt(maxRasterPixels/float64(size.X*size.Y))))
}

func fitRaster(size geom.Vec) geom.Vec { return wholePixels(size.Mul(rasterShrink(wholePixels(size)))) }

func viewOf(size, pixels geom.Vec) svg.View {
	return svg.View{Size: size, Scale: geom.Vec{X: pixels.X / size.X, Y: pixels.Y / size.Y}, Area: image.Rect(0, 0, int(pixels.X), int(pixels.Y))}
}

// partInView narrows a view that lands on dest to the part that is shown, and returns where that part lands.
func partInView(view svg.View, dest, shown geom.Rect) (svg.View, geom.Rect) {
	shown = shown.Intersect(dest).Moved(dest.Min().Mul(-1))
	if shown.Empty() {
		return svg.View{}, dest
	}
	pixels := geom.FromPoint(view.Area.Size())
	needed := geom.Vec{X: min(shown.W/dest.W*pixels.X+2*rasterGrid, pixels.X), Y: min(shown.H/dest.H*pixels.Y+2*rasterGrid, pixels.Y)}
	pixels = wholePixels(pixels.Mul(rasterShrink(needed)))
	view = viewOf(view.Size, pixels)
	toRaster := geom.Scaling(pixels.X/dest.W, pixels.Y/dest.H)
	cells := toRaster.Bounds(shown).Scaled(1.0 / rasterGrid)
	grid := image.Rect(int(cells.X), int(cells.Y), int(cells.Max().X)+1, int(cells.Max().Y)+1)
	view.Area = view.Area.Intersect(image.Rectangle{Min: grid.Min.Mul(rasterGrid), Max: grid.Max.Mul(rasterGrid)})
	area := geom.Rect{W: float32(view.Area.Dx()), H: float32(view.Area.Dy())}.At(geom.FromPoint(view.Area.Min))
	return view, geom.Scaling(dest.W/pixels.X, dest.H/pixels.Y).Bounds(area).Moved(dest.Min())
}
