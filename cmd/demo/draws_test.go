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
	tour(p, p.click, func(targets ...string) {
		renderer.Forget(list)
		renderer.Draw(screen, list)
		t.Log(renderer.Stats().DrawCalls, "draws for", targets)
		most = max(most, renderer.Stats().DrawCalls)
	})
	t.Logf("the busiest screen takes %d draws", most)
	if most < 2 || most > 40 {
		t.Fail()
	}
}
