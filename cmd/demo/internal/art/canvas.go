// Package art draws the demo's pictures from distance functions. It needs no display.
package art

import (
	"image"
	"image/color"
)

// paint is 0xRRGGBBAA.
type paint uint32

const (
	ink   paint = 0x071526ff
	white paint = 0xffffffff
)

func (p paint) channel(i int) float64 { return float64(p>>(24-8*i)&0xff) / 255 }

func (p paint) mix(other paint, t float64) (mixed paint) {
	for i := range 4 {
		mixed = mixed<<8 | paint(255*(p.channel(i)+t*(other.channel(i)-p.channel(i)))+0.5)
	}
	return mixed
}

// canvas is a square picture, on which x and y run from -50 to 50.
type canvas struct{ *image.RGBA }

func picture(pixels int, draw func(canvas)) image.Image {
	c := canvas{image.NewRGBA(image.Rect(0, 0, pixels, pixels))}
	draw(c)
	return c.RGBA
}

func (c canvas) pixel() float64 { return 100 / float64(c.Rect.Dx()) }

// shade lays a colour over each pixel that is within reach of a shape.
func (c canvas) shade(s shape, reach float64, colour func(x, y, distance float64) (p paint, cover float64)) {
	pixel := c.pixel()
	for row := range c.Rect.Dy() {
		for column := 0; column < c.Rect.Dx(); column++ {
			x, y := (float64(column)+0.5)*pixel-50, (float64(row)+0.5)*pixel-50
			distance := s(x, y)
			if distance > reach {
				// Only half of the way is skipped, since a bumpy shape overstates its distance.
				column += int((distance - reach) / pixel / 2)
				continue
			}
			p, cover := colour(x, y, distance)
			alpha, under := p.channel(3)*cover, c.RGBAAt(column, row)
			over := func(top float64, bottom uint8) uint8 { return uint8(255*top*alpha + float64(bottom)*(1-alpha) + 0.5) }
			c.SetRGBA(column, row, color.RGBA{
				over(p.channel(0), under.R), over(p.channel(1), under.G), over(p.channel(2), under.B), over(1, under.A),
			})
		}
	}
}

func (c canvas) cover(distance float64) float64 { return clamp(0.5 - distance/c.pixel()) }

func (c canvas) fill(s shape, p paint) {
	c.shade(s, c.pixel(), func(_, _, distance float64) (paint, float64) { return p, c.cover(distance) })
}

// glow fills a shape, and fades away over some distance around it.
func (c canvas) glow(s shape, reach float64, p paint) {
	c.shade(s, reach, func(_, _, distance float64) (paint, float64) {
		left := 1 - clamp(distance/reach)
		return p, left * left
	})
}

// lit fills a shape as if light came from the top left.
func (c canvas) lit(s shape, light, dark paint) {
	c.shade(s, c.pixel(), func(x, y, distance float64) (paint, float64) {
		shadow := 0.45*clamp(0.5+y/70) + 0.55*clamp(0.5+s(x+2.5, y+5)/2)
		rim := clamp(0.5 + s(x-1, y-2)/1.5)
		return light.mix(dark, shadow).mix(white, 0.35*rim), c.cover(distance)
	})
}

// solid is lit, with a line of ink around.
func (c canvas) solid(s shape, light, dark paint) {
	c.fill(s.grown(2.4), ink)
	c.lit(s, light, dark)
}

func (c canvas) eye(x, y, radius float64) {
	c.fill(oval(x, y, radius*0.85, radius), ink)
	c.fill(disc(x+radius*0.25, y-radius*0.35, radius*0.36), white)
}
