package cmdhost

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

const (
	normalWeight = 400
	iconGrid     = 24
)

// iconStrokes draws each icon on a grid of 24. A stroke is a line through points, or "o" and a circle's centre and
// radius, with the angles of an arc in degrees if it is not whole.
func iconStrokes() map[string]string {
	return map[string]string{
		"home":     "3 11 12 3 21 11; 5 10 5 20 10 20 10 14 14 14 14 20 19 20 19 10",
		"search":   "o 10 10 6; 14.5 14.5 20 20",
		"settings": "o 12 12 2.5; o 12 12 7; 12 2.5 12 5; 12 19 12 21.5; 2.5 12 5 12; 19 12 21.5 12; 5.3 5.3 7 7; 17 17 18.7 18.7; 5.3 18.7 7 17; 17 7 18.7 5.3",
		"profile":  "o 12 8 4; o 12 22 7.5 190 350",
		"account":  "o 12 12 9; o 12 10 3; o 12 22 6 215 325",
		"back":     "15 5 8 12 15 19",
		"forward":  "9 5 16 12 9 19",
		"expand":   "5 9 12 16 19 9",
		"close":    "6 6 18 18; 18 6 6 18",
		"add":      "12 5 12 19; 5 12 19 12",
		"remove":   "5 12 19 12",
		"delete":   "4 7 20 7; 9 7 9 4 15 4 15 7; 6 7 7 20 17 20 18 7; 10 11 10 16; 14 11 14 16",
		"edit":     "4 20 5 15 16 4 20 8 9 19 4 20; 13.5 6.5 17.5 10.5",
		"share":    "o 6 12 2.5; o 18 5.5 2.5; o 18 18.5 2.5; 8.3 10.8 15.7 6.7; 8.3 13.2 15.7 17.3",
		"favorite": "o 7.7 9 4.5 135 340; o 16.3 9 4.5 200 405; 4.5 12.2 12 20 19.5 12.2",
		"star":     "12 3 14.7 9 21 9.6 16.2 13.9 17.6 20.3 12 17 6.4 20.3 7.8 13.9 3 9.6 9.3 9 12 3",
		"menu":     "4 6 20 6; 4 12 20 12; 4 18 20 18",
		"more":     "o 5 12 0.8; o 12 12 0.8; o 19 12 0.8",
		"check":    "4 13 9 18 20 7",
		"info":     "o 12 12 9; 12 11 12 16.5; o 12 7.7 0.2",
		"warning":  "12 3.5 21.5 20 2.5 20 12 3.5; 12 10 12 14; o 12 17 0.2",
		"refresh":  "o 12 12 8 20 325; 19.5 3.5 19.5 8.5 14.5 8.5",
		"calendar": "4 6 20 6 20 20 4 20 4 6; 4 11 20 11; 8 3 8 7; 16 3 16 7",
		"camera":   "3 8 7.5 8 9 5 15 5 16.5 8 21 8 21 19 3 19 3 8; o 12 13 3",
		"bell":     "o 12 9.5 5.5 180 360; 6.5 9.5 6.5 14 4.5 17 19.5 17 17.5 14 17.5 9.5; 10.5 20.5 13.5 20.5",
		"chat":     "4 5 20 5 20 16 10 16 6 20 6 16 4 16 4 5",
		"mail":     "3 6 21 6 21 19 3 19 3 6 12 13 21 6",
		"list":     "9 6 20 6; 9 12 20 12; 9 18 20 18; o 4.5 6 0.3; o 4.5 12 0.3; o 4.5 18 0.3",
		"play":     "7 4.5 19 12 7 19.5 7 4.5",
		"pause":    "8 5 8 19; 16 5 16 19",
		"download": "12 4 12 15; 7 10.5 12 15.5 17 10.5; 5 20 19 20",
		"upload":   "12 15.5 12 4.5; 7 9 12 4 17 9; 5 20 19 20",
		"location": "o 12 9.5 6.5 145 395; 6.7 13.2 12 21 17.3 13.2; o 12 9.5 2",
		"lock":     "5 11 19 11 19 20 5 20 5 11; o 12 7.5 4 180 360; 8 7.5 8 11; 16 7.5 16 11",
	}
}

func drawIcon(v *view) piece {
	v.icon(&v.part, v.text("name"), v.numberOr("iconSize", iconGrid), v.numberOr("iconWeight", normalWeight))
	return piece{look: tinted + `,` + centred + `,"color":` + ink, own: v.tint()}
}

// icon adds a picture in the text's colour. One that has no strokes is left empty.
func (v *view) icon(parent *part, name string, size, weight float64) {
	// Twice the size, so that it is sharp on a dense screen; in steps, so that few are kept.
	pixels, hundreds := 8*int(max(2, min(math.Ceil(size/4), 64))), int(max(1, min(weight/100, 9)))
	h, asset := v.host, fmt.Sprintf("koromo-icon/%s/%d/%d", name, pixels, hundreds)
	if !h.icons[asset] {
		if all := iconStrokes(); all[name] != "" {
			h.scene.Assets.SetImage(asset, rasterize(all[name], pixels, 0.9+0.22*float32(hundreds)))
			h.icons[asset] = true
		} else if asset = ""; name != "" {
			v.report(ui.Warning, "", suggest.Unknown("icon", name, slices.Sorted(maps.Keys(all))))
		}
	}
	v.add(parent, piece{
		kind: widgets.Image, content: asset, look: `"flexShrink":0,"tint":"currentColor","imageRendering":"smooth"`,
		own: []string{"width", decimal(size), "height", decimal(size)},
	})
}

func rasterize(strokes string, pixels int, width float32) image.Image {
	picture, scale := image.NewRGBA(image.Rect(0, 0, pixels, pixels)), float32(pixels)/iconGrid
	radius := width * scale / 2
	for stroke := range strings.SplitSeq(strokes, ";") {
		points := pointsOf(stroke)
		for i := 1; i < len(points); i++ {
			from, to := points[i-1].Mul(scale), points[i].Mul(scale)
			area := image.Rect(int(from.X), int(from.Y), int(to.X), int(to.Y)).Inset(-int(radius) - 2).Intersect(picture.Rect)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					cover := geom.Clamp(radius+0.5-distance(geom.Vec{X: float32(x) + 0.5, Y: float32(y) + 0.5}, from, to), 0, 1)
					alpha := max(uint8(255*cover), picture.RGBAAt(x, y).A)
					picture.SetRGBA(x, y, color.RGBA{alpha, alpha, alpha, alpha})
				}
			}
		}
	}
	return picture
}

func pointsOf(stroke string) (points []geom.Vec) {
	stroke, round := strings.CutPrefix(strings.TrimSpace(stroke), "o")
	var n []float64
	for field := range strings.FieldsSeq(stroke) {
		number, _ := strconv.ParseFloat(field, 64)
		n = append(n, number)
	}
	if !round {
		for pair := range slices.Chunk(n, 2) {
			points = append(points, geom.Vec{X: float32(pair[0]), Y: float32(pair[1])})
		}
		return points
	}
	const steps = 32
	n = append(n, 0, 360)
	for i := range steps + 1 {
		sin, cos := math.Sincos((n[3] + (n[4]-n[3])*float64(i)/steps) * math.Pi / 180)
		points = append(points, geom.Vec{X: float32(n[0] + n[2]*cos), Y: float32(n[1] + n[2]*sin)})
	}
	return points
}

// distance is from a point to the nearest one of a segment.
func distance(p, from, to geom.Vec) float32 {
	along, offset := to.Sub(from), p.Sub(from)
	share := geom.Clamp((offset.X*along.X+offset.Y*along.Y)/(along.X*along.X+along.Y*along.Y), 0, 1)
	return offset.Sub(along.Mul(share)).Len()
}
