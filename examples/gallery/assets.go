package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"log"
	"math"
	"os"
	"path"
	"testing/fstest"

	"github.com/koromo-ui/koromo/ui"
)

// overlaid is the assets that are made here, over those in the UI's folder.
type overlaid struct{ made, saved fs.FS }

func (o overlaid) Open(name string) (fs.File, error) {
	if file, err := o.made.Open(name); err == nil {
		return file, nil
	}
	return o.saved.Open(name)
}

// drawAssets stands in for a folder of files.
func drawAssets() fstest.MapFS {
	return fstest.MapFS{
		"sheet.png": drawPNG(32, 16, sheetPixel),
		"panel.png": drawPNG(20, 20, panelPixel),
		"sheet.json": {Data: []byte(`{"meta": {"image": "sheet.png"}, "frames": {
			"gem": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}, "coin": {"frame": {"x": 16, "y": 0, "w": 16, "h": 16}}}}`)},
	}
}

func drawPNG(width, height int, pixel func(x, y int) color.RGBA) *fstest.MapFile {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		picture.SetRGBA(i%width, i/width, pixel(i%width, i/width))
	}
	var data bytes.Buffer
	_ = png.Encode(&data, picture) // a buffer cannot fail
	return &fstest.MapFile{Data: data.Bytes()}
}

func sheetPixel(x, y int) color.RGBA {
	dx, dy := float64(x%16)-7.5, float64(y)-7.5
	isGem, light := x < 16, uint8(max(0, -4*(dx+dy)))
	switch {
	case isGem && math.Abs(dx)+math.Abs(dy) <= 8:
		return color.RGBA{120 + 2*light, 200 + light, 255, 255}
	case !isGem && math.Hypot(dx, dy) <= 5.5:
		return color.RGBA{255, 205 + light, 80 + 2*light, 255}
	case !isGem && math.Hypot(dx, dy) <= 7.5:
		return color.RGBA{190, 130, 30, 255}
	}
	return color.RGBA{}
}

func panelPixel(x, y int) color.RGBA {
	across, down := min(x, 19-x), min(y, 19-y)
	switch edge := min(across, down); {
	case across+down < 2:
		return color.RGBA{}
	case max(across, down) < 5 || edge == 1:
		return color.RGBA{246, 176, 66, 255}
	case edge < 4:
		return color.RGBA{110, 70, 36, 255}
	case (x/4+y/4)%2 == 0:
		return color.RGBA{52, 40, 60, 255}
	}
	return color.RGBA{44, 34, 52, 255}
}

// addSystemFonts borrows Debian's Noto fonts as fallbacks. A game would ship its own.
func addSystemFonts(files fstest.MapFS) (fonts []ui.Font) {
	for _, name := range []string{
		"truetype/noto/NotoColorEmoji.ttf", "truetype/noto/NotoSansArabic-Regular.ttf", "truetype/noto/NotoSansHebrew-Regular.ttf",
		"truetype/noto/NotoSansDevanagari-Regular.ttf", "opentype/noto/NotoSansCJK-Regular.ttc",
	} {
		data, err := os.ReadFile(path.Join("/usr/share/fonts", name))
		if err != nil {
			log.Printf("some text will show as boxes: %v", err)
			continue
		}
		files[name] = &fstest.MapFile{Data: data}
		fonts = append(fonts, ui.Font{Path: name, Fallback: true})
	}
	return fonts
}
