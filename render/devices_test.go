package render

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/geom"
)

func TestANotchGoesAsFarInABrowser(t *testing.T) {
	desktop, browser := wheelPixels(0, -1, "linux"), wheelPixels(0, -100, "js")
	if want := (geom.Vec{Y: 60}); desktop != want || browser != want {
		t.Fatalf("got %v and %v, want %v", desktop, browser, want)
	}
}

func TestKeysHaveTheDOMsNames(t *testing.T) {
	for key, want := range map[ebiten.Key][2]string{
		ebiten.KeyW: {"KeyW", "w"}, ebiten.KeyDigit1: {"Digit1", "1"}, ebiten.KeySpace: {"Space", " "}, ebiten.KeyComma: {"Comma", ","},
		ebiten.KeyShiftRight: {"ShiftRight", "Shift"}, ebiten.KeyArrowLeft: {"ArrowLeft", "ArrowLeft"}, ebiten.KeyF1: {"F1", "F1"},
		ebiten.KeyBracketLeft: {"BracketLeft", "["}, ebiten.KeyNumpadEnter: {"NumpadEnter", "Enter"},
	} {
		if got := [2]string{codeOf(key), meaningOf(key)}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
