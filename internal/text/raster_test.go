package text

import (
	"errors"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype/tables"

	"github.com/koromo-ui/koromo/internal/geom"
)

func keyFor(lib *Library, text string, style Style) GlyphKey {
	p := laidOut(lib, text, style, Options{}, 999)
	return GlyphKey{Face: p.Runs()[0].Face, Glyph: allGlyphs(p)[0].ID, Size: style.Size}
}

func rasterized(t *testing.T, key GlyphKey) Bitmap {
	t.Helper()
	bitmap, err := new(Rasterizer).Rasterize(key)
	if err != nil {
		t.Fatal(err)
	}
	return bitmap
}

// moments returns a mask's area, and the mean and the variance of its x from the pen.
func moments(b Bitmap) (area, mean, variance float64) {
	for i, coverage := range b.Mask.Pix {
		weight, x := float64(coverage)/255, float64(i%b.Mask.Stride+b.Offset.X)
		area, mean, variance = area+weight, mean+weight*x, variance+weight*x*x
	}
	return area, mean / area, variance/area - mean*mean/area/area
}

func TestEffectsHaveTheirStatedSize(t *testing.T) {
	plain := keyFor(NewLibrary(), "■", Style{Size: 50})
	square := rasterized(t, plain)
	area, mean, variance := moments(square)
	if top := square.Offset.Y; top > -20 || top+square.Mask.Rect.Dy() > 1 {
		t.Errorf("the square spans %d rows from %d, so it does not stand on the baseline", square.Mask.Rect.Dy(), top)
	}

	key := plain
	key.SubpixelX = 1
	if _, moved, _ := moments(rasterized(t, key)); math.Abs(moved-mean-0.25) > 0.02 {
		t.Errorf("one subpixel step moves it by %v", moved-mean)
	}
	for _, radius := range []float64{0.5, 2, 10} {
		key = plain
		key.Outline = float32(radius)
		want := area + 4*math.Sqrt(area)*radius + math.Pi*radius*radius
		if got, _, _ := moments(rasterized(t, key)); math.Abs(got/want-1) > 0.01 {
			t.Errorf("an outline of %v covers %v, want %v", radius, got, want)
		}
		key = plain
		key.Blur = float32(2 * radius)
		if got, _, spread := moments(rasterized(t, key)); math.Abs(got/area-1) > 0.01 || math.Abs(math.Sqrt(spread-variance)/radius-1) > 0.05 {
			t.Errorf("a deviation of %v came out as %v, and covers %v of %v", radius, math.Sqrt(spread-variance), got, area)
		}
	}

	key = plain
	key.Face = plain.Face.variant(true, true)
	if bold, leaning, _ := moments(rasterized(t, key)); bold < 1.1*area || leaning < mean+2 {
		t.Errorf("synthetic bold oblique covers %v around %v, against %v around %v", bold, leaning, area, mean)
	}
}

func TestSplitPen(t *testing.T) {
	for x, want := range map[float32][2]float32{3.3: {3, 1}, 3.9: {4, 0}, -0.3: {-1, 3}} {
		if pixel, step := SplitPen(x); [2]float32{pixel, float32(step)} != want {
			t.Errorf("%v splits into %v and %v, want %v", x, pixel, step, want)
		}
	}
}

func TestAbsurdKeysAreRefused(t *testing.T) {
	face := NewLibrary().stack(&Style{}).primary
	for _, key := range []GlyphKey{{Size: MaxGlyphSize + 1}, {Size: -1}, {Size: float32(math.NaN())}, {Outline: 1e9}, {Blur: 1e9}} {
		key.Face = face
		if _, err := new(Rasterizer).Rasterize(key); err == nil {
			t.Errorf("%+v was drawn", key)
		}
	}
}

func TestBitmapEmojiKeepTheirColoursAtAnySize(t *testing.T) {
	for _, size := range []float32{12, 300} {
		key := keyFor(notoLibrary(t), "🟥", Style{Size: size})
		img := rasterized(t, key).Color
		if c, width := img.RGBAAt(img.Rect.Dx()/2, img.Rect.Dy()/2), float32(img.Rect.Dx()); c.R < 200 || c.G > 100 || width < size || width > 1.5*size {
			t.Errorf("at %v px a red square is %v and %v wide", size, c, width)
		}
		key.Silhouette = true
		if b := rasterized(t, key); b.Color != nil || b.Mask.Rect != img.Rect {
			t.Errorf("at %v px its silhouette is not a mask of its size", size)
		}
	}
}

func TestColourLayers(t *testing.T) {
	key := keyFor(NewLibrary(), "■", Style{Size: 100})
	face, square := key.Face.face, key.Glyph
	face.CPAL = font.CPAL{{{Red: 255, Alpha: 255}, {Blue: 255, Alpha: 255}}}
	extents, _ := face.GlyphExtents(font.GID(square))
	left, side := int16(extents.XBearing), int16(extents.Width)
	filled := func(paint tables.PaintTable) tables.PaintTable {
		return tables.PaintGlyph{GlyphID: square, Paint: paint}
	}
	red, blue := filled(tables.PaintSolid{Alpha: fixedOne}), filled(tables.PaintSolid{PaletteIndex: 1, Alpha: fixedOne})
	line := tables.ColorLine{ColorStops: []tables.ColorStop{{Alpha: fixedOne}, {StopOffset: fixedOne, PaletteIndex: 1, Alpha: fixedOne}}}
	toPixels := geom.Scaling(100*key.Face.perEm, -100*key.Face.perEm)
	at := toPixels.Apply(geom.Vec{X: extents.XBearing + extents.Width/4, Y: extents.YBearing + extents.Height/2})
	probe := image.Pt(int(at.X), int(at.Y)) // a quarter of the way across

	for name, c := range map[string]struct {
		paint tables.PaintTable
		want  color.RGBA
	}{
		"layers":  {tables.PaintColrLayersResolved{{GlyphID: square}, {GlyphID: square, PaletteIndex: 1}}, color.RGBA{0, 0, 255, 255}},
		"linear":  {filled(tables.PaintLinearGradient{ColorLine: line, X0: left, X1: left + side, X2: left, Y2: 100}), color.RGBA{191, 0, 64, 255}},
		"radial":  {filled(tables.PaintRadialGradient{ColorLine: line, X0: left, X1: left, Y0: side / 2, Y1: side / 2, Radius1: uint16(side / 2)}), color.RGBA{128, 0, 128, 255}},
		"moved":   {tables.PaintComposite{SourcePaint: tables.PaintTranslate{Paint: blue, Dx: side / 2}, BackdropPaint: red, CompositeMode: tables.CompositeSrcOver}, color.RGBA{255, 0, 0, 255}},
		"cut out": {tables.PaintComposite{SourcePaint: blue, BackdropPaint: red, CompositeMode: tables.CompositeDestOut}, color.RGBA{}},
	} {
		img, err := new(Rasterizer).drawLayers(face, c.paint, toPixels)
		if err != nil {
			t.Fatal(err)
		}
		off := func(a, b uint8) bool { return max(a, b)-min(a, b) > 10 }
		if got := img.RGBAAt(probe.X, probe.Y); off(got.R, c.want.R) || off(got.B, c.want.B) || got.A != c.want.A {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
	for range maxPaintDepth {
		red = tables.PaintTranslate{Paint: red}
	}
	if _, err := new(Rasterizer).drawLayers(face, red, toPixels); !errors.Is(err, errPaintTooComplex) {
		t.Errorf("endless nesting gave %v", err)
	}
}
