package art

import (
	"image"
	"math"
)

// Frames is how many pictures a creature's stroke has.
const Frames = 4

// swing goes from -1 to 1 and back over a stroke.
func swing(frame int, lag float64) float64 { return math.Sin(2*math.Pi*float64(frame)/Frames - lag) }

// Shrimp is the hero, in its coat of batter. It faces right.
func Shrimp(pixels, frame int) image.Image {
	return picture(pixels, func(c canvas) {
		wag := swing(frame, 0)
		fin := func(turns float64) shape { return limb(0, 0, 3, 0, -15, 6).turned(turns+wag*0.03).moved(-27, -13) }
		c.solid(fin(-0.17), 0xff7a59ff, 0xd62f3aff)
		c.solid(fin(0.03), 0xff7a59ff, 0xd62f3aff)
		c.solid(fin(-0.07), 0xff8f66ff, 0xe03c3cff)
		feelers := union(curve(20, -10, 1.2, 20, -36, 4+2*wag, -38, 0.6), curve(27, -10, 1.2, 34, -34, 44, -30+2*wag, 0.6))
		c.fill(feelers.grown(1.6), ink)
		c.fill(feelers, 0xff8f66ff)
		body := curve(-26, -9, 7, -20, 26, 20, 7, 22).bumpy(1.2, 9)
		c.solid(body, 0xffe48aff, 0xe08a24ff)
		for _, crumb := range [][2]float64{{-21, 3}, {-12, 15}, {-6, 4}, {1, 19}, {5, -3}, {13, -8}} {
			c.fill(oval(crumb[0], crumb[1]+1.2, 2.6, 1.7), 0xd9862699)
			c.fill(oval(crumb[0], crumb[1], 2.3, 1.4), 0xfff3c2ff)
		}
		c.fill(union(oval(11, 12, 4, 2.5), oval(36, 11, 3, 2.3)), 0xff6f5999)
		c.eye(16, 4, 4.8)
		c.eye(32, 3, 4.5)
		c.fill(curve(21.5, 11, 0.9, 24.5, 15, 27.5, 10.5, 0.9), ink)
	})
}

// Jelly is the common enemy.
func Jelly(pixels, frame int) image.Image {
	return picture(pixels, func(c canvas) {
		pulse := swing(frame, 0)
		c.glow(disc(0, -8, 14), 28, 0xd66bff70)
		for i := range 4 {
			x, sway := float64(i)*11-16.5, 6*swing(frame, float64(i)*1.3)
			arm := curve(x, 4, 3.4, x+sway, 22, x*1.1-sway, 36+float64(i%2)*4, 1.4)
			c.fill(arm.grown(1.8), ink)
			c.fill(arm, 0xd9a1ffff)
		}
		hem := repeat(5, func(i int) shape { return disc(float64(i-2)*(10.6+pulse*0.7), 5, 6) })
		c.solid(union(oval(0, 1, 28+2*pulse, 33-2*pulse).without(below(5)), hem), 0xf7a8ffff, 0x8c4be0ff)
		c.fill(oval(0, 0, 7, 3.5).turned(-0.1).moved(-10, -20), 0xffffffb0)
		c.eye(-6, -4, 4.4)
		c.eye(13, -4, 4.4)
		c.fill(union(limb(-12, -12, 1.2, -2, -8.5, 1.2), limb(19, -12, 1.2, 9, -8.5, 1.2)), ink)
	})
}

// Snapper is the quick one. It faces right.
func Snapper(pixels, frame int) image.Image {
	return picture(pixels, func(c canvas) {
		wag := swing(frame, 0)
		c.solid(polygon(-18, 0, -40+3*wag, -17, -33+2*wag, 0, -40+3*wag, 17).grown(2), 0x7df0c8ff, 0x1c9c96ff)
		c.solid(polygon(-10, -14, -12, -31, 14, -18).grown(2), 0x7df0c8ff, 0x1c9c96ff)
		body := oval(8, 1, 32, 22)
		c.solid(body, 0xb6ffd9ff, 0x20b5a0ff)
		c.fill(union(disc(14, 1, 22).outline(3), disc(14, 1, 31).outline(3)).within(body.grown(-2)).within(disc(-22, 0, 22)), 0x0e7c8266)
		c.fill(polygon(44, 3-wag, 19, 8, 38, 16+wag).within(body.grown(1)), ink)
		c.fill(union(polygon(26, 6, 29, 12, 31, 5), polygon(32, 5, 35, 11, 38, 4)), white)
		c.fill(disc(20, -7, 7), white)
		c.eye(22, -6, 4.4)
		c.fill(limb(12, -15, 1.5, 28, -10, 1.5), ink)
	})
}

// Crab is the slow, tough one.
func Crab(pixels, frame int) image.Image {
	return picture(pixels, func(c canvas) {
		snap := swing(frame, 0)
		legs := repeat(3, func(i int) shape {
			n, step := float64(i), 2.5*swing(frame, float64(i)*2)
			return curve(14, 12+3*n, 3, 38-6*n, 8+8*n, 41-9*n+step, 25+5*n, 1.6)
		})
		c.solid(union(legs, curve(20, 4, 3.5, 34, 2, 33, -12, 3.5)).mirrored(), 0xf2607aff, 0x9e2350ff)
		claw := oval(0, 0, 11, 14).without(polygon(0, 1, -5-2*snap, -20, 5+2*snap, -20)).turned(-0.04).moved(33, -21+snap)
		c.solid(claw.mirrored(), 0xff8a8aff, 0xc42d55ff)
		c.solid(limb(8, -4, 2.5, 9, -16, 2.5).mirrored(), 0xf2607aff, 0x9e2350ff)
		c.solid(oval(0, 10, 27, 19), 0xff8a8aff, 0xb82852ff)
		c.solid(disc(9, -18, 6).mirrored(), white, 0xe5e0f0ff)
		c.eye(-8, -17.5, 3.6)
		c.eye(10, -17.5, 3.6)
		c.fill(limb(3, -21, 1.5, 15, -26, 1.5).mirrored(), ink)
		c.fill(curve(-6, 12, 1.2, 0, 6, 6, 12, 1.2), ink)
		c.fill(union(disc(17, 5, 2), disc(13, 0, 1.4)).mirrored(), 0xffd0c8cc)
	})
}

// Chest holds an item.
func Chest(pixels int) image.Image {
	return picture(pixels, func(c canvas) {
		c.glow(disc(0, 2, 18), 30, 0xffd45ccc)
		box := union(polygon(-24, -2, 24, -2, 22, 20, -22, 20).grown(3), oval(0, -2, 27, 20).without(below(0)))
		c.solid(box, 0xb9733dff, 0x633218ff)
		c.lit(union(limb(16, -24, 3, 16, 24, 3).mirrored(), limb(-30, 0, 2.5, 30, 0, 2.5)).within(box), 0xffe48aff, 0xe0a030ff)
		c.solid(disc(0, 2, 4.5), 0xffe48aff, 0xe0a030ff)
	})
}

// Light is a white glow, to be tinted.
func Light(pixels int) image.Image {
	return picture(pixels, func(c canvas) { c.glow(disc(0, 0, 0), 49, white) })
}

// Dot is a white disc, to be tinted.
func Dot(pixels int) image.Image {
	return picture(pixels, func(c canvas) { c.fill(disc(0, 0, 45), white) })
}

// Bubble is a white bubble, to be tinted.
func Bubble(pixels int) image.Image {
	return picture(pixels, func(c canvas) {
		c.fill(disc(0, 0, 42), 0xffffff30)
		c.fill(union(disc(0, 0, 42).outline(8), disc(-14, -16, 10)), white)
	})
}

// Shockwave is a white ring that fades inwards, to be tinted.
func Shockwave(pixels int) image.Image {
	return picture(pixels, func(c canvas) {
		c.shade(disc(0, 0, 48), c.pixel(), func(_, _, distance float64) (paint, float64) {
			return white, c.cover(distance) * math.Exp(min(0, distance+1)/4)
		})
	})
}
