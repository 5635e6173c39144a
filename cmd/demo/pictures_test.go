package main

import (
	"flag"
	"image"
	"math"
	"os"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/uitest"
)

func TestMain(m *testing.M) {
	flag.Parse()
	if *underWine {
		os.Exit(m.Run()) // Wine's display is ready, and Main would start another.
	}
	uitest.Main(m)
}

// picture draws the UI over an arena that is white to the left of edge, and black to the right.
func (p player) picture(edge int) *image.RGBA {
	xvfb.NeedGame(p.t)
	if p.game.view.sprites == nil {
		p.game.view.sprites = &sprites{dot: ebiten.NewImage(1, 1)} // The minimap needs no more.
	}
	screen := ebiten.NewImage(designWidth, designHeight)
	defer screen.Deallocate()
	screen.Fill(image.Black)
	screen.SubImage(image.Rect(0, 0, edge, designHeight)).(*ebiten.Image).Fill(image.White)
	p.game.ui.Draw(screen)
	pixels := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(pixels.Pix)
	return pixels
}

// around returns the point that lies some way from a node's centre, clockwise from the top.
func (p player) around(target string, turns, distance float64) (x, y int) {
	box := p.Find(target).Box
	way := heading(2 * math.Pi * (turns - 0.25)).times(distance)
	return int(float64(box.X+box.Width/2) + way.x), int(float64(box.Y+box.Height/2) + way.y)
}

func TestACooldownSweepsRoundItsSkill(t *testing.T) {
	p := playing(t)
	shadedQuarters := func() (shaded [4]bool) {
		pixels := p.picture(0)
		for i := range shaded {
			shaded[i] = pixels.RGBAAt(p.around("#dash", (float64(i)+0.5)/4, 31)).B < 60
		}
		return shaded
	}
	equal(t, "before the dash", shadedQuarters(), [4]bool{})
	p.Key("Space")
	p.Ticks(1)
	equal(t, "as it starts", shadedQuarters(), [4]bool{true, true, true, true})
	p.Wait(time.Second)
	equal(t, "half way", shadedQuarters(), [4]bool{false, false, true, true})
}

func TestThePauseBlursTheArenaAndGreysLockedUpgrades(t *testing.T) {
	p := playing(t)
	p.Key("Escape")
	p.Wait(time.Second)
	pixels := p.picture(100)
	if left, right := pixels.RGBAAt(97, 300).R, pixels.RGBAAt(103, 300).R; right < 20 || left <= right {
		t.Fatalf("the arena's edge goes from %d to %d, and should be soft", left, right)
	}

	p.Click("#open-tree")
	p.Wait(time.Second)
	isGrey := func() bool {
		colour := p.picture(0).RGBAAt(p.around("#skill-bolt", 0, 0))
		return max(colour.R, colour.G, colour.B)-min(colour.R, colour.G, colour.B) < 4
	}
	equal(t, "whether Flash Fry is grey while it is locked", isGrey(), true)
	p.game.ranks["flame"] = 1
	p.Ticks(1)
	equal(t, "whether it is grey after Hotter Oil", isGrey(), false)
}

func TestTheGreetingIsTypedAndGoes(t *testing.T) {
	p := playing(t)
	letterPixels := func() (count int) {
		pixels, box := p.picture(0), p.Find("#line").Box
		for y := int(box.Y); y < int(box.Y+box.Height); y++ {
			for x := int(box.X); x < int(box.X+box.Width); x++ {
				if pixels.RGBAAt(x, y).R > 200 {
					count++
				}
			}
		}
		return count
	}
	first := letterPixels()
	p.Wait(time.Second)
	second := letterPixels()
	p.Wait(2 * time.Second)
	if last := letterPixels(); first != 0 || second == 0 || last < 2*second {
		t.Fatalf("its letters had %d, %d and then %d pixels", first, second, last)
	}
	p.game.seconds = greetingSeconds
	p.Wait(time.Second)
	equal(t, "whether it is still there", p.Has("#greeting"), false)
}
