package xvfb

import (
	"image/color"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestMain(m *testing.M) { Main(m) }

func TestPixelsCanBeRead(t *testing.T) {
	NeedGame(t)
	img, want := ebiten.NewImage(4, 4), color.RGBA{1, 2, 3, 255}
	img.Fill(want)
	if got := img.At(2, 2); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachDisplayIsPrivate(t *testing.T) {
	if !installed() {
		t.Skip("needs Xvfb")
	}
	if a, b := Display(t), Display(t); a == b || a == os.Getenv("DISPLAY") {
		t.Errorf("got %q and %q beside %q", a, b, os.Getenv("DISPLAY"))
	}
}

// verdict records how a test would have ended.
type verdict struct {
	testing.TB
	got string
}

func (v *verdict) Fatal(...any) { v.got = "fail" }
func (v *verdict) Skip(...any)  { v.got = "skip" }

func TestNoDisplaySkipsExceptInCI(t *testing.T) {
	if hasOwnWindows() {
		t.Skip("this system always has a display")
	}
	t.Setenv("PATH", t.TempDir())
	t.Setenv("DISPLAY", "")
	for ci, want := range map[string]string{"": "skip", "true": "fail"} {
		t.Setenv("CI", ci)
		v := &verdict{TB: t}
		if NeedGame(v); v.got != want {
			t.Errorf("CI=%q: got %q, want %q", ci, v.got, want)
		}
	}
}
