package assets

import (
	"container/list"
	"image"

	"github.com/koromo-ui/koromo/internal/text"
)

// State is how far an asset has come.
type State uint8

// The states of an asset. During a reload it keeps the one that it had.
const (
	Loading State = iota
	Ready
	Failed
)

// status is what every handle has.
type status struct {
	path  string
	state State
	err   error
	// queued is set while the handle waits to be reported by Poll.
	queued bool
}

// Path returns the name that the asset was asked for by.
func (s *status) Path() string { return s.path }

// State returns whether the asset is loading, ready or failed.
func (s *status) State() State { return s.state }

// Err returns why the asset failed, with its path, or nil.
func (s *status) Err() error { return s.err }

// Image is a handle to a picture. It stays the same through loads and reloads, and belongs to its store's goroutine.
type Image struct {
	status
	view
	// part is what follows the # in the name.
	part string
	// sheet and picture are the files that the image comes from, if it does.
	sheet, picture *file

	// holds counts the calls of Hold that have not been released.
	holds int
	// permanent is set for a name that was given to SetImage.
	permanent bool
	// idle is the image's place among those that may be freed, and keptUntil the last Poll that must spare it.
	idle      *list.Element
	keptUntil int
}

// view is what a ready image shows.
type view struct {
	frame     Frame
	animation *Animation
	warning   string
}

func animatedView(animation *Animation) view {
	return view{frame: animation.cycle[0].frame, animation: animation}
}

// Animation returns the frames of a GIF or an Aseprite tag, or nil for a still picture. [Image.Frame] is their first.
func (i *Image) Animation() *Animation { return i.animation }

// Warning says why a ready image may not look as its artist meant it to. Mostly it is empty.
func (i *Image) Warning() string { return i.warning }

// Size returns the image's size in its own pixels, before any trimming. It is zero unless the image is ready.
func (i *Image) Size() image.Point { return i.frame.Size }

// Frame returns where the image's pixels are. It is zero unless the image is ready.
func (i *Image) Frame() Frame { return i.frame }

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

func wholeFrame(texture *Texture) Frame {
	bounds := texture.Image.Bounds()
	return Frame{Texture: texture, Region: bounds, Size: bounds.Size()}
}

// Font is a handle to a font file. It stays the same through loads and reloads, and belongs to its store's goroutine.
type Font struct {
	status
	parsed *text.Font
}

// Parsed returns the font for koromo's text layout, or nil unless it is ready.
func (f *Font) Parsed() *text.Font { return f.parsed }
