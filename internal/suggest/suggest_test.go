package suggest

import (
	"strings"
	"testing"
)

func TestNearest(t *testing.T) {
	known := []string{"width", "height", "backgroundColor", "color", "row", "größe"}
	for typed, want := range map[string]string{
		"widht": "width", "heigth": "height", "background-color": "backgroundColor", "COLOUR": "color",
		"rwo": "row", "grösse": "größe", "banana": "", "": "", strings.Repeat("width", 1000): "",
	} {
		if got, ok := Nearest(typed, known); got != want || ok != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %v; want %q", typed, got, ok, want)
		}
	}
}
