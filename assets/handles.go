package assets

import (
	"image"

	internal "github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/text"
)

// State is how far an asset has come.
type State uint8

// The states of an asset. During a reload it keeps the one that it had.
const (
	Loading = State(internal.Loading)
	Ready   = State(internal.Ready)
	Failed  = State(internal.Failed)
)

// Image is a handle to a picture. It stays the same through loads and reloads, and belongs to its store's goroutine.
type Image internal.Image

func (i *Image) handle() *internal.Image { return (*internal.Image)(i) }

// Path returns the name that the image was asked for by.
func (i *Image) Path() string { return i.handle().Path() }

// State returns whether the image is loading, ready or failed.
func (i *Image) State() State { return State(i.handle().State()) }

// Err returns why the image failed, with its path, or nil.
func (i *Image) Err() error { return i.handle().Err() }

// Size returns the image's size in its own pixels, before any trimming. It is zero unless the image is ready.
func (i *Image) Size() image.Point { return i.handle().Size() }

// Frame returns where the image's pixels are, or those of an animation's first frame. It is zero unless the image is ready.
func (i *Image) Frame() Frame {
	frame := i.handle().Frame()
	return Frame{
		Texture: (*Texture)(frame.Texture), Region: frame.Region,
		Rotated: frame.Rotated, Counterclockwise: frame.Counterclockwise,
		Size: frame.Size, Offset: frame.Offset, Center: frame.Center,
	}
}

// Frame is an image's place on a texture, which is all that a renderer needs.
type Frame struct {
	Texture *Texture
	// Region is in the coordinates of the texture's image.
	Region image.Rectangle
	// Rotated says that the pixels are stored a quarter turn clockwise, or with Counterclockwise the other way.
	Rotated, Counterclockwise bool
	// Size is the upright image's. Where a packer trimmed a transparent margin, the pixels start at Offset within it.
	Size, Offset image.Point
	// Center is the middle of a nine-slice within Size, or empty if the sheet gives none.
	Center image.Rectangle
}

// Texture is the pixels that the frames of one sheet share. A reload makes a new one, so its address can key a cache.
type Texture struct {
	Image image.Image
}

// Font is a handle to a font file. It stays the same through loads and reloads, and belongs to its store's goroutine.
type Font internal.Font

func (f *Font) handle() *internal.Font { return (*internal.Font)(f) }

// Path returns the name that the font was asked for by.
func (f *Font) Path() string { return f.handle().Path() }

// State returns whether the font is loading, ready or failed.
func (f *Font) State() State { return State(f.handle().State()) }

// Err returns why the font failed, with its path, or nil.
func (f *Font) Err() error { return f.handle().Err() }

// Parsed returns the font for koromo's text layout, or nil unless it is ready.
func (f *Font) Parsed() *text.Font { return f.handle().Parsed() }
