package assets

import (
	"bytes"
	"image"
	"path"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func atlasFrames() map[string]map[string]Frame {
	libGDX := map[string]Frame{
		"sword":         {Region: image.Rect(19, 1, 47, 11), Rotated: true, Counterclockwise: true, Size: image.Pt(32, 32), Offset: image.Pt(11, 3)},
		"walk":          {Region: image.Rect(0, 40, 8, 48), Size: image.Pt(8, 8)},
		"walk_1":        {Region: image.Rect(0, 40, 8, 48), Size: image.Pt(8, 8)},
		"walk_2":        {Region: image.Rect(8, 40, 16, 48), Size: image.Pt(8, 8)},
		"ui/wood panel": {Region: image.Rect(2, 2, 26, 26), Size: image.Pt(24, 24), Center: image.Rect(6, 7, 16, 15)},
	}
	return map[string]map[string]Frame{"libgdx.atlas": libGDX, "libgdx-old.atlas": libGDX, "starling.xml": {
		"coin.png": {Region: image.Rect(1, 1, 17, 17), Size: image.Pt(16, 16)},
		"sword":    {Region: image.Rect(19, 1, 47, 11), Rotated: true, Size: image.Pt(32, 32), Offset: image.Pt(11, 2)},
	}}
}

func openAtlas(t *testing.T, name string, data []byte) *Store {
	return open(t, map[string][]byte{name: data, "ui/sheet.png": blankPNG(64, 64), "ui/more/sheet-1.png": blankPNG(32, 32)})
}

func TestAtlasesAsSaved(t *testing.T) {
	t.Parallel()
	for file, frames := range atlasFrames() {
		clean := readSheet(t, file)
		wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
		if err != nil {
			t.Fatal(err)
		}
		for form, data := range map[string][]byte{
			"clean": clean, "BOM": append([]byte("\xef\xbb\xbf"), clean...), "UTF-16": wide,
			"CRLF": bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")), "CR": bytes.ReplaceAll(clean, []byte("\n"), []byte("\r")),
			"empty lines": bytes.ReplaceAll(clean, []byte("\n"), []byte("\n\n")),
		} {
			sheet := "ui/s" + strings.ToUpper(path.Ext(file))
			s := openAtlas(t, sheet, data)
			for name, want := range frames {
				picture := "ui/sheet.png"
				if name == "ui/wood panel" {
					picture = "ui/more/sheet-1.png"
				}
				want.Texture = load(s, picture).Frame().Texture
				if img := load(s, sheet+"#"+name); img.Frame() != want {
					t.Errorf("%s, %s, %s: got %+v (%v), want %+v", file, form, name, img.Frame(), img.Err(), want)
				}
			}
		}
	}
}

func TestBadAtlases(t *testing.T) {
	t.Parallel()
	for source, message := range map[string]string{
		"":                           "not a libGDX atlas",
		"a\nbounds:0,0,1,1":          `line 1: the region "a" comes before the name of any picture`,
		"sheet.png\na\nbounds:0,0,1": `the region on line 2: "bounds" is "0,0,1"`,
		"sheet.png\na\nxy:0,0":       "no width or no height",
		"sheet.png\na\nbounds:0,0,1,1\nrotate:180": "only quarter turns",
		"sheet.png\na\nbounds:60,0,8,8":            "outside the 64x64 image",
		"../../x.png\na\nbounds:0,0,1,1":           "leaves the asset folder",
		"<font/>":                                  "not a Starling atlas",
		"<TextureAtlas>\n<SubTexture":              "line 2",
		`<TextureAtlas imagePath="sheet.png"><SubTexture name="a" width="1.5" height="1"/></TextureAtlas>`: `width is "1.5"`,
	} {
		sheet := "ui/s.atlas"
		if strings.HasPrefix(source, "<") {
			sheet = "ui/s.xml"
		}
		s := openAtlas(t, sheet, []byte(source))
		wantFailure(t, load(s, sheet+"#a"), message)
		wantFailure(t, load(s, sheet), "name one of the sheet's frames")
	}
}

func TestAPremultipliedAtlasHasAWarning(t *testing.T) {
	t.Parallel()
	img := load(openAtlas(t, "ui/s.atlas.txt", []byte("sheet.png\npma:true\na\nbounds:0,0,1,1")), "ui/s.atlas.txt#a")
	if img.State() != Ready || !strings.Contains(img.Warning(), "Premultiply alpha") {
		t.Errorf("got %v and the warning %q", img.Err(), img.Warning())
	}
}

func TestStarlingFallsBackOnThePictureOfItsOwnName(t *testing.T) {
	t.Parallel()
	s := open(t, map[string][]byte{"grey.xml": readSheet(t, "starling.xml"), "grey.png": blankPNG(64, 64)})
	if got := load(s, "grey.xml#coin.png"); got.Err() != nil || got.Frame().Texture != load(s, "grey.png").Frame().Texture {
		t.Errorf("the coin is not on grey.png: %v", got.Err())
	}
}

func TestSetImageKeepsNamesThatLookLikeAnAtlas(t *testing.T) {
	t.Parallel()
	s := open(t, nil)
	s.SetImage("ui.atlas", image.NewRGBA(image.Rect(0, 0, 8, 8)))
	s.SetImage("ui.atlas#a", image.NewRGBA(image.Rect(0, 0, 1, 1)))
	s.SetImage("ui.atlas#b", image.NewRGBA(image.Rect(0, 0, 2, 2)))
	for name, side := range map[string]int{"ui.atlas": 8, "ui.atlas#a": 1, "ui.atlas#b": 2, "ui.atlas#xywh=0,0,4,4": 4} {
		if img := load(s, name); img.Size() != image.Pt(side, side) {
			t.Errorf("%s is %v: %v", name, img.Size(), img.Err())
		}
	}
}

func FuzzAtlas(f *testing.F) {
	for file := range atlasFrames() {
		f.Add(readSheet(f, file))
	}
	texture := &Texture{image.NewRGBA(image.Rect(0, 0, 64, 64))}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range []string{"s.atlas", "s.xml"} {
			s, err := reader{}.parseSheet(file, data)
			if err != nil {
				continue
			}
			for name, entry := range s.entries {
				frame, err := entry.on(texture)
				if entry.err == nil && err == nil && (frame.Size.X <= 0 || frame.Size.Y <= 0 || frame.Region.Empty()) {
					t.Errorf("%q is %+v", name, frame)
				}
			}
		}
	})
}
