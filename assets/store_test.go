package assets_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/koromo-ui/koromo/assets"
)

func picture(t *testing.T, width, height int) *fstest.MapFile {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewRGBA(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

func TestPollReportsTheHandlesThatWereGivenOut(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"a.png": picture(t, 8, 4), "go.ttf": {Data: goregular.TTF}}
	store := assets.NewStore(files, assets.Options{})
	defer store.Close()
	img, font := store.Image("a.png#xywh=1,1,3,2"), store.Font("go.ttf")
	store.Wait()
	changes := store.Poll()
	if !slices.Equal(changes.Images, []*assets.Image{img}) || !slices.Equal(changes.Fonts, []*assets.Font{font}) {
		t.Fatalf("Poll reported %v", changes)
	}
	if font.State() != assets.Ready || font.Err() != nil || font.Path() != "go.ttf" || font.Parsed() == nil {
		t.Errorf("the font %q is in state %v: %v", font.Path(), font.State(), font.Err())
	}
	first := img.Frame()
	if first.Region != image.Rect(1, 1, 4, 3) || first.Texture != store.Image("a.png").Frame().Texture {
		t.Errorf("the frame is %+v, want a region of the whole picture's texture", first)
	}

	store.Poll()
	store.Reload("a.png")
	store.Wait()
	if changes := store.Poll(); !slices.Contains(changes.Images, img) || len(changes.Fonts) != 0 {
		t.Errorf("after a reload, Poll reported %v", changes)
	}
	if img.Frame().Texture == first.Texture {
		t.Error("a reload kept the texture")
	}
}

func TestEachOptionLimitsAnImage(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{"fits.png": picture(t, 8, 4), "wide.png": picture(t, 9, 1), "large.png": picture(t, 8, 5)}
	store := assets.NewStore(files, assets.Options{MaxImageSide: 8, MaxImagePixels: 32})
	defer store.Close()
	for name, want := range map[string]assets.State{"fits.png": assets.Ready, "wide.png": assets.Failed, "large.png": assets.Failed} {
		img := store.Image(name)
		store.Wait()
		if img.State() != want || want == assets.Failed && !strings.Contains(img.Err().Error(), img.Path()) {
			t.Errorf("%s is in state %v, want %v: %v", name, img.State(), want, img.Err())
		}
	}
}
