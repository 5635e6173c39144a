// Multiplayer starts a server, four bots and a window, which all talk over loopback: go run ./examples/multiplayer
package main

import (
	"context"
	"encoding/hex"
	"image/color"
	"log"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/ui"
)

const myName = "You"

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	h, err := startHost(ctx, 2*time.Second, func(err error) { log.Fatal(err) })
	if err != nil {
		return err
	}
	for _, name := range []string{"Ebi", "Ika", "Nasu", "Kabocha"} {
		if err := startBot(ctx, h, name); err != nil {
			return err
		}
	}
	screen := koromo.New(koromo.Options{Source: dev.Source("examples/multiplayer/ui/main.tsx")})
	g, err := newGame(screen.Bridge, h)
	if err != nil {
		return err
	}
	ebiten.SetWindowTitle("koromo: multiplayer")
	ebiten.SetWindowSize(width, height)
	return screen.Run(g.draw)
}

// game is the window's side: a seat, its UI and its picture.
type game struct {
	*seat
	// scale is the screen's pixels in one unit of the arena.
	scale float32
}

func newGame(screen *reactbridge.Bridge, h *host) (*game, error) {
	s, err := sit(screen.App(), h, myName, func(*seat) Input { return steer(screen.Input()) })
	if err != nil {
		return nil, err
	}
	g := &game{seat: s, scale: 1}
	reactbridge.Resource[client.Status](screen, "connection")
	reactbridge.Query[Player](screen, "players")
	reactbridge.Store(screen, "me", &s.me)
	reactbridge.Handle(screen, "restartServer", h.restart)
	reactbridge.Handle(screen, "send", func(in Input) (uint64, error) { return s.Send(in) })
	screen.SetCamera(ui.Camera{Locate: func(id uint64) (ui.WorldPoint, bool) {
		if at := ecs.Get[position](s.world, ecs.EntityFromBits(id)); at != nil {
			return ui.WorldPoint{X: float64(at.X * g.scale), Y: float64(at.Y * g.scale)}, true
		}
		return ui.WorldPoint{}, false
	}})
	return g, nil
}

func steer(input *ui.Input) Input {
	held := func(key string) float32 {
		if input.Keys[key].Held {
			return 1
		}
		return 0
	}
	return Input{X: held("KeyD") - held("KeyA"), Y: held("KeyS") - held("KeyW")}
}

func (g *game) draw(screen *ebiten.Image) {
	g.scale = float32(screen.Bounds().Dx()) / width
	disc := func(at position, size float32, fill color.Color) {
		vector.FillCircle(screen, at.X*g.scale, at.Y*g.scale, size*g.scale, fill, true)
	}
	screen.Fill(color.RGBA{16, 20, 32, 255})
	if at := ecs.Get[position](g.world, g.me); at != nil {
		disc(*at, sight, color.RGBA{27, 35, 56, 255})
	}
	for _, at := range g.coins.All() {
		disc(*at, 8, color.RGBA{196, 140, 30, 255})
		disc(*at, 6, color.RGBA{255, 210, 80, 255})
	}
	for _, row := range g.players.All() {
		p, at := row.Get()
		fill := color.RGBA{255, 255, 255, 255}
		if rgb, _ := hex.DecodeString(strings.TrimPrefix(p.Color, "#")); len(rgb) == 3 {
			fill = color.RGBA{rgb[0], rgb[1], rgb[2], 255}
		}
		disc(*at, radius, fill)
		for _, side := range []float32{-5, 5} {
			disc(position{X: at.X + side, Y: at.Y - 2}, 2.5, color.RGBA{16, 20, 32, 255})
		}
	}
}
