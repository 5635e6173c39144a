package text

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/goregular"
)

func TestFamilies(t *testing.T) {
	got := Families(` "A, B" ,fonts/x.ttf,, 'C',Noto Sans, "open`)
	if want := []string{"A, B", "fonts/x.ttf", "C", "Noto Sans", "open"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWeightsMatchAsInCSS(t *testing.T) {
	for _, c := range []struct {
		have       []float32
		want, gets float32
	}{
		{[]float32{300, 500}, 400, 500}, {[]float32{100, 600}, 500, 100}, {[]float32{100, 400}, 350, 100},
		{[]float32{500, 900}, 600, 900}, {[]float32{300, 400}, 700, 400}, {[]float32{600, 700}, 400, 600},
	} {
		var members []*member
		for _, weight := range c.have {
			members = append(members, &member{design: &design{minWeight: weight, maxWeight: weight, stretch: 1}})
		}
		if got := closest(members, c.want, false).minWeight; got != c.gets {
			t.Errorf("%v among %v gets %v, want %v", c.want, c.have, got, c.gets)
		}
	}
}

func TestOnlyMissingFacesAreSynthetic(t *testing.T) {
	lib := NewLibrary()
	for family, want := range map[string]bool{"sans-serif": false, "MONOSPACE": true} {
		if face := lib.stack(&Style{Family: family, Weight: 700, Italic: true}).primary; face.embolden != want || face.oblique != want {
			t.Errorf("%s: emboldened %v, oblique %v", family, face.embolden, face.oblique)
		}
	}
}

func TestAnUnknownFamilyIsToldOnceAndCanBeAdded(t *testing.T) {
	lib := NewLibrary()
	medium, err := ParseFont(gomedium.TTF)
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	lib.OnUnknownFamily = func(name string) {
		if told = append(told, name); name == "Now.ttf" {
			lib.Add(name, medium)
		}
	}
	usesMedium := func(family string) bool {
		return laidOut(lib, "é", Style{Family: family, Size: 9}, Options{}, 99).Runs()[0].Face.face.Font == medium.designs[0].font
	}
	if usesMedium("Later.ttf, serif") || !usesMedium("later.ttf, 'Now.ttf'") || !slices.Equal(told, []string{"Later.ttf", "Now.ttf"}) {
		t.Errorf("told of %q", told)
	}
	generation := lib.Generation()
	if lib.Add("LATER.ttf", medium); !usesMedium("Later.ttf, serif") || lib.Generation() == generation {
		t.Error("a font that came later is not in use")
	}
	if lib.SetDefault("now.ttf"); !usesMedium("") || !usesMedium("serif") || usesMedium("monospace") {
		t.Error("the default family is not in use")
	}
}

func TestEachGraphemeFindsItsFont(t *testing.T) {
	lib := notoLibrary(t)
	for text, want := range map[string]string{
		"1": builtinSans, "א": "Noto Sans Hebrew", "日": "Noto Sans CJK JP", "a\u0323\u0302": "Noto Sans", "\U0010fffd": builtinSans,
		"☺": builtinSans, "☺\ufe0f": "Noto Color Emoji", "1\ufe0f\u20e3": "Noto Color Emoji", "⚽\ufe0e": "Noto Sans CJK JP",
		"👨\u200d👩\u200d👧": "Noto Color Emoji", "🇯🇵": "Noto Color Emoji", "👍🏽": "Noto Color Emoji",
	} {
		p := laidOut(lib, text, Style{Size: 20}, Options{}, 99)
		if got := p.Runs()[0].Face.family; got != want || len(allGlyphs(p)) != 1 {
			t.Errorf("%+q is %d glyphs of %s, want one of %s", text, len(allGlyphs(p)), got, want)
		}
	}
}

func TestBadFontsAreRefusedByCause(t *testing.T) {
	bomb := append([]byte("wOFF"), make([]byte, 60)...)
	binary.BigEndian.PutUint16(bomb[12:], 1)
	binary.BigEndian.PutUint32(bomb[56:], 1<<31)
	for want, data := range map[string][]byte{
		"not a TTF": nil, "WOFF2": []byte("wOF2...."), "past the end": goregular.TTF[:len(goregular.TTF)/2],
		"cut off": goregular.TTF[:20], "over the limit": bomb, "fonts exceed": []byte("ttcf....\xff\xff\xff\xff"),
	} {
		if _, err := ParseFont(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := ParseFontFamily(goregular.TTF, "Other"); err == nil || !strings.Contains(err.Error(), `only ["Go"]`) {
		t.Errorf("asking for another family gave %v", err)
	}
}

func TestDamagedFontsNeverPanic(t *testing.T) {
	accepted := 0
	for seed := range uint64(150) {
		random, data := rand.New(rand.NewPCG(seed, 6)), bytes.Clone(goregular.TTF)
		for range 200 {
			data[300+random.IntN(len(data)-300)>>random.IntN(5)] = byte(random.Uint32())
		}
		f, err := ParseFont(data)
		if err != nil {
			continue
		}
		accepted++
		lib := NewLibrary()
		lib.Add("damaged", f)
		p := laidOut(lib, "Quick é\u0301 ж…", Style{Family: "damaged", Size: 12}, Options{}, 50)
		checkLayout(t, p, 50)
		var r Rasterizer
		for _, run := range p.Runs() {
			for _, g := range p.AppendGlyphs(nil, &run) {
				if b, err := r.Rasterize(GlyphKey{Face: run.Face, Glyph: g.ID, Size: 12}); err != nil && b != (Bitmap{}) {
					t.Errorf("seed %d: both a bitmap and %v", seed, err)
				}
			}
		}
	}
	if accepted == 0 {
		t.Error("no damaged font got as far as shaping")
	}
}

func TestAFaultWhileShapingIsReportedOnce(t *testing.T) {
	lib := NewLibrary()
	var faults []error
	lib.OnFault = func(err error) { faults = append(faults, err) }
	face := lib.stack(&Style{}).primary
	face.face.Cmap = nil
	if p := laidOut(lib, "é ж", Style{Size: 10}, Options{}, 99); len(allGlyphs(p)) != 2 || len(faults) != 1 {
		t.Errorf("%d glyphs, and faults %v", len(allGlyphs(p)), faults)
	}
}

func TestEachMissingCharacterIsToldOnce(t *testing.T) {
	lib := NewLibrary()
	var missing []rune
	lib.OnMissingCharacter = func(r rune) bool {
		missing = append(missing, r)
		return true
	}
	laidOut(lib, "★ Việt ★\u2003\u200be\u0301", Style{Size: 20}, Options{}, 1000)
	if string(missing) != "★ệ" {
		t.Errorf("got %q", missing)
	}
}
