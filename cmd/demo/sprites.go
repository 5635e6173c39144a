package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/cmd/demo/internal/art"
)

// sprite is one square picture to draw, by its centre.
type sprite struct {
	image *ebiten.Image
	at    vec
	size  float64
	// squash and fade take away height and opacity, from 0 to 1, and glare adds brightness.
	squash, fade, glare float64
	angle, lean         float64
	tint                tint
	flipped, glows      bool
}

func (s sprite) draw(dst *ebiten.Image, then ebiten.GeoM) {
	side := float64(s.image.Bounds().Dx())
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear, DisableMipmaps: true}
	options.GeoM.Translate(-side/2, -side)
	options.GeoM.Skew(s.lean, 0)
	options.GeoM.Translate(0, side/2)
	options.GeoM.Scale(s.size/side, s.size/side*(1-s.squash))
	if options.GeoM.Rotate(s.angle); s.flipped {
		options.GeoM.Scale(-1, 1)
	}
	options.GeoM.Translate(s.at.x, s.at.y)
	options.GeoM.Concat(then)
	channel := func(shift int) float32 { return float32(cmp.Or(s.tint, plain)>>shift&0xff) / 255 * float32(1+s.glare) }
	options.ColorScale.Scale(channel(16), channel(8), channel(0), 1)
	if options.ColorScale.ScaleAlpha(float32(1 - s.fade)); s.glows {
		// With no alpha, a premultiplied colour is added, and the batch goes on.
		options.ColorScale.SetA(0)
	}
	dst.DrawImage(s.image, &options)
}

type sprites struct {
	shrimp                        [art.Frames]*ebiten.Image
	enemies                       [crab + 1][art.Frames]*ebiten.Image
	sand, gloom, rock             *ebiten.Image
	chest, pearl                  *ebiten.Image
	light, dot, bubble, shockwave *ebiten.Image
	scenery                       []sprite
}

// newSprites draws the pictures at about twice their size in the arena, for dense screens.
func newSprites() *sprites {
	upload := ebiten.NewImageFromImage
	s := &sprites{
		sand: upload(art.Sand(sandSize)), gloom: upload(art.Gloom(512)), rock: upload(art.Rock(224)),
		chest: upload(art.Chest(160)), pearl: upload(art.Pearl(56)),
		light: upload(art.Light(128)), dot: upload(art.Dot(24)), bubble: upload(art.Bubble(32)), shockwave: upload(art.Shockwave(384)),
	}
	for frame := range art.Frames {
		s.shrimp[frame] = upload(art.Shrimp(164, frame))
		s.enemies[jelly][frame] = upload(art.Jelly(110, frame))
		s.enemies[snapper][frame] = upload(art.Snapper(110, frame))
		s.enemies[crab][frame] = upload(art.Crab(168, frame))
	}
	var plants []*ebiten.Image
	for _, plant := range art.Plants(160) {
		plants = append(plants, upload(plant))
	}
	s.scenery = scatter(s.rock, plants)
	return s
}

// scatter lays out clumps of plants, and the reef that rings the arena, from back to front.
func scatter(rock *ebiten.Image, plants []*ebiten.Image) (scenery []sprite) {
	random := rand.New(rand.NewPCG(5, 9))
	add := func(image *ebiten.Image, near vec, spread, size float64) {
		at := near.plus(heading(2 * math.Pi * random.Float64()).times(spread))
		scenery = append(scenery, sprite{image: image, at: at, size: size * (0.75 + 0.5*random.Float64()), flipped: random.IntN(2) == 0})
	}
	const goldenAngle, clumps, boulders = 2.39996, 70, 66
	for i := range clumps {
		at := heading(goldenAngle * float64(i)).times(1.6 * arenaRadius * math.Sqrt((float64(i)+0.5)/clumps))
		if i%3 == 0 {
			add(rock, at, 30, 64)
		}
		for range 1 + random.IntN(3) {
			add(plants[random.IntN(len(plants))], at, 42, 88)
		}
	}
	for i := range boulders {
		way := heading(2 * math.Pi * float64(i) / boulders)
		add(rock, way.times(arenaRadius+40), 16, 165)
		add(plants[random.IntN(len(plants))], way.times(arenaRadius+40), 75, 100)
	}
	foot := func(s sprite) float64 { return s.at.y + s.size/3 }
	slices.SortFunc(scenery, func(a, b sprite) int { return cmp.Compare(foot(a), foot(b)) })
	return scenery
}
