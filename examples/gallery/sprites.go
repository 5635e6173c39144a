package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"math"
	"strings"
	"testing/fstest"
)

const spinFrames = 6

// addSprites makes a coin that spins as an Aseprite sheet, a ripple as a GIF, and a libGDX atlas.
func addSprites(files fstest.MapFS) {
	var frames []string
	for i := range spinFrames {
		frames = append(frames, fmt.Sprintf(`{"filename": "coin %d.aseprite", "frame": {"x": %d, "y": 0, "w": 16, "h": 16}, "duration": 90}`, i, 16*i))
	}
	files["coin.png"] = drawPNG(16*spinFrames, 16, spinPixel)
	files["coin.json"] = &fstest.MapFile{Data: fmt.Appendf(nil, `{"frames": [%s], "meta": {"image": "coin.png",
		"frameTags": [{"name": "spin", "from": 0, "to": %d, "direction": "pingpong"}]}}`, strings.Join(frames, ","), spinFrames-1)}
	files["ripple.gif"] = drawRipple()
	files["pack.png"] = drawPNG(16, 12, arrowPixel)
	files["pack.atlas"] = &fstest.MapFile{Data: []byte("pack.png\nup\nbounds:0,0,12,16\nrotate:90\n")}
}

// spinPixel narrows the sheet's coin in each frame.
func spinPixel(x, y int) color.RGBA {
	width := 1 - float64(x/16)/spinFrames
	across := (float64(x%16) - 7.5) / width
	if math.Abs(across) > 7.5 {
		return color.RGBA{}
	}
	return sheetPixel(16+int(math.Round(across+7.5)), y)
}

// arrowPixel points left, as an arrow that points up does once it is packed with a counterclockwise turn.
func arrowPixel(x, y int) color.RGBA {
	fromAxis := math.Abs(float64(y) - 5.5)
	if x < 7 && fromAxis < float64(x) || x >= 7 && fromAxis < 2 {
		return color.RGBA{120, 220, 140, 255}
	}
	return color.RGBA{}
}

func drawRipple() *fstest.MapFile {
	const side, frames = 48, 8
	var file gif.GIF
	for frame := range frames {
		picture := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{color.RGBA{}, color.RGBA{106, 169, 255, 255}})
		for i := range picture.Pix {
			radius := int(math.Hypot(float64(i%side-side/2), float64(i/side-side/2)))
			if radius < side/2 && (radius+frames-frame)%frames < 2 {
				picture.Pix[i] = 1
			}
		}
		file.Image = append(file.Image, picture)
		file.Delay = append(file.Delay, 8)
		file.Disposal = append(file.Disposal, gif.DisposalBackground)
	}
	var data bytes.Buffer
	_ = gif.EncodeAll(&data, &file) // a buffer cannot fail
	return &fstest.MapFile{Data: data.Bytes()}
}
