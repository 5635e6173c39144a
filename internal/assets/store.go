package assets

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"slices"
)

// Options holds a store's limits. An image past one is refused from its header, before it is decoded.
type Options struct {
	// MaxImageSide limits an image's width and height. Zero means 16,384.
	MaxImageSide int
	// MaxImagePixels limits their product. Zero means that of 8,192 by 8,192, which takes 256 MiB.
	MaxImagePixels int
	// MaxIdleBytes limits the memory of the images that nothing holds: see [Store.Hold]. Past it, Poll frees the least
	// recently used. A freed handle stays Loading, and asking for its name again gives a new one. Zero keeps them all.
	MaxIdleBytes int
}

// Changes lists the handles that have become ready, failed or been replaced.
type Changes struct {
	Images []*Image
	Fonts  []*Font
}

// Store hands out assets by path, and keeps them until it is closed or [Options.MaxIdleBytes] frees them. One goroutine
// uses it and its handles.
type Store struct {
	loader loader
	images map[string]*Image
	fonts  map[string]*Font
	files  map[fileKey]*file
	idle   idleImages
	// unreported gathers changes for the next Poll, and reported holds those of the last.
	unreported, reported Changes
}

// file is one path of the folder, read as one kind of asset, and the handles that follow it.
type file struct {
	fileKey
	content
	// latest is the load whose result counts. Those from before a reload are dropped.
	latest *job
	loaded bool
	images []*Image
	fonts  []*Font
	// permanent is set if the content came from SetImage, and so could not be read again.
	permanent bool
	// holds sums those of the images.
	holds int
	// bytes is the content's size, and idleBytes how much of that counts against the budget now.
	bytes, idleBytes int
}

// NewStore returns a store that reads from fsys, which may be nil if all images come from [Store.SetImage].
func NewStore(fsys fs.FS, options Options) *Store {
	options.MaxImageSide = cmp.Or(options.MaxImageSide, 16384)
	options.MaxImagePixels = cmp.Or(options.MaxImagePixels, 8192*8192)
	s := &Store{images: map[string]*Image{}, fonts: map[string]*Font{}, files: map[fileKey]*file{}}
	s.loader.init(reader{fsys: fsys, limits: options, added: new(addedFiles)})
	return s
}

// Image returns the handle for a name at once, and starts to load it if it is new. A name is the path of a PNG, JPEG,
// WebP, GIF or SVG file, "sheet.json#frame", "image.png#xywh=x,y,w,h", or one given to [Store.SetImage].
func (s *Store) Image(name string) *Image {
	img := s.image(name)
	img.keptUntil = s.idle.polls + gracePolls
	s.markUsed(img)
	return img
}

func (s *Store) image(name string) *Image {
	if img, ok := s.images[name]; ok {
		return img
	}
	key, part, err := parseImageName(name)
	if atlasName.MatchString(name) && !sheetName.MatchString(name) {
		// A picture whose own name reads as a frame of an atlas stays a picture.
		if whole, err := cleanPath(name); err == nil && s.loader.reader.exists(whole) {
			key, part = fileKey{whole, kindPicture}, ""
		}
	}
	img := &Image{status: status{path: name}, part: part}
	s.images[name] = img
	switch {
	case err != nil:
		s.settle(img, view{}, err)
		return img
	case key.kind == kindSheet:
		s.follow(img, &img.sheet, s.file(key))
	default:
		s.follow(img, &img.picture, s.file(key))
	}
	s.resolve(img)
	return img
}

// SetImage gives a name to an image made by code, in place of any file of that path. The store calls only its Bounds.
// An *ebiten.Image is drawn live, as it is in each frame. Any other is copied when first drawn: set it again to show
// a change. A nil image makes the name fail.
func (s *Store) SetImage(name string, pixels image.Image) {
	key, _, err := parseImageName(name)
	if err != nil || key.kind == kindSheet {
		// The name is no picture's path, so it has no other spelling and no regions.
		key = fileKey{name, kindPicture}
	}
	key.kind = kindPicture
	f := s.files[key]
	if f == nil {
		f = &file{fileKey: key}
		s.files[key] = f
	}
	img := s.images[name]
	if img == nil {
		img = &Image{status: status{path: name}}
		s.images[name] = img
	}
	img.part = ""
	s.follow(img, &img.sheet, nil)
	s.follow(img, &img.picture, f)

	// A name that was set to nil can be forgotten, unless a file would then show in its place.
	f.permanent = pixels != nil || s.loader.reader.exists(key.path)
	img.permanent = f.permanent
	s.markUsed(img)

	f.latest = nil
	if pixels == nil {
		s.publish(f, content{err: errors.New("the image given to SetImage is nil")})
	} else if err := s.loader.reader.checkSize(pixels.Bounds().Size()); err != nil {
		s.publish(f, content{err: err})
	} else {
		s.publish(f, content{texture: &Texture{pixels}})
	}
}

// Font returns the handle for a TTF, OTF, WOFF, WOFF2, TTC or BMFont file at once, and starts to load it if it is new.
func (s *Store) Font(path string) *Font {
	if font, ok := s.fonts[path]; ok {
		return font
	}
	font := &Font{status: status{path: path}}
	s.fonts[path] = font
	clean, err := cleanPath(path)
	if err != nil {
		s.settleFont(font, content{err: err})
		return font
	}
	f := s.file(fileKey{clean, kindFont})
	f.fonts = append(f.fonts, font)
	if f.loaded {
		s.settleFont(font, f.content)
	}
	return font
}

// Poll publishes the loads that have finished, and returns each handle that has changed since the last Poll, even if
// it was ready or failed from the start. The slices are valid until the next Poll.
func (s *Store) Poll() Changes {
	s.collect()
	s.trim()
	s.reported, s.unreported = s.unreported, Changes{s.reported.Images[:0], s.reported.Fonts[:0]}
	for _, img := range s.reported.Images {
		img.queued = false
	}
	for _, font := range s.reported.Fonts {
		font.queued = false
	}
	return s.reported
}

// Wait blocks until every handle is ready or failed, and every reload is done. The next Poll reports the changes.
func (s *Store) Wait() {
	for s.loader.wait() {
		s.collect()
	}
}

// Reload reads a file again, and reports whether any asset comes from it. Handles keep what they have until then.
func (s *Store) Reload(path string) bool {
	clean, err := cleanPath(path)
	if err != nil {
		return false
	}
	used := false
	for _, kind := range []fileKind{kindPicture, kindSheet, kindFont} {
		if f := s.files[fileKey{clean, kind}]; f != nil && f.latest != nil {
			f.latest, used = s.loader.start(f.fileKey), true
		}
	}
	return used
}

// Close waits for the files that are being read, and fails the loads that have not begun and any later ones.
func (s *Store) Close() {
	s.loader.close()
	s.Wait()
}

func (s *Store) file(key fileKey) *file {
	f := s.files[key]
	if f == nil {
		f = &file{fileKey: key, latest: s.loader.start(key)}
		s.files[key] = f
	}
	return f
}

// follow points one of an image's two links at a file, or at none.
func (s *Store) follow(img *Image, link **file, f *file) {
	if *link == f {
		return
	}
	if old := *link; old != nil {
		old.images = slices.DeleteFunc(old.images, func(other *Image) bool { return other == img })
		old.holds -= img.holds
		s.recount(old)
		if len(old.images) == 0 && !old.permanent {
			delete(s.files, old.fileKey)
		}
	}
	*link = f
	if f != nil {
		f.images = append(f.images, img)
		f.holds += img.holds
		s.recount(f)
	}
}

func (s *Store) collect() {
	for _, done := range s.loader.take() {
		if f := s.files[done.fileKey]; f != nil && f.latest == done {
			s.publish(f, done.content)
		}
	}
}

func (s *Store) publish(f *file, c content) {
	f.content, f.loaded, f.bytes = c, true, c.cost()
	s.recount(f)
	for _, img := range f.images {
		s.resolve(img)
	}
	for _, font := range f.fonts {
		s.settleFont(font, c)
	}
}

// resolve settles an image if all of its files are in.
func (s *Store) resolve(img *Image) {
	if img.sheet != nil {
		s.resolveFrame(img)
		return
	}
	switch picture := img.picture; {
	case !picture.loaded:
	case picture.err != nil:
		s.settle(img, view{}, picture.err)
	default:
		shown, err := picture.view(img.part)
		s.settle(img, shown, err)
	}
}

func (s *Store) resolveFrame(img *Image) {
	if !img.sheet.loaded {
		return
	}
	entry, err := sheetEntry{}, img.sheet.err
	if err == nil {
		entry, err = img.sheet.sheet.find(img.part)
	}
	if err != nil {
		s.settle(img, view{}, err)
		return
	}
	s.follow(img, &img.picture, s.file(fileKey{entry.picture, kindPicture}))
	switch picture := img.picture; {
	case !picture.loaded:
	case picture.err != nil:
		s.settle(img, view{}, fmt.Errorf("the sheet's image %q: %w", entry.picture, picture.err))
	default:
		shown, err := entry.view(picture.texture)
		s.settle(img, shown, err)
	}
}

func (s *Store) settle(img *Image, shown view, err error) {
	img.view = shown
	if img.finish("image", err) {
		s.unreported.Images = append(s.unreported.Images, img)
	}
}

func (s *Store) settleFont(font *Font, c content) {
	if font.parsed = c.font; font.finish("font", c.err) {
		s.unreported.Fonts = append(s.unreported.Fonts, font)
	}
}

// finish records the end of a load, and reports whether the handle has yet to be queued for Poll.
func (s *status) finish(noun string, err error) bool {
	s.state, s.err = Ready, nil
	if err != nil {
		s.state, s.err = Failed, fmt.Errorf("%s %q: %w", noun, s.path, err)
	}
	first := !s.queued
	s.queued = true
	return first
}
