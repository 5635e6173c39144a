package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/display"
	"github.com/koromo-ui/koromo/internal/outdir"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/render"
)

// savePicture draws the UI over black, as an empty game would show it.
func savePicture(app *ecs.App, path string) error {
	if err := display.Check(); err != nil {
		return err
	}
	if size := ecs.Resource[scene.Scene](app.World()).ScreenSize(); max(size.X, size.Y) > maxScreenSide/2 || min(size.X, size.Y) < 1 {
		return fmt.Errorf("a picture has from 1 to %d pixels a side, not %v", maxScreenSide/2, size)
	}
	shot := &snapshot{renderer: render.New(app)}
	if err := ebiten.RunGameWithOptions(shot, &ebiten.RunGameOptions{InitUnfocused: true}); err != nil {
		return err
	}
	flat := image.NewRGBA(shot.picture.Rect)
	draw.Draw(flat, flat.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(flat, flat.Rect, shot.picture, image.Point{}, draw.Over)
	var data bytes.Buffer
	if err := png.Encode(&data, flat); err != nil {
		return err
	}
	return outdir.WriteFile(path, data.Bytes())
}

// snapshot is a game that lasts for one Update, since pixels can be read only while one runs.
type snapshot struct {
	renderer *render.Renderer
	picture  *image.RGBA
}

func (s *snapshot) Update() error {
	s.picture = s.renderer.Snapshot()
	return ebiten.Termination
}

func (*snapshot) Draw(*ebiten.Image) {}

func (*snapshot) Layout(int, int) (int, int) { return 1, 1 }
