package assets

import (
	"errors"
	"image"
	"path"

	"github.com/koromo-ui/koromo/internal/text"
)

// parseFont reads a font file, and for a BMFont the pages beside it.
func (r reader) parseFont(name string, data []byte) (*text.Font, error) {
	if !text.IsBMFont(data) {
		return text.ParseFont(data)
	}
	return text.ParseBMFont(data, func(page string) (*image.RGBA, error) {
		clean, err := cleanPath(path.Join(path.Dir(name), forwardSlashes(page)))
		if err != nil {
			return nil, err
		}
		read := r.read(fileKey{clean, kindPicture})
		if read.err != nil {
			return nil, read.err
		}
		pixels, isRaster := read.texture.Image.(*image.RGBA)
		if !isRaster {
			return nil, errors.New("it must be a PNG, JPEG or WebP image")
		}
		return pixels, nil
	})
}
