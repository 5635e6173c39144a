package input

import (
	"strings"
	"testing"
)

func FuzzPadsAndChords(f *testing.F) {
	f.Add("030000004c050000e60c000000016800", "Wireless Controller (Vendor: 054c)", "control+Shift+KeyS")
	f.Add("03000000de2800000512000011010000", "057e-2009-Pro", "Shift++")
	f.Fuzz(func(t *testing.T, sdlID, name, chord string) {
		if kind := KindOfPad(sdlID, name); kind != KindOfPad(strings.ToLower(sdlID), strings.ToLower(name)) {
			t.Errorf("the letter case changes the kind %q", kind)
		}
		checked, err := CheckChord(chord)
		if err != nil {
			return
		}
		if again, err := CheckChord(checked); err != nil || again != checked {
			t.Errorf("%q became %q, and then %q: %v", chord, checked, again, err)
		}
	})
}
