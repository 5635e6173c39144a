package main

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }

func TestTheButtonGlowsOnlyAfterItIsLeftAlone(t *testing.T) {
	shop := uitest.Mount(t, "ui/main.tsx")
	shop.Resize(240, 160, 1)
	addHint(shop.App())
	expectGlow := func(when string, want bool) {
		t.Helper()
		box := shop.Find("#buy").Box
		beside := shop.Screenshot().RGBAAt(int(box.X)-12, int(box.Y+box.Height/2))
		if glows := beside.R > beside.B+30; glows != want {
			t.Errorf("%s, the pixel beside the button is %v", when, beside)
		}
	}
	expectGlow("at the start", false)
	shop.Wait(patience + flashTime/2)
	expectGlow("during the flash", true)
	shop.Key("Tab", "Enter")
	shop.Find("Potions: 1")
	expectGlow("after a commit", true)
	shop.Wait(time.Second)
	expectGlow("after the flash", false)
}
