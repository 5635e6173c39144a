package art

import (
	"image"
	"math"
	"math/rand/v2"
)

// Sand is a tile of the sea's floor, with ripples and a net of light on it. Its edges join up.
func Sand(pixels int) image.Image {
	const cells = 5
	random := rand.New(rand.NewPCG(3, 1))
	var knots [cells][cells][2]float64
	for i := range cells * cells {
		knots[i/cells][i%cells] = [2]float64{0.15 + 0.7*random.Float64(), 0.15 + 0.7*random.Float64()}
	}
	// net is near 0 where two knots are equally near.
	net := func(u, v float64) float64 {
		first, second := 9.0, 9.0
		for i := range 9 {
			column, row := int(u)+i%3-1, int(v)+i/3-1
			knot := knots[column%cells][row%cells]
			distance := length(float64(column)+knot[0]-u, float64(row)+knot[1]-v)
			first, second = min(first, distance), min(second, max(first, distance))
		}
		return second - first
	}
	return picture(pixels, func(c canvas) {
		c.shade(disc(0, 0, 100), 0, func(x, y, _ float64) (paint, float64) {
			a, b := x*math.Pi/50, y*math.Pi/50
			swell := math.Sin(a+math.Sin(b)) * math.Sin(b+math.Cos(2*a))
			sand := paint(0x0d3f5aff).mix(0x11526bff, 0.5+0.25*swell+0.12*math.Sin(14*b+3*math.Sin(2*a+b)))
			edge := net((x/100+1.5)*cells+0.13*math.Sin(6*b+a), (y/100+1.5)*cells+0.13*math.Sin(5*a-2*b))
			return sand.mix(0x4fd6d0ff, (0.1+0.05*swell)*math.Exp(-edge*9)), 1
		})
	})
}

// Gloom is stretched over the screen, to darken its edges and let shafts of light in from above.
func Gloom(pixels int) image.Image {
	return picture(pixels, func(c canvas) {
		c.shade(disc(0, 0, 100), 0, func(x, y, _ float64) (paint, float64) {
			angle := math.Atan2(x-45, y+130)
			return 0x8ff0ffff, 0.13 * clamp(math.Sin(angle*26)*math.Sin(angle*11+1)+0.15) * clamp((30-y)/80)
		})
		c.shade(disc(0, 0, 100), 0, func(x, y, _ float64) (paint, float64) {
			return 0x020a1cff, 0.8 * math.Pow(clamp((length(x, y)-20)/52), 1.7)
		})
	})
}

// Rock is one boulder of the reef.
func Rock(pixels int) image.Image {
	return picture(pixels, func(c canvas) {
		c.glow(oval(2, 18, 32, 16), 14, 0x03101ea0)
		c.lit(polygon(-24, 14, -20, -14, 0, -27, 20, -16, 26, 12, 4, 19).grown(8).bumpy(0.7, 26), 0x2c6785ff, 0x0f2c47ff)
		c.lit(polygon(14, 22, 20, 10, 32, 12, 35, 23).grown(6), 0x33738fff, 0x12334fff)
		c.fill(union(oval(-12, -8, 4, 2.6), oval(-4, -15, 2.4, 1.6), oval(10, -2, 3, 2)), 0x0f2c4766)
	})
}

// Plants returns what grows on the floor. They are dim, so as not to pass for creatures.
func Plants(pixels int) []image.Image {
	plant := func(s shape, light, dark paint) image.Image {
		return picture(pixels, func(c canvas) {
			c.glow(oval(0, 38, 16, 3), 8, 0x03101e70)
			c.fill(s, dark)
			c.shade(s, c.pixel(), func(_, y, distance float64) (paint, float64) { return light, c.cover(distance) * clamp((34-y)/70) })
		})
	}
	blade := func(x, lean, top float64) shape {
		middle := (38 + top) / 2
		return union(curve(x, 38, 1.5, x+lean+7, middle+14, x+lean, middle, 4), curve(x+lean, middle, 4, x+lean-7, middle-14, x+lean*1.6, top, 0.8))
	}
	coral := union(
		curve(0, 36, 5, -3, 10, 2, -24, 3.5), curve(0, 24, 4, -24, 20, -25, -10, 3.2), curve(0, 16, 4, 22, 14, 24, -18, 3.2),
		curve(-20, 12, 3, -34, 10, -37, 0, 2.6), curve(0, -2, 3, -11, -6, -12, -20, 2.6), curve(20, 4, 3, 34, 2, 36, -6, 2.6),
	)
	tubes := union(limb(-4, 34, 5, -19, 4, 8), limb(0, 34, 5, 1, -12, 9), limb(5, 34, 5, 20, 10, 7))
	mouths := union(oval(-20, 1, 5, 2.6), oval(1, -15, 6, 3), oval(21, 7, 4, 2.3))
	return []image.Image{
		plant(union(blade(-7, -9, -20), blade(0, 1, -44), blade(7, 11, -26)), 0x35b58cff, 0x0f5560ff),
		plant(union(blade(-4, -7, -6), blade(4, 6, -30)), 0x2a9d94ff, 0x0f5060ff),
		plant(coral, 0xc76a8aff, 0x35456fff),
		plant(tubes.without(mouths), 0x5f7fd6ff, 0x1d4473ff),
	}
}
