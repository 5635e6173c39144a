package assets

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // Registers the format.
	_ "image/png"  // Registers the format.
	"io"
	"io/fs"
	"path"
	"strings"

	_ "golang.org/x/image/webp" // Registers the format.

	"github.com/koromo-ui/koromo/internal/svg"
	"github.com/koromo-ui/koromo/internal/text"
)

const (
	maxSheetBytes = 64 << 20
	// maxHeaderBytes limits what may come before an image's size, such as a JPEG's metadata.
	maxHeaderBytes = 64 << 20
)

type fileKind uint8

const (
	kindPicture fileKind = iota
	kindSheet
	kindFont
)

type fileKey struct {
	path string
	kind fileKind
}

// content is what a file held: an error, or the field for its kind.
type content struct {
	texture *Texture
	sheet   *sheet
	font    *text.Font
	err     error
	// animation and warning are a GIF's.
	animation *Animation
	warning   string
}

// reader turns files into content, on any goroutine.
type reader struct {
	fsys   fs.FS
	limits Options
	added  *addedFiles
}

func (r reader) read(key fileKey) (c content) {
	defer func() {
		// On this goroutine, a decoder's panic would end the game.
		if cause := recover(); cause != nil {
			c = content{err: fmt.Errorf("reading the file failed: %v", cause)}
		}
	}()
	if added, found := r.added.open(key.path); found && key.kind == kindPicture {
		return r.readPicture(key.path, added)
	}
	f, err := r.open(key.path)
	if err != nil {
		return content{err: err}
	}
	defer f.Close()
	var data []byte
	switch key.kind {
	case kindPicture:
		c = r.readPicture(key.path, f)
	case kindSheet:
		if data, c.err = readAtMost(f, maxSheetBytes); c.err == nil {
			c.sheet, c.err = r.parseSheet(key.path, data)
		}
	case kindFont:
		if data, c.err = readAtMost(f, text.MaxFontBytes); c.err == nil {
			c.font, c.err = r.parseFont(key.path, data)
		}
	}
	return c
}

func (r reader) open(name string) (fs.File, error) {
	if r.fsys == nil {
		return nil, errors.New("the game gave no asset folder")
	}
	info, err := fs.Stat(r.fsys, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, missing(r.fsys, name)
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file")
	}
	return r.fsys.Open(name)
}

func (r reader) exists(name string) bool {
	if r.fsys == nil {
		return false
	}
	_, err := fs.Stat(r.fsys, name)
	return err == nil
}

func readAtMost(f io.Reader, limit int64) ([]byte, error) {
	var size int64
	switch f := f.(type) {
	case fs.File:
		if info, err := f.Stat(); err == nil {
			size = info.Size()
		}
	case *bytes.Reader:
		size = f.Size()
	}
	if size > limit {
		return nil, fmt.Errorf("the file has %d bytes, past the limit of %d MiB", size, limit>>20)
	}
	return io.ReadAll(io.LimitReader(f, limit))
}

func (r reader) readPicture(name string, f io.Reader) (c content) {
	if strings.EqualFold(path.Ext(name), ".svg") {
		c.texture, c.err = r.decodeSVG(f)
		return c
	}
	var header bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(io.LimitReader(f, maxHeaderBytes), &header))
	switch {
	case errors.Is(err, image.ErrFormat) && atlasName.MatchString(name+"#"):
		return content{err: errors.New("name one of the sheet's frames after a #")}
	case errors.Is(err, image.ErrFormat):
		return content{err: errors.New("it is not a PNG, JPEG or WebP image or a GIF, and its name does not end in .svg")}
	case err != nil:
		return content{err: fmt.Errorf("cannot decode it as %s: %w", format, err)}
	}
	size, whole := image.Pt(config.Width, config.Height), io.MultiReader(&header, f)
	if err := r.checkSize(size); err != nil {
		return content{err: err}
	}
	if format == "gif" {
		return r.decodeGIF(whole, size)
	}
	c.texture, c.err = decode(whole, format)
	return c
}

// decode returns premultiplied pixels, so that the game's goroutine has only to upload them.
func decode(f io.Reader, format string) (*Texture, error) {
	decoded, _, err := image.Decode(f)
	if err != nil {
		return nil, fmt.Errorf("cannot decode it as %s: %w", format, err)
	}
	if format == "webp" {
		decoded = convertLossyWebP(decoded)
	}
	if _, ok := decoded.(*image.RGBA); ok {
		return &Texture{decoded}, nil
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	return &Texture{pixels}, nil
}

func (r reader) decodeSVG(f io.Reader) (*Texture, error) {
	data, err := readAtMost(f, svg.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	drawing, err := svg.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("cannot read it as SVG: %w", err)
	}
	picture := svg.NewPicture(drawing)
	if err := r.checkSize(picture.Bounds().Size()); err != nil {
		return nil, err
	}
	return &Texture{picture}, nil
}

func (r reader) checkSize(size image.Point) error {
	switch {
	case size.X <= 0 || size.Y <= 0:
		return errors.New("it has no pixels")
	case max(size.X, size.Y) > r.limits.MaxImageSide:
		return fmt.Errorf("it is %dx%d, past the limit of %d pixels a side (MaxImageSide)", size.X, size.Y, r.limits.MaxImageSide)
	case size.X > r.limits.MaxImagePixels/size.Y:
		return fmt.Errorf("it is %dx%d, past the limit of %d pixels in all (MaxImagePixels)", size.X, size.Y, r.limits.MaxImagePixels)
	}
	return nil
}
