package main

import (
	"testing"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/uitest"
)

// player is the demo under test.
type player struct {
	*uitest.UI
	t    *testing.T
	game *game
}

func newPlayer(t *testing.T) player {
	g := newGame(koromo.Options{Source: uitest.Bundle(t, "ui/main.tsx")})
	return player{uitest.Drive(t, g.ui, nil), t, g}
}

func TestTheGeneratedTypesAreFresh(t *testing.T) { newPlayer(t).CheckTypes("ui/game.gen.ts") }
