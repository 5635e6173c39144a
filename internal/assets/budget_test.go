package assets

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"testing"
)

const thumbnailBytes = 4 * 64 * 64

// gallery has the pictures 0.png to 9.png, and a sheet of two frames on 0.png.
func gallery(t *testing.T, budget int) *Store {
	files := map[string][]byte{
		"s.json": []byte(`{"frames":{"a":{"frame":{"w":6,"h":6}},"b":{"frame":{"w":7,"h":7}}},"meta":{"image":"0.png"}}`),
	}
	for i := range 10 {
		files[fmt.Sprint(i, ".png")] = blankPNG(64, 64)
	}
	s := NewStore(folder(files), Options{MaxIdleBytes: budget})
	t.Cleanup(s.Close)
	return s
}

func showOnce(s *Store, name string) *Image {
	img := s.Hold(name)
	s.Wait()
	s.Release(img)
	s.Poll()
	return img
}

func TestTheLeastRecentlyShownImageIsFreed(t *testing.T) {
	t.Parallel()
	s := gallery(t, 5*thumbnailBytes/2)
	first, second := showOnce(s, "0.png"), showOnce(s, "1.png")
	showOnce(s, "0.png")
	third := showOnce(s, "2.png")
	if first.State() != Ready || third.State() != Ready || second.Frame().Texture != nil {
		t.Errorf("the states are %d, %d and %d, want only the second freed", first.State(), second.State(), third.State())
	}
	if again := showOnce(s, "1.png"); again.State() != Ready {
		t.Errorf("shown again, it has %v", again.Err())
	}
}

func TestAHeldFrameKeepsItsSheetPastAnyBudget(t *testing.T) {
	t.Parallel()
	s := gallery(t, 1)
	held := s.Hold("s.json#a")
	showOnce(s, "s.json#b")
	showOnce(s, "0.png")
	other := s.Hold("s.json#b")
	if held.State() != Ready || other.Frame().Texture != held.Frame().Texture {
		t.Errorf("the states are %d and %d, want both ready on one texture", held.State(), other.State())
	}
	s.Release(held)
	s.Release(other)
	s.Poll()
	if len(s.images)+len(s.files) != 0 {
		t.Errorf("%d images and %d files are left", len(s.images), len(s.files))
	}
}

func TestAskingInEachFrameSeesAnImageLargerThanTheBudgetLoad(t *testing.T) {
	t.Parallel()
	s := gallery(t, 1)
	s.Image("0.png")
	s.Wait()
	s.Poll()
	s.Poll()
	if s.Image("0.png").State() != Ready {
		t.Error("the image was freed before it was seen")
	}
}

func TestImagesMadeByCodeAreNeverFreed(t *testing.T) {
	t.Parallel()
	s := gallery(t, 1)
	s.SetImage("map", filled(8, 8, color.Black))
	s.SetImage("0.png", nil)
	showOnce(s, "map#xywh=0,0,2,2")
	if img := showOnce(s, "map"); img.State() != Ready {
		t.Error(img.Err())
	}
	wantFailure(t, showOnce(s, "0.png"), "is nil")
}

func TestAStoreWithNoBudgetKeepsEverything(t *testing.T) {
	t.Parallel()
	s := gallery(t, 0)
	for i := range 2 * maxIdleImages {
		s.Image(fmt.Sprint("../", i))
	}
	for range 2 * gracePolls {
		s.Poll()
	}
	if len(s.images) != 2*maxIdleImages {
		t.Errorf("%d images are left", len(s.images))
	}
}

func TestNothingIsLeftOnceEveryImageIsReleased(t *testing.T) {
	t.Parallel()
	names := []string{"0.png", "./0.png", "1.png", "1.png#xywh=0,0,2,2", "s.json#a", "s.json#b", "s.json#c", "lost.png", "../out", "map"}
	for seed := range uint64(50) {
		s, random := gallery(t, 1), rand.New(rand.NewPCG(seed, 1))
		var held []*Image
		for range 200 {
			switch name := names[random.IntN(len(names))]; random.IntN(7) {
			case 0:
				held = append(held, s.Hold(name))
			case 1, 2:
				if len(held) > 0 {
					s.Release(held[0])
					held = held[1:]
				}
			case 3:
				s.Reload(name)
			case 4:
				s.SetImage("map", filled(2, 2, color.Black))
			case 5:
				s.Poll()
			case 6:
				s.Wait()
				s.Poll()
				for _, img := range held {
					if img.State() == Loading {
						t.Fatalf("seed %d: %s was freed while it was held", seed, img.Path())
					}
				}
			}
		}
		for _, img := range held {
			s.Release(img)
		}
		s.SetImage("map", nil)
		s.Wait()
		s.Poll()
		if len(s.images) != 0 || len(s.files) != 0 || s.idle.bytes != 0 {
			t.Fatalf("seed %d: %d images, %d files and %d bytes are left", seed, len(s.images), len(s.files), s.idle.bytes)
		}
	}
}
