package assets

import (
	"image"
	"os"
	"testing"
)

// Each PNG is what libwebp 1.2.4 makes of the WebP beside it.
func TestLossyWebPMatchesLibwebp(t *testing.T) {
	t.Parallel()
	s := NewStore(os.DirFS("testdata"), Options{})
	defer s.Close()
	for _, name := range []string{"lossy", "lossy-alpha"} {
		got := load(s, name+".webp").Frame().Texture.Image.(*image.RGBA)
		want := load(s, name+".png").Frame().Texture.Image.(*image.RGBA)
		worst := 0
		for i := range want.Pix {
			worst = max(worst, int(got.Pix[i])-int(want.Pix[i]), int(want.Pix[i])-int(got.Pix[i]))
		}
		if worst > 2 {
			t.Errorf("%s is off by up to %d", name, worst)
		}
		t.Log(name, "is off by up to", worst)
	}
}
