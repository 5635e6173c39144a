package assets

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"
)

func filled(w, h int, c color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func encodePNG(img image.Image) []byte {
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		panic(err)
	}
	return data.Bytes()
}

func blankPNG(w, h int) []byte { return encodePNG(filled(w, h, color.White)) }

func folder(files map[string][]byte) fstest.MapFS {
	fsys := fstest.MapFS{}
	for name, data := range files {
		fsys[name] = &fstest.MapFile{Data: data}
	}
	return fsys
}

func open(t testing.TB, files map[string][]byte) *Store {
	s := NewStore(folder(files), Options{})
	t.Cleanup(s.Close)
	return s
}

func load(s *Store, name string) *Image {
	img := s.Image(name)
	s.Wait()
	return img
}

func wantFailure(t *testing.T, img *Image, message string) {
	t.Helper()
	if err := img.Err(); img.State() != Failed || !strings.Contains(err.Error(), message) || img.Frame() != (Frame{}) {
		t.Errorf("%s: state %d and %v, want a failure with %q", img.Path(), img.State(), err, message)
	}
}
