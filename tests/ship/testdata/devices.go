package main

import (
	"fmt"
	"image"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"

	"example.com/game/ui"
)

func main() {
	menu := koromo.New(koromo.Options{Source: ui.Source()})
	reactbridge.Handle(menu, "fullScreen", func() { ebiten.SetFullscreen(true) })
	reactbridge.Handle(menu, "capture", func() { ebiten.SetCursorMode(ebiten.CursorModeCaptured) })
	menu.App().AddSystems(ecs.Update, func(*ecs.World) {
		in := menu.Input()
		for _, touch := range in.Touches {
			if touch.Pressed || touch.Released {
				fmt.Printf("game: a finger at %.0f,%.0f, held %v\n", touch.At.X, touch.At.Y, touch.Held)
			}
		}
		if in.Mouse[0].Pressed {
			fmt.Println("game: a shot")
		}
		if in.Pad["north"].Pressed {
			fmt.Println("game: north")
		}
		if in.Keys["KeyQ"].Pressed {
			menu.Quit()
		}
		if in.Keys["KeyP"].Pressed {
			panic("asked for")
		}
	})

	// Any stretching turns squares of one pixel grey.
	squares := image.NewGray(image.Rect(0, 0, 1024, 1024))
	for i := range squares.Pix {
		squares.Pix[i] = uint8(255 * ((i + i/1024) % 2))
	}
	board := ebiten.NewImageFromImage(squares)
	if err := menu.Run(func(screen *ebiten.Image) { screen.DrawImage(board, nil) }); err != nil {
		log.Fatal(err)
	}
}
