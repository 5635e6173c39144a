package art

import "image"

const (
	gold, darkGold   paint = 0xffe48aff, 0xe08a24ff
	flame, darkFlame paint = 0xffa14dff, 0xe0352bff
	ice, darkIce     paint = 0xb5f6ffff, 0x2f9fe0ff
)

// Icons returns the pictures of the items, upgrades and skills, by name.
func Icons(pixels int) map[string]image.Image {
	icons := map[string]image.Image{}
	for name, draw := range map[string]func(canvas){
		"trident": trident, "chili": chili, "scallop": scallop, "bowl": bowl, "lemon": lemon, "starfish": starfish,
		"pearl": pearl, "flame": fire, "bolt": bolt, "spread": spread, "heart": heart, "dash": dash, "sizzle": sizzle,
	} {
		icons[name] = picture(pixels, draw)
	}
	return icons
}

// Pearl is what a beaten enemy leaves.
func Pearl(pixels int) image.Image { return picture(pixels, pearl) }

func trident(c canvas) {
	c.solid(limb(0, -6, 3.2, 0, 50, 3.2).turned(0.125), 0xc98a4bff, 0x7a4220ff)
	tip := polygon(0, -11, 4, 0, -4, 0).grown(1)
	prongs := union(curve(0, -4, 3.5, 19, -4, 17, -29, 2.6), tip.moved(17, -28), limb(0, 0, 4, 0, -38, 2.6), tip.moved(0, -38))
	c.solid(prongs.mirrored().turned(0.125), ice, darkIce)
}

func chili(c canvas) {
	c.solid(curve(22, -24, 3.5, 22, -38, 35, -39, 2.6), 0x9be564ff, 0x3c9a3cff)
	c.solid(curve(17, -12, 15, 12, 30, -38, 32, 2.5), 0xff6b57ff, 0xb81a30ff)
	c.solid(oval(0, 0, 14, 6.5).bumpy(1, 8).turned(0.04).moved(19, -23), 0x9be564ff, 0x3c9a3cff)
	c.fill(curve(10, -10, 2.4, 8, 4, -1, 13, 1.2), 0xffffffa0)
}

func scallop(c canvas) {
	c.solid(polygon(-15, 36, 15, 36, 10, 20, -10, 20).grown(2), 0xffc9c2ff, 0xd9708fff)
	for _, turns := range []float64{-0.115, 0.115, -0.06, 0.06, 0} {
		rib := limb(0, 0, 3, 0, -47+80*max(turns, -turns), 12).turned(turns).moved(0, 27)
		c.solid(rib, 0xffe3dbff, 0xf08aa5ff)
	}
}

func bowl(c canvas) {
	c.solid(oval(0, -6, 33, 25).bumpy(1.2, 8).without(below(0)), white, 0xd5dbe8ff)
	c.solid(limb(-12, 34, 3.5, 12, 34, 3.5), 0x6f9bf0ff, 0x2b46a8ff)
	body := oval(0, -4, 41, 37).within(below(-4))
	c.solid(body, 0x7fb0ffff, 0x2b46a8ff)
	c.fill(repeat(5, func(i int) shape { return disc(float64(i-2)*14, 9, 3.4) }), 0xffffffd0)
}

func lemon(c canvas) {
	c.solid(disc(0, 0, 39), 0xffe94dff, 0xe8a916ff)
	c.fill(disc(0, 0, 33), 0xfffbe0ff)
	spokes := repeat(4, func(i int) shape { return limb(0, -40, 1.6, 0, 40, 1.6).turned(float64(i)/8 + 0.03) })
	c.lit(disc(0, 0, 29).without(spokes), 0xffee70ff, 0xf7c52bff)
}

func starfish(c canvas) {
	c.solid(star(5, 38, 15).grown(6).turned(0.03).moved(0, 3), 0xffab7aff, 0xe8506aff)
	c.fill(repeat(5, func(i int) shape {
		return union(disc(0, -12, 2.8), disc(0, -22, 2.2), disc(0, -31, 1.6)).turned(float64(i)/5 + 0.03)
	}).moved(0, 3), 0xfff0d6ff)
}

func pearl(c canvas) {
	c.glow(disc(0, 0, 22), 27, 0x6be8ffcc)
	c.lit(disc(0, 0, 27), 0xf2feffff, 0x4fc3f7ff)
	c.fill(oval(0, 0, 9, 5.5).turned(-0.1).moved(-9, -12), white)
}

func fire(c canvas) {
	tongue := union(curve(0, 14, 27, -4, -14, 8, -41, 1), curve(-12, 14, 15, -26, -2, -23, -20, 1), curve(14, 14, 13, 26, 2, 27, -12, 1))
	c.solid(tongue, flame, darkFlame)
	c.lit(curve(0, 22, 14, -2, 8, 3, -10, 1), 0xfff6c2ff, 0xffc247ff)
}

func bolt(c canvas) {
	c.solid(polygon(12, -41, -26, 7, -3, 7, -12, 41, 26, -9, 3, -9).grown(2), 0xfff38aff, 0xf0a31cff)
}

func spread(c canvas) {
	for _, turns := range []float64{-0.095, 0.095, 0} {
		c.solid(limb(0, -8, 1, 0, -58, 10).turned(turns).moved(0, 40).scaled(1.02), gold, flame)
	}
}

func heart(c canvas) {
	c.solid(limb(17, -13, 21, 0, 33, 3).mirrored(), 0xff8a9bff, 0xd6244fff)
	c.fill(oval(0, 0, 8, 4.5).turned(-0.1).moved(-21, -20), 0xffffffb0)
}

func dash(c canvas) {
	chevron := polygon(-14, -28, 0, -28, 20, 0, 0, 28, -14, 28, 5, 0).grown(2)
	c.solid(chevron.moved(-20, 0), 0x6cc9f0ff, 0x2569b8ff)
	c.solid(chevron.moved(15, 0), ice, darkIce)
}

func sizzle(c canvas) {
	c.solid(star(9, 42, 24).grown(1.5), flame, darkFlame)
	c.lit(star(9, 24, 15).grown(1).turned(1.0/18), 0xfff6c2ff, 0xffc247ff)
}
