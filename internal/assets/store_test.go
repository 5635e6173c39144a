package assets

import (
	"image"
	"image/color"
	"io/fs"
	"slices"
	"testing"
)

// gatedFS opens a file only once its gate is closed.
type gatedFS struct {
	fs.FS
	gate chan struct{}
}

func (g gatedFS) Open(name string) (fs.File, error) {
	<-g.gate
	return g.FS.Open(name)
}

func TestLoadingNeverBlocksAndIsReportedOnce(t *testing.T) {
	fsys := gatedFS{folder(map[string][]byte{"a.png": blankPNG(2, 2)}), make(chan struct{})}
	s := NewStore(fsys, Options{})
	defer s.Close()
	img := s.Image("a.png")
	if len(s.Poll().Images) != 0 || img.State() != Loading || s.Image("a.png") != img {
		t.Errorf("before the file is read, the state is %d", img.State())
	}
	close(fsys.gate)
	s.Wait()
	if got := s.Poll().Images; !slices.Equal(got, []*Image{img}) || img.State() != Ready {
		t.Errorf("Poll gave %v, and the image has %v", got, img.Err())
	}
	if n := testing.AllocsPerRun(10, func() {
		if len(s.Poll().Images) != 0 {
			t.Error("the image was reported again")
		}
	}); n != 0 {
		t.Errorf("an idle Poll allocates %v times", n)
	}
}

func TestReloadReachesEveryHandleOfAFile(t *testing.T) {
	fsys := folder(map[string][]byte{
		"a.png": blankPNG(4, 4), "s.json": []byte(`{"frames":{"f":{"frame":{"w":6,"h":6}}},"meta":{"image":"a.png"}}`),
	})
	s := NewStore(fsys, Options{})
	defer s.Close()
	whole, frame := load(s, "a.png"), load(s, "s.json#f")
	wantFailure(t, frame, "outside the 4x4 image")
	s.Poll()
	fsys["a.png"].Data = blankPNG(8, 8)
	if !s.Reload(`.\a.png`) || s.Reload("other.png") || whole.Size() != image.Pt(4, 4) {
		t.Errorf("during the reload the size is %v", whole.Size())
	}
	s.Wait()
	if len(s.Poll().Images) != 2 || whole.Size() != image.Pt(8, 8) || frame.Size() != image.Pt(6, 6) {
		t.Errorf("after the reload: %v and %v", whole.Size(), frame.Err())
	}
}

func TestSetImageBeatsTheFile(t *testing.T) {
	s := open(t, map[string][]byte{"a.png": blankPNG(4, 4)})
	img, region := s.Image("a.png"), s.Image("a.png#xywh=1,2,3,4")
	s.SetImage("a.png", filled(20, 20, color.Black).SubImage(image.Rect(10, 10, 20, 20)))
	s.Wait()
	if img.Size() != image.Pt(10, 10) || region.Frame().Region != image.Rect(11, 12, 14, 16) || s.Reload("a.png") {
		t.Errorf("got %v and %v", img.Size(), region.Frame().Region)
	}
	s.SetImage("a.png", nil)
	wantFailure(t, region, "is nil")
}

func TestBadRegions(t *testing.T) {
	s := open(t, map[string][]byte{"a.png": blankPNG(4, 4)})
	for _, region := range []string{"", "0,0,4", "0,0,0,4", "-1,0,2,2", "0,0,1.5,2", "0,0,1,1,x", "0,0,99999999999,1"} {
		wantFailure(t, load(s, "a.png#xywh="+region), "four whole numbers")
	}
	wantFailure(t, load(s, "a.png#xywh=2, 2, 3, 1"), "outside the 4x4 image")
}

func TestAClosedStoreFailsNewLoads(t *testing.T) {
	s := open(t, map[string][]byte{"a.png": blankPNG(4, 4)})
	s.Close()
	wantFailure(t, load(s, "a.png"), "closed")
}
