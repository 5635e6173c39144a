package assets

import (
	"image"
	"io/fs"

	internal "github.com/koromo-ui/koromo/internal/assets"
)

// Options holds a store's limits. An image past one is refused from its header, before it is decoded.
type Options struct {
	// MaxImageSide limits an image's width and height. Zero means 16,384.
	MaxImageSide int
	// MaxImagePixels limits their product. Zero means that of 8,192 by 8,192, which takes 256 MiB.
	MaxImagePixels int
}

// Changes lists the handles that have become ready, failed or been replaced.
type Changes struct {
	Images []*Image
	Fonts  []*Font
}

// Store hands out assets by path, and keeps them until it is closed. One goroutine uses it and its handles.
type Store struct {
	store    *internal.Store
	reported Changes
}

// NewStore returns a store that reads from fsys, which may be nil if all images come from [Store.SetImage].
func NewStore(fsys fs.FS, options Options) *Store {
	limits := internal.Options{MaxImageSide: options.MaxImageSide, MaxImagePixels: options.MaxImagePixels}
	return &Store{store: internal.NewStore(fsys, limits)}
}

// Image returns the handle for a name at once, and starts to load it if it is new. A name is the path of a PNG, JPEG,
// WebP, GIF or SVG file, "sheet.json#frame", "image.png#xywh=x,y,w,h", or one given to [Store.SetImage].
func (s *Store) Image(name string) *Image { return (*Image)(s.store.Image(name)) }

// SetImage gives a name to an image made by code, in place of any file of that path. The store calls only its Bounds.
// A nil image makes the name fail.
func (s *Store) SetImage(name string, pixels image.Image) { s.store.SetImage(name, pixels) }

// Font returns the handle for a TTF, OTF, WOFF, WOFF2, TTC or BMFont file at once, and starts to load it if it is new.
func (s *Store) Font(path string) *Font { return (*Font)(s.store.Font(path)) }

// Poll publishes the loads that have finished, and returns each handle that has changed since the last Poll, even if
// it was ready or failed from the start. The slices are valid until the next Poll.
func (s *Store) Poll() Changes {
	changes := s.store.Poll()
	s.reported = Changes{s.reported.Images[:0], s.reported.Fonts[:0]}
	for _, img := range changes.Images {
		s.reported.Images = append(s.reported.Images, (*Image)(img))
	}
	for _, font := range changes.Fonts {
		s.reported.Fonts = append(s.reported.Fonts, (*Font)(font))
	}
	return s.reported
}

// Wait blocks until every handle is ready or failed, and every reload is done. The next Poll reports the changes.
func (s *Store) Wait() { s.store.Wait() }

// Reload reads a file again, and reports whether any asset comes from it. Handles keep what they have until then.
func (s *Store) Reload(path string) bool { return s.store.Reload(path) }

// Close waits for the files that are being read, and fails the loads that have not begun and any later ones.
func (s *Store) Close() { s.store.Close() }
