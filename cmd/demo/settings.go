package main

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/ui"
)

// settings has its numbers in per cent.
type settings struct {
	Name       string `json:"name"`
	Difficulty int    `json:"difficulty"`
	Speed      int    `json:"speed"`
	Shake      int    `json:"shake"`
	Zoom       int    `json:"zoom"`
	Bars       bool   `json:"bars"`
	Fullscreen bool   `json:"fullscreen"`
}

func defaultSettings() settings {
	return settings{Name: "Ebi", Difficulty: 100, Speed: 100, Shake: 60, Zoom: 100, Bars: true}
}

// menace multiplies the enemies' health and bite.
func (s *settings) menace() float64 { return float64(s.Difficulty) / 100 }

func (s *settings) zoom() float64 { return float64(s.Zoom) / 100 }

func (g *game) apply(s settings) {
	if s.Fullscreen != g.settings.Fullscreen {
		ebiten.SetFullscreen(s.Fullscreen)
	}
	g.settings = s
	g.ui.SetScaling(ui.Scaling{Design: image.Pt(designWidth, designHeight), Expand: true, Zoom: s.zoom()})
}
