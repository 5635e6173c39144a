package paint

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/text"
)

// Kind says what a command draws, and so which of the list's tables holds its details.
type Kind uint8

// The kinds of command.
const (
	KindBox         Kind = iota // Boxes
	KindShadow                  // Shadows
	KindImage                   // Images
	KindGlyphs                  // Glyphs
	KindPlaceholder             // Placeholders
	KindCustom                  // Customs
	KindEffect                  // Effects
	KindBackdrop                // Backdrops
	KindBeginLayer              // Layers
	KindEndLayer                // none
)

// Place is where a command lands on the device.
type Place struct {
	// Transform is geom.Identity() unless a CSS transform applies. The zero transform draws nothing.
	Transform geom.Affine
	Clip      ClipID
}

// Command is one step of painting.
type Command struct {
	Place
	// Index is the row in the table for Kind.
	Index int32
	Kind  Kind
}

// Box is a background and a border. Each part is optional: an outline is a box with only a border.
type Box struct {
	// Shape is the border's outer edge. The background reaches under the border.
	Shape Shape
	Fill  Color
	// Gradient, if it has stops, lies over Fill. Its positions are from the corner of Shape.Rect.
	Gradient    Gradient
	Border      geom.Sides[float32]
	BorderColor geom.Sides[Color]
	BorderStyle geom.Sides[LineStyle]
}

// LineStyle is how a side of a border is drawn.
type LineStyle uint8

// The styles of line.
const (
	Solid LineStyle = iota
	Dashed
	Dotted
)

// BoxShadow is the shadow of a shape: the border box for an outer shadow, which is painted only outside it, and the
// padding box for an inset one.
type BoxShadow struct {
	Shape Shape
	Shadow
}

// Image is a picture. One that is not ready draws nothing.
type Image struct {
	Image *assets.Image
	// Raster, if set, is shown in place of the image's own pixels. Image may then be nil.
	Raster *assets.Texture
	// Source is the part to show, in the image's own pixels. Empty means all of it.
	Source geom.Rect
	// Dest is where Source lands. See [Fit.Dest].
	Dest geom.Rect
	// Period, on each axis where it is not zero, repeats Dest at that distance all over Shape.
	Period geom.Vec
	// Shape cuts the picture. Empty means Dest.
	Shape Shape
	// Tint multiplies the pixels. See [White].
	Tint    Color
	Slice   NineSlice
	Nearest bool
}

// Frame returns where the picture's pixels are. Its Texture is nil if there are none yet.
func (i *Image) Frame() assets.Frame {
	switch {
	case i.Raster != nil:
		bounds := i.Raster.Image.Bounds()
		return assets.Frame{Texture: i.Raster, Region: bounds, Size: bounds.Size()}
	case i.Image != nil:
		return i.Image.Frame()
	}
	return assets.Frame{}
}

// NineSlice keeps an image's corners at their size while the rest fills the destination.
type NineSlice struct {
	// Insets are in the image's own pixels. All zero, without Tile, means an ordinary image. See [SheetInsets].
	Insets geom.Sides[float32]
	// Scale is the device pixels that one of the image's pixels takes in a corner or a tile. Zero means 1.
	Scale float32
	// Tile repeats the edges and the middle from their top left, instead of stretching them.
	Tile bool
}

// Glyphs is one run of text in one colour. The paragraph must keep its layout until the list is rebuilt.
type Glyphs struct {
	Paragraph *text.Paragraph
	Run       *text.Run
	// Origin is the paragraph's top left corner.
	Origin geom.Vec
	// Scale is the device pixels in one of the paragraph's logical pixels.
	Scale float32
	Color Color
	// Outline grows each glyph by that much, and Blur is a CSS blur radius.
	Outline, Blur float32
	// Silhouette paints colour glyphs in Color too, as a shadow needs. An outline or a blur implies it.
	Silhouette bool
}

// Custom is a box that the game draws itself.
type Custom struct {
	Rect geom.Rect
	// Value goes to the renderer's callback as it is.
	Value any
}

// Layer is a group of commands that are painted as one picture and then faded.
type Layer struct {
	Opacity float32
	// Isolates asks for that picture even with nothing to fade, so that what is in it sees nothing beneath it.
	Isolates bool
}

// List is one frame. The zero value is empty. Fill it through its methods, and only read its fields.
type List struct {
	// Commands are in paint order.
	Commands []Command
	// Version tells one build of the list from the next. While it stays the same, a renderer repeats its last work, so
	// rebuild the list when an image or a paragraph in it changes.
	Version uint64
	// IsPatch says that only the commands which Patched lists differ from those of the version before.
	IsPatch bool
	Patched []int32

	Boxes        []Box
	Shadows      []BoxShadow
	Images       []Image
	Glyphs       []Glyphs
	Placeholders []Shape
	Customs      []Custom
	Effects      []*Effect
	Backdrops    []Backdrop
	Layers       []Layer

	clips   []Clip
	stops   []Stop
	filters []Filter
	// effects is storage, of which the first usedEffects entries are in use.
	effects     []*Effect
	usedEffects int
}

// Reset empties the list, keeps its storage and changes its Version. Every ClipID from before becomes invalid.
func (l *List) Reset() {
	clear(l.Images)
	clear(l.Glyphs)
	clear(l.Customs)
	for _, effect := range l.effects[:l.usedEffects] {
		effect.reset()
	}
	*l = List{
		Version: l.Version + 1, Commands: l.Commands[:0], Patched: l.Patched[:0],
		Boxes: l.Boxes[:0], Shadows: l.Shadows[:0], Images: l.Images[:0], Glyphs: l.Glyphs[:0],
		Placeholders: l.Placeholders[:0], Customs: l.Customs[:0], Layers: l.Layers[:0],
		Effects: l.Effects[:0], Backdrops: l.Backdrops[:0],
		clips: l.clips[:0], stops: l.stops[:0], filters: l.filters[:0], effects: l.effects,
	}
}

func add[T any](l *List, kind Kind, at Place, table *[]T, row T) {
	l.Commands = append(l.Commands, Command{Place: at, Index: int32(len(*table)), Kind: kind})
	*table = append(*table, row)
}

// AddBox appends a box. It copies the gradient's stops, so the caller may reuse them.
func (l *List) AddBox(at Place, box Box) {
	first := len(l.stops)
	l.stops = append(l.stops, box.Gradient.Stops...)
	box.Gradient.Stops = l.stops[first:len(l.stops):len(l.stops)]
	add(l, KindBox, at, &l.Boxes, box)
}

// NewBox appends an empty box, for the caller to fill in at once with anything but a gradient. It copies less than AddBox.
func (l *List) NewBox(at *Place) *Box { return addZero(l, KindBox, at, &l.Boxes) }

// NewGlyphs is like NewBox, for a run of text.
func (l *List) NewGlyphs(at *Place) *Glyphs { return addZero(l, KindGlyphs, at, &l.Glyphs) }

func addZero[T any](l *List, kind Kind, at *Place, table *[]T) *T {
	l.Commands, *table = append(l.Commands, make([]Command, 1)...), append(*table, make([]T, 1)...)
	command := &l.Commands[len(l.Commands)-1]
	command.Place, command.Index, command.Kind = *at, int32(len(*table)-1), kind
	return &(*table)[command.Index]
}

// AddShadow appends a box shadow. See [BoxShadow] for the shape to give.
func (l *List) AddShadow(at Place, shape Shape, shadow Shadow) {
	add(l, KindShadow, at, &l.Shadows, BoxShadow{shape, shadow})
}

// AddImage appends an image.
func (l *List) AddImage(at Place, image Image) { add(l, KindImage, at, &l.Images, image) }

// AddGlyphs appends a run of text.
func (l *List) AddGlyphs(at Place, glyphs Glyphs) { add(l, KindGlyphs, at, &l.Glyphs, glyphs) }

// AddPlaceholder appends the pattern that stands for a missing image.
func (l *List) AddPlaceholder(at Place, shape Shape) {
	add(l, KindPlaceholder, at, &l.Placeholders, shape)
}

// AddCustom appends a box that the game draws.
func (l *List) AddCustom(at Place, custom Custom) { add(l, KindCustom, at, &l.Customs, custom) }

// BeginLayer starts a group that is painted as one picture and then faded. Groups nest.
func (l *List) BeginLayer(opacity float32) {
	add(l, KindBeginLayer, Place{}, &l.Layers, Layer{Opacity: opacity})
}

// EndLayer ends the innermost group.
func (l *List) EndLayer() { l.Commands = append(l.Commands, Command{Kind: KindEndLayer}) }

// Isolate makes a group of the commands from an index on, in which blends and backdrops see only the group.
func (l *List) Isolate(from int) {
	l.Commands = slices.Insert(l.Commands, from, Command{Kind: KindBeginLayer, Index: int32(len(l.Layers))})
	l.Layers = append(l.Layers, Layer{Opacity: 1, Isolates: true})
	l.EndLayer()
}
