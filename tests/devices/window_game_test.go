package devices

import (
	"bufio"
	"fmt"
	"image"
	"image/color"
	"log"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

// windowVariable makes the test's binary a game in a real window, for what a guest has no way to be given.
const windowVariable = "KOROMO_WINDOW"

// remote takes commands from standard input, and answers each some frames later.
type remote struct {
	menu     *koromo.UI
	commands chan string
	// wait counts the frames until the answer, of those that follow a new tick.
	wait            int
	lastTick        int64
	paused, keeping bool
}

func playInWindow(kind, bundle string) {
	menu, err := newUI(bundle)
	if err != nil {
		log.Fatal(err)
	}
	r := &remote{menu: menu, commands: make(chan string)}
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			r.commands <- lines.Text()
		}
		os.Exit(0)
	}()
	menu.App().AddSystems(ecs.Update, func(*ecs.World) { r.reportInput() })
	ebiten.SetWindowTitle("form")
	ebiten.SetWindowSize(400, 300)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if kind == "small screen" {
		ebiten.SetScreenClearedEveryFrame(false)
		err = ebiten.RunGame(smallScreen{r})
	} else {
		board := checkerboard()
		err = menu.Run(func(screen *ebiten.Image) {
			screen.DrawImage(board, nil)
			r.frame()
		})
	}
	log.Fatal(err)
}

// checkerboard has squares of one pixel, which any stretching turns grey.
func checkerboard() *ebiten.Image {
	board := image.NewGray(image.Rect(0, 0, 800, 600))
	for i := range board.Pix {
		board.Pix[i] = uint8(255 * ((i + i/800) % 2))
	}
	return ebiten.NewImageFromImage(board)
}

func (r *remote) reportInput() {
	in := r.menu.Input()
	if in.Mouse[ui.MouseLeft].Pressed {
		fmt.Println("game: a shot")
	}
	if in.Wheel.Y != 0 {
		fmt.Println("game: the wheel")
	}
}

func (r *remote) frame() {
	if r.lastTick == ebiten.Tick() {
		return
	}
	r.lastTick = ebiten.Tick()
	if r.wait > 0 {
		r.menu.Settle()
		r.wait--
		if r.wait == 0 {
			fmt.Println("answered")
		}
		return
	}
	select {
	case command := <-r.commands:
		r.obey(command)
		r.wait = 12
	default:
	}
}

func (r *remote) obey(command string) {
	modes := map[string]ebiten.CursorModeType{
		"visible": ebiten.CursorModeVisible, "hidden": ebiten.CursorModeHidden, "captured": ebiten.CursorModeCaptured,
	}
	if mode, known := modes[command]; known {
		ebiten.SetCursorMode(mode)
	}
	switch command {
	case "crosshair":
		ebiten.SetCursorShape(ebiten.CursorShapeCrosshair)
	case "report":
		for name, mode := range modes {
			if mode == ebiten.CursorMode() {
				fmt.Printf("%s, crosshair %v, over the UI %v\n", name, ebiten.CursorShape() == ebiten.CursorShapeCrosshair, r.menu.Input().OverUI)
			}
		}
	case "pause":
		r.paused = true
	case "keep drawing":
		r.keeping = true
	}
}

// smallScreen is a game that draws its UI by DrawFinalScreen, and nothing while it is paused.
type smallScreen struct{ *remote }

func (g smallScreen) Update() error {
	g.menu.Update()
	return nil
}

func (g smallScreen) Draw(screen *ebiten.Image) {
	if !g.paused {
		screen.Fill(color.RGBA{0, 128, 0, 255})
	}
	if g.keeping {
		g.menu.KeepDrawing(screen)
	}
	g.frame()
}

func (g smallScreen) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, geoM ebiten.GeoM) {
	g.menu.DrawFinalScreen(screen, offscreen, geoM)
}

func (smallScreen) Layout(int, int) (int, int) { return 40, 30 }
