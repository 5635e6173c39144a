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
}

// reader turns files into content, on any goroutine.
type reader struct {
	fsys   fs.FS
	limits Options
}

func (r reader) read(key fileKey) (c content) {
	defer func() {
		// On this goroutine, a decoder's panic would end the game.
		if cause := recover(); cause != nil {
			c = content{err: fmt.Errorf("reading the file failed: %v", cause)}
		}
	}()
	f, err := r.open(key.path)
	if err != nil {
		return content{err: err}
	}
	defer f.Close()
	var data []byte
	switch key.kind {
	case kindPicture:
		if strings.EqualFold(path.Ext(key.path), ".svg") {
			c.texture, c.err = r.decodeSVG(f)
		} else {
			c.texture, c.err = r.decode(f)
		}
	case kindSheet:
		if data, c.err = readAtMost(f, maxSheetBytes); c.err == nil {
			c.sheet, c.err = parseSheet(key.path, data)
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

func readAtMost(f fs.File, limit int64) ([]byte, error) {
	if info, err := f.Stat(); err == nil && info.Size() > limit {
		return nil, fmt.Errorf("the file has %d bytes, past the limit of %d MiB", info.Size(), limit>>20)
	}
	return io.ReadAll(io.LimitReader(f, limit))
}

// decode returns premultiplied pixels, so that the game's goroutine has only to upload them.
func (r reader) decode(f io.Reader) (*Texture, error) {
	var header bytes.Buffer
	config, format, err := image.DecodeConfig(io.TeeReader(io.LimitReader(f, maxHeaderBytes), &header))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("it is not a PNG, JPEG or WebP image, and its name does not end in .svg")
	}
	var decoded image.Image
	if err == nil {
		if err := r.checkSize(image.Pt(config.Width, config.Height)); err != nil {
			return nil, err
		}
		decoded, _, err = image.Decode(io.MultiReader(&header, f))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot decode it as %s: %w", format, err)
	}
	if _, ok := decoded.(*image.RGBA); ok {
		return &Texture{decoded}, nil
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	return &Texture{pixels}, nil
}

func (r reader) decodeSVG(f fs.File) (*Texture, error) {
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
