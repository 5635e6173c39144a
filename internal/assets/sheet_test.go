package assets

import (
	"bytes"
	"image"
	"os"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

// The sheets in testdata follow the layout that each tool saves.
var sheetFrames = map[string]map[string]Frame{
	"texturepacker-hash.json": {
		"icons/coin.png": {Region: image.Rect(1, 1, 17, 17), Size: image.Pt(16, 16)},
		"icons/épée.png": {Region: image.Rect(19, 1, 47, 11), Rotated: true, Size: image.Pt(32, 32), Offset: image.Pt(11, 2)},
		"panel.png":      {Region: image.Rect(1, 19, 25, 43), Size: image.Pt(24, 24), Center: image.Rect(6, 7, 16, 15)},
	},
	"texturepacker-phaser.json": {
		"coin":  {Region: image.Rect(1, 1, 17, 17), Size: image.Pt(16, 16)},
		"panel": {Region: image.Rect(2, 2, 26, 26), Size: image.Pt(24, 24), Center: image.Rect(6, 6, 18, 18)},
	},
	"aseprite-array.json": {
		"hud 1.aseprite": {Region: image.Rect(32, 0, 52, 24), Size: image.Pt(32, 32), Offset: image.Pt(4, 6)},
		"button":         {Region: image.Rect(8, 4, 24, 16), Size: image.Pt(16, 12), Center: image.Rect(3, 3, 13, 9)},
		"heart":          {Region: image.Rect(32, 2, 40, 12), Size: image.Pt(10, 10), Offset: image.Pt(2, 0)},
	},
}

func readSheet(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func openSheet(t testing.TB, data []byte) *Store {
	return open(t, map[string][]byte{"ui/s.json": data, "ui/sheet.png": blankPNG(64, 64), "ui/more/sheet-1.png": blankPNG(32, 32)})
}

func TestSheetsAsSaved(t *testing.T) {
	for file, frames := range sheetFrames {
		clean := readSheet(t, file)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
		if err != nil {
			t.Fatal(err)
		}
		for form, data := range map[string][]byte{
			"clean": clean, "CRLF": bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")),
			"BOM": append([]byte("\xef\xbb\xbf"), clean...), "UTF-16": wide,
			"decimal points": bytes.ReplaceAll(clean, []byte("16,"), []byte("16.0,")),
		} {
			s := openSheet(t, data)
			for name, want := range frames {
				img := load(s, "ui/s.json#"+name)
				if want.Texture = img.Frame().Texture; img.Frame() != want {
					t.Errorf("%s, %s, %s: got %+v (%v), want %+v", file, form, name, img.Frame(), img.Err(), want)
				}
			}
		}
	}
}

func TestEachPageHasItsOwnPicture(t *testing.T) {
	s := openSheet(t, readSheet(t, "texturepacker-phaser.json"))
	for frame, picture := range map[string]string{"coin": "ui/sheet.png", "panel": "ui/more/sheet-1.png"} {
		if got := load(s, "ui/s.json#"+frame).Frame().Texture; got == nil || got != load(s, picture).Frame().Texture {
			t.Errorf("%s is not on %s", frame, picture)
		}
	}
}

func TestWrongFrameNames(t *testing.T) {
	s := openSheet(t, readSheet(t, "texturepacker-hash.json"))
	for name, message := range map[string]string{
		"": "name one of the sheet's frames", "#Coin": `did you mean "icons/coin.png"?`, "#panle.png": `did you mean "panel.png"?`,
		"#dragon": `no frame "dragon"; its first is "icons/coin.png"`,
	} {
		wantFailure(t, load(s, "ui/s.json"+name), message)
	}
}

func TestBadSheets(t *testing.T) {
	const meta = `"meta":{"image":"sheet.png"}`
	for source, message := range map[string]string{
		"":                                   "not valid JSON, on line 1",
		"{\n\"frames\": {},\n}":              "not valid JSON, on line 3",
		`{"frames":[{"frame":{"w":1.5}}]}`:   `unexpected number 1.5 at "frames.frame.w"`,
		`[]`:                                 "not a TexturePacker or Aseprite sheet",
		`{"frames":null}`:                    `no "frames"`,
		`{"frames":{"a":{}}}`:                "names no image",
		`{"frames":{"a":{}},` + meta + `}`:   "no width or no height",
		`{"frames":{"a":{"frame":"0,0,1"}}}`: `unexpected string at "frames.frame"`,
		`{"frames":{"a":{"frame":{"x":60,"w":8,"h":8}}},` + meta + `}`:                              "outside the 64x64 image",
		`{"frames":{"a":{"frame":{"w":8,"h":8}}},"meta":{"image":"Sheet.png"}}`:                     `did you mean "ui/sheet.png"?`,
		`{"frames":[{}],"meta":{"image":"sheet.png","slices":[{"name":"a","keys":[{"frame":3}]}]}}`: "on frame 3",
	} {
		wantFailure(t, load(openSheet(t, []byte(source)), "ui/s.json#a"), message)
	}
}

func FuzzSheet(f *testing.F) {
	for file := range sheetFrames {
		f.Add(readSheet(f, file))
	}
	f.Add(aseprite(`"frameTags":[{"name":"go","from":1,"to":1},{"name":"run","to":1,"direction":"pingpong"}]`, "a 0.ase", "a 1.ase", "b 0.ase", "b 1.ase"))
	texture := &Texture{image.NewRGBA(image.Rect(0, 0, 64, 64))}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := reader{}.parseSheet("s.json", data)
		if err != nil {
			return
		}
		for name, entry := range s.entries {
			if shown, err := entry.view(texture); entry.err == nil && err == nil && (shown.frame.Size.X <= 0 || shown.frame.Size.Y <= 0) {
				t.Errorf("%q has the size %v", name, shown.frame.Size)
			}
			for _, file := range s.sprites[:min(len(s.sprites), 4)] {
				found, err := s.find(file.title + "/" + name + repeatOption + "3")
				if err != nil || found.tag == nil {
					continue
				}
				if animation, err := found.tag.on(texture); err == nil && animation.At(time.Second).Until <= time.Second {
					t.Errorf("%q of %q stands still", name, file.title)
				}
			}
		}
	})
}
