// Package koromo puts a React UI in an Ebitengine game.
//
// An existing game makes one [UI], and calls its Update and Draw from its own:
//
//	menu := koromo.New(koromo.Options{Source: dev.Source("ui/main.tsx")})
//
//	func (g *Game) Update() error             { g.menu.Update(); ... }
//	func (g *Game) Draw(screen *ebiten.Image) { ...; g.menu.Draw(screen) }
//
// A game on koromo's ECS adds a [Plugin] to its app, and calls [UI.Run].
//
// Package reactbridge publishes the game's state and functions to the UI, and package uitest tests it with no display.
package koromo
