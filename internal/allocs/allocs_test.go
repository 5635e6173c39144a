package allocs_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/allocs"
)

func TestObjectsAreCountedForTheirMaker(t *testing.T) {
	kept := make([]any, 7)
	if got := allocs.In(func() {}); got != (allocs.Count{}) {
		t.Errorf("no work made %+v", got)
	}
	got := allocs.In(func() {
		for i := range kept {
			kept[i] = new([64]byte)
		}
	})
	if got != (allocs.Count{Own: 7}) {
		t.Errorf("seven arrays made %+v", got)
	}
	if got := allocs.In(func() { kept[0] = ebiten.NewImage(4, 4) }); got.Own != 0 || got.Ebitengine == 0 {
		t.Errorf("an image made %+v", got)
	}
}
