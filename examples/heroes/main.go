// Heroes is a screen for the couch: two players choose heroes at once and name them by pad, and it all is spoken.
//
//	go run ./examples/heroes                      speaks through espeak-ng
//	go run ./cmd/koromo serve ./examples/heroes   speaks through the browser
package main

//go:generate go run ../../cmd/koromo build

import (
	"context"
	"log"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/reactbridge"
)

// Member is one player's choice.
type Member struct {
	Player int    `json:"player"`
	Hero   string `json:"hero"`
	Name   string `json:"name"`
}

// party is the members who are ready, by player.
type party map[int]Member

func newParty(host reactbridge.Host) party {
	p := party{}
	reactbridge.Store(host, "party", &p)
	reactbridge.Handle(host, "join", func(m Member) { p[m.Player] = m })
	reactbridge.Handle(host, "leave", func(player int) { delete(p, player) })
	return p
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	ctx, hush := context.WithCancel(context.Background())
	defer hush()
	menu := koromo.New(koromo.Options{Source: source(), OnNarration: newVoice(ctx, speak).say})
	newParty(menu)
	ebiten.SetWindowTitle("Heroes")
	ebiten.SetWindowSize(1280, 720)
	return menu.Run(nil)
}
