package gpu

import (
	"bytes"
	"image"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/text"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func TestTheLastPictureStaysUntilTheNextIsReady(t *testing.T) {
	lib, large := text.NewLibrary(), asset(pattern(1000, 700))
	for name, fill := range map[string]func(*stage){
		"glyphs": func(s *stage) {
			for size := range 6 {
				s.text(flat, paragraph(lib, alphabet, float32(8+size)), paint.Glyphs{Scale: 1, Color: red, Origin: vec(0, float32(15*size))})
			}
		},
		"a large image": func(s *stage) { s.AddImage(flat, paint.Image{Image: large, Dest: rect(0, 0, 400, 100), Tint: white}) },
	} {
		t.Run(name, func(t *testing.T) {
			whole := newStage(t, 400, 100)
			fill(whole)
			want := whole.draw()

			s := newStage(t, 400, 100)
			s.renderer.Budget = time.Nanosecond
			s.solid(flat, rect(10, 10, 50, 50), green)
			old := s.draw()
			s.Reset()
			fill(s)
			held, got := 0, s.draw()
			for ; bytes.Equal(got.Pix, old.Pix) && held < maxHeldFrames; held++ {
				got = s.draw()
			}
			if held < 3 || held == maxHeldFrames || !bytes.Equal(got.Pix, want.Pix) {
				t.Errorf("after %d frames of the old picture, the new one is whole: %v", held, bytes.Equal(got.Pix, want.Pix))
			}
		})
	}
}

func TestEndlessNewGlyphsHoldThePictureOnlyOnce(t *testing.T) {
	s, lib := newStage(t, 400, 20), text.NewLibrary()
	s.renderer.Budget = time.Nanosecond
	painted := 0
	for frame := range maxHeldFrames + 20 {
		s.Reset()
		s.text(flat, paragraph(lib, alphabet, 8+float32(frame)/16), paint.Glyphs{Scale: 1, Color: red})
		s.draw()
		if s.renderer.canvases[&s.List].version == s.Version {
			painted++
		}
	}
	if painted != 20 {
		t.Errorf("%d frames were painted, want the last 20", painted)
	}
}

func icons(count int) (pictures []*assets.Image) {
	for range count {
		pictures = append(pictures, asset(pattern(maxAtlasImageSide, maxAtlasImageSide)))
	}
	return pictures
}

// scatter lists each picture once, small and a pixel further on in each frame.
func (s *stage) scatter(pictures []*assets.Image, frame int) {
	s.Reset()
	for i, picture := range pictures {
		at := image.Pt(i%12*24+frame, i/12*24)
		s.AddImage(flat, paint.Image{Image: picture, Dest: toRect(image.Rectangle{at, at.Add(image.Pt(20, 20))}), Tint: white})
	}
}

func TestIconsThatOutgrowTheAtlasAreUploadedOnce(t *testing.T) {
	s, pictures := newStage(t, 320, 320), icons(80)
	for frame := range 5 {
		s.scatter(pictures, frame)
		s.draw()
	}
	if generation := s.renderer.atlas.generation; generation != 1 {
		t.Errorf("the atlas was emptied %d times", generation-1)
	}
	s.scatter(nil, 0)
	s.draw()
	if left := s.renderer.textures.atlasPixels; left != 0 || s.renderer.Stats().TextureBytes != 0 {
		t.Errorf("%d pixels of the atlas and %d bytes are still counted", left, s.renderer.Stats().TextureBytes)
	}
}

func TestTheAtlasGrowsForGlyphsThatKeepFillingIt(t *testing.T) {
	s, lib := newStage(t, 100, 100), text.NewLibrary()
	var resets []uint64
	for frame := range 4 {
		s.Reset()
		for size := range 70 {
			s.text(flat, paragraph(lib, "M", float32(250+size)), paint.Glyphs{Scale: 1, Color: red, Origin: vec(float32(frame), -200)})
		}
		s.renderer.Draw(s.dst, &s.List)
		resets = append(resets, s.renderer.atlas.generation)
	}
	if resets[3] != resets[1] || s.renderer.atlas.side != maxAtlasSide {
		t.Errorf("the generations were %v, and the side is %d", resets, s.renderer.atlas.side)
	}
}
