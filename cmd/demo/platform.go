package main

import "github.com/hajimehoshi/ebiten/v2"

// platform is the window and the speaker.
type platform interface {
	isFullscreen() bool
	setFullscreen(on bool)
	// play starts one of the tunes, at a volume from 0 to 1.
	play(sound string, volume float64)
}

// realPlatform is that of a desktop or a browser.
type realPlatform struct{ speaker }

func (*realPlatform) isFullscreen() bool    { return ebiten.IsFullscreen() }
func (*realPlatform) setFullscreen(on bool) { ebiten.SetFullscreen(on) }

// noPlatform is for a game with no display. It only remembers what it was asked for.
type noPlatform struct {
	fullscreen bool
	played     []string
}

func (p *noPlatform) isFullscreen() bool           { return p.fullscreen }
func (p *noPlatform) setFullscreen(on bool)        { p.fullscreen = on }
func (p *noPlatform) play(sound string, _ float64) { p.played = append(p.played, sound) }
