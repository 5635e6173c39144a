package koromo_test

import (
	"image"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

type Game struct {
	menu  *koromo.UI
	score int
}

func (g *Game) restart() { g.score = 0 }

func (g *Game) drawWorld(*ebiten.Image) {}

// This opens a window, so it is compiled and not run.
func ExampleNew() {
	g := new(Game)
	menu := koromo.New(koromo.Options{Source: dev.Source("ui/main.tsx")})
	reactbridge.Live(menu, "score", &g.score)
	reactbridge.Handle(menu, "restart", g.restart)
	g.menu = menu
	if err := ebiten.RunGame(g); err != nil {
		log.Fatal(err)
	}
}

func (g *Game) Update() error {
	g.menu.Update()
	if g.menu.Input().Keys["Space"].Pressed {
		g.score++
	}
	return nil
}

func (g *Game) Draw(screen *ebiten.Image) {
	g.drawWorld(screen)
	g.menu.Draw(screen)
}

func (g *Game) Layout(width, height int) (int, int) { return g.menu.Layout(width, height) }

func (g *Game) LayoutF(width, height float64) (float64, float64) {
	return g.menu.ExactLayout(width, height)
}

func ExamplePlugin() {
	move, drawWorld := func(*ecs.World) {}, func(*ebiten.Image) {}

	app := ecs.NewApp().AddPlugins(koromo.Plugin{Source: dev.Source("ui/main.tsx")})
	app.AddSystems(ecs.Update, move)
	err := koromo.From(app.World()).Run(drawWorld)
	if err != nil {
		log.Fatal(err)
	}
}

func ExampleOptions() {
	menu := koromo.New(koromo.Options{
		Source: dev.Source("ui/main.tsx"),
		Fonts: []ui.Font{
			{Family: "Body", Path: "fonts/body.ttf", Default: true},
			{Family: "Body", Path: "fonts/body-bold.ttf"},
			{Path: "fonts/NotoSansJP.otf", Fallback: true},
			{Path: "fonts/NotoColorEmoji.ttf", Fallback: true},
		},
		OnDiagnostic: func(d ui.Diagnostic) { log.Print(d, "\n", d.Stack) },
	})
	menu.SetScaling(ui.Scaling{Design: image.Pt(320, 180), Whole: true})
}
