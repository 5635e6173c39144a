package gpu

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
)

func TestNearestAndTint(t *testing.T) {
	offOrigin := pattern(30, 30).SubImage(image.Rect(4, 7, 24, 27)).(*image.RGBA)
	live := ebiten.NewImageFromImage(pattern(30, 30)).SubImage(offOrigin.Rect)
	for name, c := range map[string]struct {
		source image.Image
		pixels *image.RGBA
	}{"in the atlas": {offOrigin, offOrigin}, "large": {pattern(300, 20), pattern(300, 20)}, "live": {live, offOrigin}} {
		t.Run(name, func(t *testing.T) {
			s, dest, tint := newStage(t, 40, 40), rect(5, 2, 30, 36), paint.Color{R: 1, G: 0.5, B: 0.25, A: 0.8}
			s.AddImage(flat, paint.Image{Image: asset(c.source), Source: rect(2, 3, 10, 12), Dest: dest, Tint: tint, Nearest: true})
			s.expect(1, func(p geom.Vec) rgba {
				texel := fromBytes(c.pixels.RGBAAt(c.pixels.Rect.Min.X+2+int(p.X-5)/3, c.pixels.Rect.Min.Y+3+int(p.Y-2)/3))
				k := when(dest.Contains(p), tint)
				return rgba{texel[0] * k[0], texel[1] * k[1], texel[2] * k[2], texel[3] * k[3]}
			})
		})
	}
}

func TestLinearBlendsOnlyWithinTheSource(t *testing.T) {
	s, sheet := newStage(t, 40, 10), image.NewRGBA(image.Rect(0, 0, 4, 3))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(color.RGBA{G: 255, A: 255}), image.Point{}, draw.Src)
	sheet.SetRGBA(1, 1, color.RGBA{R: 255, A: 255})
	sheet.SetRGBA(2, 1, color.RGBA{B: 255, A: 255})
	s.AddImage(flat, paint.Image{Image: asset(sheet), Source: rect(1, 1, 2, 1), Dest: rect(0, 0, 40, 10), Tint: white})
	s.expect(1, func(p geom.Vec) rgba {
		k := unit((p.X - 10) / 20)
		return rgba{1 - k, 0, k, 1}
	})
}

func TestAShrunkenImageIsAveraged(t *testing.T) {
	s, stripes := newStage(t, 20, 20), image.NewRGBA(image.Rect(0, 0, 160, 160))
	for x := 0; x < 160; x += 8 {
		draw.Draw(stripes, image.Rect(x, 0, x+2, 160), image.White, image.Point{}, draw.Src)
	}
	s.AddImage(flat, paint.Image{Image: asset(stripes), Dest: rect(0, 0, 20, 20), Tint: white})
	s.expect(1, func(geom.Vec) rgba { return gray(0.25) })
}

func TestShapeCutsAnImage(t *testing.T) {
	s, pixels, shape := newStage(t, 60, 60), pattern(60, 40), rounded(rect(5, 5, 50, 50), 20)
	s.AddImage(flat, paint.Image{Image: asset(pixels), Dest: rect(0, 0, 60, 40), Shape: shape, Tint: white})
	s.expect(edgeTolerance, averaged(func(p geom.Vec) rgba {
		return scaled(fromBytes(pixels.RGBAAt(int(p.X), int(p.Y))), when(shape.Contains(p), white)[3])
	}))
}

func TestRotatedAndTrimmedFrame(t *testing.T) {
	upright, sheet := pattern(6, 4), pattern(16, 16)
	for i := range 6 * 4 {
		sheet.Set(3+(3-i/6), 2+i%6, upright.At(i%6, i/6))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	store := assets.NewStore(fstest.MapFS{"s.png": {Data: file.Bytes()}, "s.json": {Data: []byte(`{"meta":{"image":"s.png"},"frames":{"a":{
		"frame":{"x":3,"y":2,"w":6,"h":4},"rotated":true,"spriteSourceSize":{"x":1,"y":3,"w":6,"h":4},"sourceSize":{"w":10,"h":8}}}}`)}}, assets.Options{})
	defer store.Close()
	frame := store.Image("s.json#a")
	store.Wait()

	s := newStage(t, 20, 16)
	s.AddImage(flat, paint.Image{Image: frame, Dest: rect(0, 0, 20, 16), Tint: white, Nearest: true})
	s.expect(0, func(p geom.Vec) rgba { return fromBytes(upright.RGBAAt(int(p.X)/2-1, int(p.Y)/2-3)) })
}

func TestNineSlice(t *testing.T) {
	pixels := pattern(12, 12)
	for _, tile := range []bool{false, true} {
		// source maps a pixel of a length to the texel, for insets of 2 and 4 that are drawn twice their size.
		source := func(at, length int) int {
			switch {
			case at < 4:
				return at / 2
			case at >= length-8:
				return 12 - (length-at+1)/2
			case tile:
				return 2 + (at-4)/2%6
			}
			return 2 + (at-4)*6/(length-12)
		}
		s, insets := newStage(t, 42, 30), geom.Sides[float32]{Top: 2, Right: 4, Bottom: 4, Left: 2}
		s.AddImage(flat, paint.Image{
			Image: asset(pixels), Dest: rect(0, 0, 42, 30), Tint: white, Nearest: true, Slice: paint.NineSlice{Insets: insets, Scale: 2, Tile: tile},
		})
		s.expect(0, func(p geom.Vec) rgba { return fromBytes(pixels.RGBAAt(source(int(p.X), 42), source(int(p.Y), 30))) })
	}
}

func TestNineSliceHasNoSeams(t *testing.T) {
	s, panel := newStage(t, 180, 80), image.NewRGBA(image.Rect(0, 0, 15, 15))
	draw.Draw(panel, panel.Rect, image.NewUniform(color.RGBA{G: 255, A: 255}), image.Point{}, draw.Src)
	img, magenta := asset(panel), paint.Color{R: 1, B: 1, A: 1}
	for width := float32(100); width <= 110; width++ {
		for i, scale := range []float32{1, 1.25, 1.5, 1, 1.25, 1.5} {
			dest := rect(3, 3, width, 41).Scaled(scale).Snapped()
			s.Reset()
			s.solid(flat, rect(0, 0, 180, 80), magenta)
			s.AddImage(flat, paint.Image{Image: img, Dest: dest, Tint: white, Slice: paint.NineSlice{Insets: all[float32](5), Scale: scale, Tile: i >= 3}})
			s.expect(0, func(p geom.Vec) rgba { return over(when(dest.Contains(p), green), premultiplied(magenta)) })
		}
	}
}

func TestPlaceholder(t *testing.T) {
	s, r := newStage(t, 40, 40), rect(3, 3, 30, 30)
	s.AddPlaceholder(flat, paint.Shape{Rect: r})
	s.expect(1, func(p geom.Vec) rgba {
		if (int(p.X-3)/8+int(p.Y-3)/8)%2 == 0 {
			return when(r.Contains(p), paint.Color{R: 1, B: 1, A: 1})
		}
		return when(r.Contains(p), paint.Color{R: 0.125, G: 0.125, B: 0.125, A: 1})
	})
}

func TestLiveImagesAndCustomBoxesAreDrawnEachFrame(t *testing.T) {
	s, live, now := newStage(t, 100, 40), ebiten.NewImage(8, 8), red
	s.renderer.options.Custom = func(dst *ebiten.Image, value any, r geom.Rect, m geom.Affine) {
		if value != "map" || r != rect(0, 0, 30, 30) || m != geom.Translation(vec(50, 5)) || dst.Bounds() != image.Rect(50, 5, 70, 35) {
			t.Errorf("got %v, %v and %v on %v", value, r, m, dst.Bounds())
		}
		dst.Fill(color.RGBA{R: uint8(now.R * 255), G: uint8(now.G * 255), A: 255})
	}
	s.AddImage(flat, paint.Image{Image: asset(live), Dest: rect(0, 0, 20, 20), Tint: white})
	s.BeginLayer(0.5)
	clip := s.AddClip(paint.NoClip, paint.Shape{Rect: rect(0, 0, 70, 40)}, geom.Identity())
	s.AddCustom(paint.Place{Transform: geom.Translation(vec(50, 5)), Clip: clip}, paint.Custom{Rect: rect(0, 0, 30, 30), Value: "map"})
	s.EndLayer()
	s.solid(flat, rect(0, 10, 100, 4), blue.Faded(0.5))
	for _, now = range []paint.Color{red, green, red} {
		live.Fill(color.RGBA{R: uint8(now.R * 255), G: uint8(now.G * 255), A: 255})
		s.expect(2, func(p geom.Vec) rgba {
			under := over(when(rect(0, 0, 20, 20).Contains(p), now), when(rect(50, 5, 20, 30).Contains(p), now.Faded(0.5)))
			return over(when(p.Y > 10 && p.Y < 14, blue.Faded(0.5)), under)
		})
	}
}

func TestTexturesGoWithTheLastListThatNamesThem(t *testing.T) {
	s, other := newStage(t, 20, 20), &paint.List{}
	img := paint.Image{Image: asset(pattern(300, 10)), Dest: rect(0, 0, 20, 20), Tint: white}
	held := func(want int) {
		t.Helper()
		if got := s.renderer.Stats().TextureBytes; got != want {
			t.Fatalf("textures take %d bytes, want %d", got, want)
		}
	}
	s.AddImage(flat, img)
	other.AddImage(flat, img)
	s.draw()
	s.renderer.Draw(s.dst, other)
	held(300 * 10 * 4)
	s.Reset()
	s.draw()
	held(300 * 10 * 4)
	s.renderer.Forget(other)
	held(0)
}

func TestFrameThatIsStoredCounterclockwise(t *testing.T) {
	upright, sheet := pattern(6, 4), pattern(16, 16)
	for i := range 6 * 4 {
		sheet.Set(3+i/6, 2+(5-i%6), upright.At(i%6, i/6))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, sheet); err != nil {
		t.Fatal(err)
	}
	atlas := []byte("s.png\na\nbounds:3,2,6,4\noffsets:1,1,10,8\nrotate:true")
	store := assets.NewStore(fstest.MapFS{"s.png": {Data: file.Bytes()}, "s.atlas": {Data: atlas}}, assets.Options{})
	defer store.Close()
	frame := store.Image("s.atlas#a")
	store.Wait()

	s := newStage(t, 20, 16)
	s.AddImage(flat, paint.Image{Image: frame, Dest: rect(0, 0, 20, 16), Tint: white, Nearest: true})
	s.expect(0, func(p geom.Vec) rgba { return fromBytes(upright.RGBAAt(int(p.X)/2-1, int(p.Y)/2-3)) })
}
