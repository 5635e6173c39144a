package ui

import (
	"cmp"
	"image"
	"time"
)

// Scaling says how logical pixels map to the screen's. The zero value is one logical pixel to one of the window's.
type Scaling struct {
	// Zoom is the player's UI scale. Zero means 1.
	Zoom float64
	// Design, if set, is the size that the UI was drawn for. It is scaled to fit the screen, and centred.
	Design image.Point
	// Whole keeps Design's scale a whole number, for pixel art.
	Whole bool
	// Expand grows the viewport to the screen's edges, where Design would leave bars.
	Expand bool
	// MinScale is the least that Design is scaled by, in the window's own pixels. On a screen too small for that, such as
	// a phone's, the viewport is smaller than Design, and text stays readable. Zero means no limit.
	MinScale float64
}

// Insets is how much of each edge of the screen a player may not see, as behind a notch or a television's frame. Its
// lengths are logical pixels before any [Scaling]: those in which a window or a phone's system gives sizes.
type Insets struct{ Top, Right, Bottom, Left float64 }

// RootOptions describes one tree of UI.
type RootOptions struct {
	// Style is JSON that styles the root's container, over a default that fills the viewport.
	Style string
	// Offscreen keeps the root off the screen, for the game to draw into an image of its own. It takes no input until
	// the UI's SetRootPointer or FocusRoot is called for it.
	Offscreen bool
	// Scaling applies to an offscreen root. The others share the screen's.
	Scaling Scaling
}

// Limits bounds what a script or a frame may ask for. A zero field takes its default.
type Limits struct {
	FrameBytes  int           // 64 MiB
	Nodes       int           // 1,000,000
	Depth       int           // 1,024
	StringBytes int           // 1 MiB
	GridTracks  int           // 10,000 in each axis
	ImageSide   int           // 16,384 pixels
	HeapBytes   int           // 512 MiB of JavaScript heap
	Turn        time.Duration // 10 s for one turn of JavaScript
	AssetBytes  int           // 128 MiB of decoded images that no node shows
	// StorageBytes is the quota of a localStorage that has a home: 5 MiB, at two bytes for each UTF-16 unit.
	StorageBytes int
}

// WithDefaults returns the limits with each zero field filled in.
func (l Limits) WithDefaults() Limits {
	return Limits{
		FrameBytes:  cmp.Or(l.FrameBytes, 64<<20),
		Nodes:       cmp.Or(l.Nodes, 1_000_000),
		Depth:       cmp.Or(l.Depth, 1024),
		StringBytes: cmp.Or(l.StringBytes, 1<<20),
		GridTracks:  cmp.Or(l.GridTracks, 10_000),
		ImageSide:   cmp.Or(l.ImageSide, 16_384),
		HeapBytes:   cmp.Or(l.HeapBytes, 512<<20),
		Turn:        cmp.Or(l.Turn, 10*time.Second),
		AssetBytes:  cmp.Or(l.AssetBytes, 128<<20),

		StorageBytes: cmp.Or(l.StorageBytes, 5<<20),
	}
}

// Font puts a file of the assets in a family, for the fontFamily style. A family may have a file for each weight and slant.
type Font struct {
	// Family is the name to use in styles. Empty means the name that the font gives itself.
	Family string
	Path   string
	// Default makes the family that of text which names none.
	Default bool
	// Fallback adds the family to those that are tried, in order, for a character that a text's own fonts lack.
	Fallback bool
}

// Camera ties the game's world to the screen, for anchored nodes.
type Camera struct {
	// Locate returns an entity's place in the world, or false once it has died. The id is whatever the game gave
	// the UI: [ecs.Entity.Bits], or an id of its own.
	Locate func(id uint64) (WorldPoint, bool)
	// Project returns where a place is in the pixels of the game's screen, or false if it is behind the camera.
	// Nil takes X and Y as they are.
	Project func(WorldPoint) (Point, bool)
}

// WorldPoint is a place in the game's world.
type WorldPoint struct{ X, Y, Z float64 }
