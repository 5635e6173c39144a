package render

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

func TestARootThatEmptiesFreesItsTextures(t *testing.T) {
	app := ecs.NewApp()
	defer app.Close()
	scene.New(app, scene.Options{})
	r, root, dst := New(app), new(tree.Root), ebiten.NewImage(8, 8)
	root.List().AddBox(paint.Place{Transform: geom.Identity()}, paint.Box{Shape: paint.Shape{Rect: geom.Rect{W: 4, H: 4}}, Fill: paint.White()})
	r.draw(dst, root, 0)
	drawn := r.gpu.Stats().CanvasBytes
	root.List().Reset()
	r.draw(dst, root, 0)
	if left := r.gpu.Stats().CanvasBytes; drawn == 0 || left != 0 {
		t.Errorf("the root took %d bytes, and takes %d once it is empty", drawn, left)
	}
}
