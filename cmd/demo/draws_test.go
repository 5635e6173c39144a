package main

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/gpu"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge"
)

// TestEveryScreenTakesFewDraws paints each screen from nothing. Counting needs no display. make bench reads its log.
func TestEveryScreenTakesFewDraws(t *testing.T) {
	p := newPlayer(t)
	list := ecs.Resource[scene.Scene](p.game.world).Root(reactbridge.MainRoot).List()
	renderer := gpu.New(gpu.Options{Custom: func(*ebiten.Image, any, geom.Rect, geom.Affine) {}})
	defer renderer.Close()
	screen, most := ebiten.NewImage(designWidth, designHeight), 0
	playMenus(p, "A", func(a action) {
		p.Pad(a.pad)
		p.Ticks(2)
		renderer.Forget(list)
		renderer.Draw(screen, list)
		most = max(most, renderer.Stats().DrawCalls)
	})
	if t.Logf("the busiest screen takes %d draws", most); most < 2 || most > 32 {
		t.Fail()
	}
}
