package main

import (
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/vector"
)

const ground = height - 12

// The letters stand for the colours of paint.
const (
	applePixels  = "...g. .rkr. rwrrr rrrrr .rrr."
	playerPixels = "yyyyyyyyyyy .ykykykyky. .syyyyyyys. .s.sssss.s. .s.sksks.s. .bbsssssbb. ..bbbbbbb.. ...bbbbb... ...bb.bb... ...kk.kk..."
)

func paint(letter rune) color.RGBA {
	return map[rune]color.RGBA{
		'r': {224, 60, 60, 255}, 'g': {70, 160, 70, 255}, 'k': {70, 45, 40, 255}, 'w': {255, 235, 225, 255},
		'y': {215, 160, 80, 255}, 's': {255, 205, 165, 255}, 'b': {60, 90, 190, 255},
	}[letter]
}

func (g *game) Draw(screen *ebiten.Image) {
	fill := func(x, y, w, h float64, c color.Color) {
		vector.FillRect(screen, float32(math.Floor(x)), float32(math.Floor(y)), float32(w), float32(h), c, false)
	}
	// stamp puts the middle of a picture's foot at a point.
	stamp := func(pixels string, x, y float64) {
		rows := strings.Fields(pixels)
		for dy, row := range rows {
			for dx, letter := range row {
				fill(x+float64(dx-len(row)/2), y+float64(dy-len(rows)), 1, 1, paint(letter))
			}
		}
	}
	screen.Fill(color.RGBA{150, 210, 240, 255})
	for x := 0.0; x < width; x++ {
		fill(x, 56+7*math.Sin(x/17)+3*math.Sin(x/7), 1, height, color.RGBA{125, 190, 170, 255})
	}
	fill(0, ground, width, height, color.RGBA{130, 90, 60, 255})
	fill(0, ground, width, 3, paint('g'))
	for _, a := range g.apples {
		stamp(applePixels, a.x, a.y)
	}
	for x := 0.0; x < width; x++ {
		fill(x, 0, 1, 7+3*math.Abs(math.Sin(x/5))+2*math.Sin(x/13), color.RGBA{45, 115, 70, 255})
	}
	stamp(playerPixels, g.player.x, ground)
}
