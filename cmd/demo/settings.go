package main

import (
	"encoding/json"
	"fmt"
	"image"
	"runtime"

	"github.com/koromo-ui/koromo/ui"
)

// settings has its numbers in per cent.
type settings struct {
	Name       string `json:"name"`
	Difficulty int    `json:"difficulty"`
	Speed      int    `json:"speed"`
	Shake      int    `json:"shake"`
	Volume     int    `json:"volume"`
	Zoom       int    `json:"zoom"`
	Bars       bool   `json:"bars"`
}

func defaultSettings() settings {
	return settings{Name: "Ebi", Difficulty: 100, Speed: 100, Shake: 60, Volume: 60, Zoom: 100, Bars: true}
}

// menace multiplies the enemies' health and bite.
func (s *settings) menace() float64 { return float64(s.Difficulty) / 100 }

func (s *settings) zoom() float64 { return float64(s.Zoom) / 100 }

// clamped keeps each number within what the menu offers, since a player may have edited the saved file.
func (s settings) clamped() settings {
	s.Difficulty = min(max(s.Difficulty, 60), 160)
	s.Speed = min(max(s.Speed, 50), 150)
	s.Shake = min(max(s.Shake, 0), 100)
	s.Volume = min(max(s.Volume, 0), 100)
	s.Zoom = min(max(s.Zoom, 80), 120)
	return s
}

func (g *game) apply(s settings) {
	g.settings = s.clamped()
	// The UI grows with a large window. On a phone it keeps its size, and lays itself out for less room.
	g.ui.SetScaling(ui.Scaling{Design: image.Pt(designWidth, designHeight), Expand: true, MinScale: 1, Zoom: g.settings.zoom()})
}

// save is what outlives the program. ui/save.ts keeps it in localStorage.
type save struct {
	Settings   settings `json:"settings"`
	Fullscreen bool     `json:"fullscreen"`
	Best       int      `json:"best"`
}

func (g *game) save() save { return save{g.settings, g.platform.isFullscreen(), g.best} }

// restore takes a save as JSON. What that lacks stays as it is.
func (g *game) restore(text string) error {
	saved := g.save()
	if err := json.Unmarshal([]byte(text), &saved); err != nil {
		return fmt.Errorf("the saved settings cannot be read: %w", err)
	}
	g.apply(saved.Settings)
	g.best = max(g.best, saved.Best)
	// A browser allows full screen only after a click.
	if runtime.GOOS != "js" {
		g.platform.setFullscreen(saved.Fullscreen)
	}
	return nil
}
