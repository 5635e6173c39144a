package assets

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/svg"
)

func TestTheLimitOfASheetsParts(t *testing.T) {
	t.Parallel()
	repeat := strings.Repeat
	for file, sheetOf := range map[string]func(parts int) string{
		"s.atlas":     func(n int) string { return "s.png\n" + repeat("a\n", n-1) },
		"s.xml":       func(n int) string { return "<TextureAtlas>" + repeat("<SubTexture/>", n) + "</TextureAtlas>" },
		"frames.json": func(n int) string { return `{"meta":{"image":"s.png"},"FRAMES":[{}` + repeat(",{}", n-1) + "]}" },
		"pages.json":  func(n int) string { return `{"textures":[{"image":"s.png","frames":[{}]}` + repeat(",{}", n-1) + "]}" },
		"tags.json":   func(n int) string { return string(aseprite(`"frameTags":[0`+repeat(",0", n-2)+"]", "a")) },
		"slices.json": func(n int) string { return string(aseprite(`"slices":[{"keys":[{}`+repeat(",{}", n-2)+"]}]", "a")) },
	} {
		if testing.Short() && file != "tags.json" {
			continue
		}
		if _, err := (reader{}).parseSheet(file, []byte(sheetOf(maxSheetParts))); err != nil {
			t.Errorf("%s at the limit: %v", file, err)
		}
		_, err := reader{}.parseSheet(file, []byte(sheetOf(maxSheetParts+1)))
		if !strings.Contains(fmt.Sprint(err), "limit of 250000 pictures, frames") {
			t.Errorf("%s past the limit: %v", file, err)
		}
	}
}

func TestAJSONSheetOfRealFramesMayPassTheLimitOfParts(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it reads a quarter of a million frames")
	}
	t.Parallel()
	const frame = `{"frame":{"w":1,"h":1}}`
	file := `{"meta":{"image":"s.png"},"frames":[` + frame + strings.Repeat(","+frame, maxSheetParts) + "]}"
	if _, err := (reader{}).parseSheet("s.json", []byte(file)); err != nil {
		t.Error(err)
	}
}

func padded(data []byte, size int) []byte {
	return slices.Concat(data, bytes.Repeat([]byte(" "), size-len(data)))
}

func TestTheLimitOfAnSVGFile(t *testing.T) {
	t.Parallel()
	file := padded([]byte("<svg/>"), svg.MaxFileBytes+1)
	s := open(t, map[string][]byte{"at.svg": file[:svg.MaxFileBytes], "past.svg": file})
	if err := load(s, "at.svg").Err(); err != nil {
		t.Error(err)
	}
	wantFailure(t, load(s, "past.svg"), "past the limit of 8 MiB")
}

func TestTheLimitOfAGIFFile(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it reads large files")
	}
	t.Parallel()
	file := padded(patches(t, 0, 0, 0), maxGIFBytes+1)
	s := open(t, map[string][]byte{"at.gif": file[:maxGIFBytes], "past.gif": file})
	if at := load(s, "at.gif"); at.Animation() == nil {
		t.Errorf("at the limit it does not play: %v %s", at.Err(), at.Warning())
	}
	if past := load(s, "past.gif"); past.Animation() != nil || !strings.Contains(past.Warning(), "limit of 64 MiB") {
		t.Errorf("past the limit: %v %s", past.Err(), past.Warning())
	}
}

func TestTheLimitOfIdleNames(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it shows thousands of images")
	}
	t.Parallel()
	s := NewStore(folder(map[string][]byte{"a.png": blankPNG(200, 100)}), Options{MaxIdleBytes: 1 << 30})
	defer s.Close()
	show := func(i int) *Image { return showOnce(s, fmt.Sprintf("a.png#xywh=%d,%d,1,1", i%200, i/200)) }
	first := show(0)
	for i := 1; i < maxIdleImages; i++ {
		show(i)
	}
	if first.Frame().Texture == nil {
		t.Error("an image was freed at the limit")
	}
	show(maxIdleImages)
	if first.Frame().Texture != nil {
		t.Error("the first image was kept past the limit")
	}
}
