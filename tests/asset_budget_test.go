package tests

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"runtime"
	"sync"
	"testing"
	"testing/fstest"
	"weak"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// thumbnails has the pictures 0.png and up, and counts how often each is read.
type thumbnails struct {
	fstest.MapFS
	mu    sync.Mutex
	reads map[string]int
}

func newThumbnails(t *testing.T, count int) *thumbnails {
	const side = 64
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, side, side))))
	folder := &thumbnails{MapFS: fstest.MapFS{}, reads: map[string]int{}}
	for i := range count {
		folder.MapFS[fmt.Sprint(i, ".png")] = &fstest.MapFile{Data: data.Bytes()}
	}
	return folder
}

func (f *thumbnails) Open(name string) (fs.File, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.reads[name]++
	return f.MapFS.Open(name)
}

func (s screen) shownTextures() (textures []weak.Pointer[assets.Texture]) {
	for _, shown := range s.scene().Root("main").List().Images {
		textures = append(textures, weak.Make(shown.Image.Frame().Texture))
	}
	return textures
}

func inMemory(textures []weak.Pointer[assets.Texture]) (count int) {
	runtime.GC()
	for _, texture := range textures {
		if texture.Value() != nil {
			count++
		}
	}
	return count
}

func TestThumbnailsShownInTurnStayWithinTheBudget(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Assets: newThumbnails(t, 10), Limits: ui.Limits{AssetBytes: 7 * (4 * 64 * 64) / 2}})
	s.push(create(1, "bevy-image", `{}`), attach(0, 1))
	var seen []weak.Pointer[assets.Texture]
	for i := range 20 {
		s.push(update(1, fmt.Sprintf(`{"src":"%d.png"}`, i%10)))
		seen = append(seen, s.shownTextures()...)
	}
	equal(t, "the pictures shown", len(seen), 20)
	equal(t, "the pictures in memory", inMemory(seen), 1+3)
}

func TestImagesOnShowOutlastTheBudgetAndTheRestAreFreed(t *testing.T) {
	t.Parallel()
	hide := map[string]brrp.Op{
		"removed":   {Code: brrp.RemoveChild, Parent: 0, ID: 1},
		"destroyed": {Code: brrp.DestroyNode, ID: 1},
		"hidden":    update(1, `{"style":{"display":"none"}}`),
	}
	for name, op := range hide {
		t.Run(name, func(t *testing.T) {
			folder := newThumbnails(t, 2)
			s := start(t, reactbridge.Options{Assets: folder, Limits: ui.Limits{AssetBytes: 1}})
			s.push(create(1, "bevy-node", `{"style":{"backgroundImage":"url(0.png)"}}`), attach(0, 1),
				create(2, "bevy-image", `{"src":"1.png","style":{"backgroundImage":"url(1.png)"}}`), attach(1, 2))
			for range 30 {
				s.Settle()
				equal(t, "the pictures shown", len(s.shownTextures()), 3)
			}
			equal(t, "the reads", folder.reads, map[string]int{"0.png": 1, "1.png": 1})
			seen := s.shownTextures()
			s.push(op)
			equal(t, "the pictures in memory", inMemory(seen), 0)
		})
	}
}
