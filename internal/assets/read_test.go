package assets

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

// losslessWebP is a 3x2 image of one colour: each of its five prefix codes has a single symbol, so pixels take no bits.
func losslessWebP(c color.NRGBA) []byte {
	data, used := make([]byte, 16), 0
	put := func(value, width int) {
		for bit := range width {
			data[used/8] |= byte(value>>bit&1) << (used % 8)
			used++
		}
	}
	put(0x2f, 8)
	put(3-1, 14)
	put(2-1, 14)
	put(1, 7) // alpha, and no transform, colour cache or groups
	for _, symbol := range []uint8{c.G, c.R, c.B, c.A, 0} {
		put(0b101, 3)
		put(int(symbol), 8)
	}
	return append([]byte("RIFF\x1c\x00\x00\x00WEBPVP8L\x10\x00\x00\x00"), data...)
}

func samples(t testing.TB) map[string][]byte {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, filled(3, 2, color.Gray{128}), nil); err != nil {
		t.Fatal(err)
	}
	halfRed := color.NRGBA{R: 255, A: 128}
	return map[string][]byte{
		"a.png": encodePNG(filled(3, 2, halfRed)), "a.webp": losslessWebP(halfRed), "a.jpg": photo.Bytes(),
		"indexed.PNG":     encodePNG(image.NewPaletted(image.Rect(0, 0, 3, 2), color.Palette{halfRed})),
		"really-jpeg.png": photo.Bytes(),
	}
}

func TestFormatsArePremultiplied(t *testing.T) {
	files := samples(t)
	s := open(t, files)
	for name := range files {
		img, want := load(s, name), color.RGBA{R: 128, A: 128}
		if strings.Contains(name, "jp") {
			want = color.RGBA{128, 128, 128, 255}
		}
		if img.State() != Ready || img.Size() != image.Pt(3, 2) {
			t.Errorf("%s: size %v, %v", name, img.Size(), img.Err())
		} else if got := img.Frame().Texture.Image.(*image.RGBA).RGBAAt(2, 1); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestCorruptImages(t *testing.T) {
	whole := blankPNG(20, 20)
	flipped := bytes.Clone(whole)
	flipped[50] ^= 0xff
	s := open(t, map[string][]byte{
		"empty.png": nil, "page.png": []byte("<html>"), "cut.png": whole[:60], "flipped.png": flipped, "ui/x.png": whole,
		"pointer.png": []byte("version https://git-lfs.github.com/spec/v1\n"),
	})
	for name, message := range map[string]string{
		"empty.png": `image "empty.png": it is not a PNG, JPEG or WebP`, "page.png": "not a PNG", "pointer.png": "not a PNG",
		"cut.png": "cannot decode it as png", "flipped.png": "cannot decode it as png", "ui": "it is a folder",
	} {
		wantFailure(t, load(s, name), message)
	}
}

// claiming returns a small PNG whose header gives another size.
func claiming(w, h uint32) []byte {
	data := blankPNG(1, 1)
	binary.BigEndian.PutUint32(data[16:], w)
	binary.BigEndian.PutUint32(data[20:], h)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

func TestEnormousImagesAreRefusedByTheirHeader(t *testing.T) {
	s := open(t, map[string][]byte{"wide.png": claiming(16385, 1), "vast.png": claiming(16384, 16384), "max.png": claiming(1<<31-1, 1<<31-1)})
	wantFailure(t, load(s, "wide.png"), "16385x1, past the limit of 16384 pixels a side (MaxImageSide)")
	wantFailure(t, load(s, "vast.png"), "MaxImagePixels")
	wantFailure(t, load(s, "max.png"), "max.png")

	s = NewStore(folder(map[string][]byte{"8.png": blankPNG(8, 8), "9.png": blankPNG(9, 1)}), Options{MaxImageSide: 8})
	defer s.Close()
	wantFailure(t, load(s, "9.png"), "limit of 8 pixels")
	if err := load(s, "8.png").Err(); err != nil {
		t.Error(err)
	}
}

func FuzzPicture(f *testing.F) {
	f.Add(patches(f, 0, 1, 2, 3))
	f.Add(readSheet(f, "lossy-alpha.webp"))
	for _, data := range samples(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r := reader{folder(map[string][]byte{"a": data}), Options{MaxImageSide: 64, MaxImagePixels: 4096}, new(addedFiles)}
		if c := r.read(fileKey{"a", kindPicture}); c.err == nil && r.checkSize(c.texture.Image.Bounds().Size()) != nil {
			t.Errorf("an image of %v was let in", c.texture.Image.Bounds())
		}
	})
}

func TestPathsStayInTheFolder(t *testing.T) {
	outer := t.TempDir()
	inner, outside := filepath.Join(outer, "assets"), filepath.Join(outer, "outside.png")
	if err := errors.Join(
		os.MkdirAll(filepath.Join(inner, "ui"), 0o700),
		os.WriteFile(outside, blankPNG(9, 9), 0o600),
		os.WriteFile(filepath.Join(inner, "ui", "a #1.png"), blankPNG(2, 2), 0o600),
		os.WriteFile(filepath.Join(inner, "s.json"), []byte(`{"frames":{"a":{"frame":{"w":1,"h":1}}},"meta":{"image":"../outside.png"}}`), 0o600),
	); err != nil {
		t.Fatal(err)
	}
	s := NewStore(os.DirFS(inner), Options{})
	defer s.Close()
	for _, name := range []string{"ui/a #1.png", "./ui/a #1.png", "/ui//a #1.png", `ui\a #1.png`, "x/../ui/a #1.png"} {
		if img := load(s, name); img.Size() != image.Pt(2, 2) || img.Frame().Texture != s.Image("ui/a #1.png").Frame().Texture {
			t.Errorf("%s is not the same picture: %v", name, img.Err())
		}
	}
	for _, name := range []string{"../outside.png", `..\outside.png`, "ui/../../outside.png", "/../outside.png", "..", "s.json#a"} {
		wantFailure(t, load(s, name), "leaves the asset folder")
	}
	for _, name := range []string{"file://" + outside, `C:\art\a.png`, "data:image/png;base64,AA"} {
		wantFailure(t, load(s, name), "only from the asset folder")
	}
	wantFailure(t, load(s, outside), "")
	wantFailure(t, load(s, ""), "names no file")
	if font := s.Font("../outside.png"); font.State() != Failed {
		t.Error("a font left the folder")
	}
}

func TestMissingFilesSuggestTheNearest(t *testing.T) {
	s := open(t, map[string][]byte{"ui/panel.png": nil})
	wantFailure(t, load(s, "UI/Panel.PNG"), `did you mean "ui/panel.png"? Letter case counts`)
	wantFailure(t, load(s, "ui/pannel.png"), `did you mean "ui/panel.png"?`)
	if err := load(s, "elsewhere/entirely.webp").Err(); !errors.Is(err, fs.ErrNotExist) || strings.Contains(err.Error(), "mean") {
		t.Errorf("got %v", err)
	}
	wantFailure(t, load(NewStore(nil, Options{}), "a.png"), "no asset folder")
}

func TestFonts(t *testing.T) {
	s := open(t, map[string][]byte{"go.ttf": goregular.TTF, "cut.ttf": goregular.TTF[:300]})
	good, cut := s.Font("go.ttf"), s.Font("cut.ttf")
	s.Wait()
	if good.State() != Ready || good.Parsed() == nil || s.Font("./go.ttf").Parsed() != good.Parsed() {
		t.Errorf("the good font: %v", good.Err())
	}
	if cut.State() != Failed || cut.Parsed() != nil || !strings.Contains(cut.Err().Error(), `font "cut.ttf"`) {
		t.Errorf("the cut font: %v", cut.Err())
	}
	if got := s.Poll().Fonts; len(got) != 3 {
		t.Errorf("Poll reported %d fonts", len(got))
	}
}

func TestAPictureMayBeNamedLikeAFrameOfAnAtlas(t *testing.T) {
	if img := load(open(t, map[string][]byte{"a.xml#1.png": blankPNG(2, 2)}), "a.xml#1.png"); img.Size() != image.Pt(2, 2) {
		t.Error(img.Err())
	}
}
