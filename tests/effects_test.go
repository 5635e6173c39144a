package tests

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/gpu"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

var cyan, yellow, black = color.RGBA{0, 255, 255, 255}, color.RGBA{255, 255, 0, 255}, color.RGBA{A: 255}

func TestBackdropsAndBlendsFollowTheGamesPicture(t *testing.T) {
	xvfb.NeedGame(t)
	game := koromo.New(koromo.Options{Source: bundle(t, `
		const Cell = ({ children, ...style }) => <Node style={[{ width: 20, height: 20 }, style]}>{children}</Node>;
		const App = () => <>
			<Cell backdropFilter="blur(3px) invert(1)" />
			<Cell backgroundColor="lime" mixBlendMode="plus-lighter" />
			<Cell backgroundColor="cyan" mixBlendMode="multiply" />
			<Cell isolation="isolate"><Cell backgroundColor="cyan" mixBlendMode="multiply" /></Cell>
			<Cell backdropFilter="brightness(0)" opacity={0.5} />
		</>;`)})
	uitest.Drive(t, game, nil).Settle()
	whole, small := ebiten.NewImage(130, 50), ebiten.NewImage(60, 20)
	screen := whole.SubImage(image.Rect(10, 10, 130, 50)).(*ebiten.Image)
	for world, want := range map[color.RGBA][]color.RGBA{
		red: {cyan, yellow, black, cyan, {128, 0, 0, 255}, red}, blue: {yellow, cyan, blue, cyan, {0, 0, 128, 255}, blue},
	} {
		check := func(corner image.Point) {
			t.Helper()
			for i, c := range want {
				checkPixels(t, whole, pixels{corner.Add(image.Pt(20*i+1, 1)): c, corner.Add(image.Pt(20*i+18, 21)): world})
			}
		}
		screen.Fill(world)
		game.Draw(screen)
		check(screen.Bounds().Min)

		whole.Clear()
		small.Fill(world)
		var doubled ebiten.GeoM
		doubled.Scale(2, 2)
		game.DrawFinalScreen(finalScreen{image: whole}, small, doubled)
		check(image.Point{})
	}
}

func TestAModalBlursWhatIsBehindItAndALiftedNodeKeepsItsEffects(t *testing.T) {
	s := mount(t, `const App = () => {
		const [open, setOpen] = useState(false);
		return <>
			<Draggable testID="gem" kind="gem" style={{ width: 40, height: 40, backgroundColor: "red", filter: "invert(1)", transform: "perspective(300px) rotateY(10deg)" }} />
			<Node testID="open" onClick={() => setOpen(true)} style={{ width: 60, height: 40, backgroundColor: "blue" }} />
			<Node style={{ width: 60, height: 40, backgroundColor: "lime" }} />
			<Modal open={open} backdropStyle={{ backgroundColor: "transparent", backdropFilter: "blur(6px)" }} />
		</>;
	};`)
	s.Resize(300, 300, 1)
	s.Move("#gem")
	s.Down(ui.MouseLeft)
	s.Move("#open")
	checkPixels(t, s.Screenshot(), pixels{{70, 20}: cyan, {20, 20}: nothing})
	s.Key("Escape")
	s.Up(ui.MouseLeft)
	s.Click("#open")
	s.Wait(time.Second)
	checkPixels(t, s.Screenshot(), pixels{{100, 10}: {0, 136, 119, 255}, {70, 10}: blue})
}

func TestEffectsMoveWithNoJavaScript(t *testing.T) {
	assets := fstest.MapFS{"blue.png": {Data: solidPNG(t, 10, 10, blue)}}
	for _, c := range []struct {
		key, from, to, rest string
		halfway             pixels
	}{
		{"filter", "none", "brightness(0)", "", pixels{{30, 30}: {128, 0, 0, 255}}},
		{"filter", "drop-shadow(0 0 blue)", "drop-shadow(20px 0 blue)", "", pixels{{58, 30}: blue, {62, 30}: nothing}},
		{"clipPath", "circle(0)", "circle(20px)", "", pixels{{38, 30}: red, {42, 30}: nothing}},
		{"clipPath", "polygon(0 0, 0 0, 0 100%)", "polygon(0 0, 100% 0, 0 100%)", "", pixels{{27, 11}: red, {32, 11}: nothing}},
		{"clipPath", "path('M0 0h10v40H0z')", "path('M0 0h30v40H0z')", "", pixels{{28, 30}: red, {32, 30}: nothing}},
		{"backgroundImage", "conic-gradient(blue 0%, lime 0%)", "conic-gradient(blue 100%, lime 100%)", "", pixels{{33, 48}: blue, {27, 48}: lime}},
		{"backgroundImage", "linear-gradient(0deg, blue 50%, lime 0)", "linear-gradient(180deg, blue 50%, lime 0)", "", pixels{{27, 12}: blue, {33, 12}: lime}},
		{"backgroundPosition", "0 0", "right top", `backgroundImage: "url(blue.png)", backgroundRepeat: "no-repeat"`, pixels{{24, 12}: red, {26, 12}: blue, {36, 12}: red}},
		{"maskPosition", "0 0", "40px 0", `maskImage: "url(blue.png)", maskRepeat: "repeat-y"`, pixels{{29, 40}: nothing, {31, 40}: red, {41, 40}: nothing}},
		{"transform", "scale(1)", "perspective(9999px) rotateY(120deg)", "", pixels{{38, 30}: red, {42, 30}: nothing}},
	} {
		for way, style := range map[string]string{
			"transition": `%[1]s: %[2]q, hover: { %[1]s: %[3]q }, transition: "all 1s"`,
			"animation":  `animation: { keyframes: [{ %[1]s: %[2]q }, { %[1]s: %[3]q }], duration: "1s" }`,
			"live":       `%[1]s: live("half").map([0, 1], [%[2]q, %[3]q])`,
		} {
			t.Run(c.key+"/"+way, func(t *testing.T) {
				// The pointer rests on the parent, whose state the square shares, since a clip path may hide the square.
				s := start(t, reactbridge.Options{Assets: assets, Source: bundle(t, `const App = () => <Node testID="all" focusable style={{ width: 80, height: 80, padding: 10 }}>
					<Node part style={{ width: 40, height: 40, backgroundColor: "red", `+fmt.Sprintf(style, c.key, c.from, c.to)+`, `+c.rest+` }} /></Node>;`)})
				reactbridge.Live(s, "half", new(0.5))
				s.Resize(80, 80, 1)
				s.Move("#all")
				s.Wait(500 * time.Millisecond)
				checkPixels(t, s.Screenshot(), c.halfway)
			})
		}
	}
}

// The pointer's idea of a node is held against its pixels, at every point that is not on an edge.
func TestThePointerFollowsWhatIsDrawn(t *testing.T) {
	for _, style := range []string{
		`clipPath: "polygon(evenodd, 50% 0, 80% 95%, 0 35%, 100% 35%, 20% 95%)"`, `clipPath: "circle(40% at 30% 50%)", rotate: 30`,
		`clipPath: "inset(10px round 20px)", filter: "invert(1)"`, `clipPath: "path('M5 5A30 20 0 1 0 60 9z')"`,
		`transform: "rotateY(50deg)"`, `transform: "perspective(40px) rotateX(70deg)"`,
		`transform: "rotateX(140deg)", clipPath: "ellipse(50% 30%)"`, `transform: "rotateY(170deg)", backfaceVisibility: "hidden"`,
	} {
		s := mount(t, `const App = () => <ScrollView style={{ width: 110, height: 110, scrollbarWidth: 0, pointerEvents: "none" }}>
			<Node style={{ padding: 20, perspective: 120, perspectiveOrigin: "left", direction: "rtl", scale: 0.9 }}>
				<Node testID="card" onClick={() => {}} style={{ width: 70, height: 70, backgroundColor: "red", `+style+` }} /></Node></ScrollView>;`)
		s.Resize(110, 110, 2)
		picture, drawn := s.Screenshot(), 0
		for y := 1; y < 218; y += 3 {
			for x := 1; x < 218; x += 3 {
				alpha := 0
				for i := range 9 {
					alpha += int(picture.RGBAAt(x+i%3-1, y+i/3-1).A)
				}
				at := geom.Vec{X: float32(x) + 0.5, Y: float32(y) + 0.5}
				hit := s.scene().Router.HitAt(at)
				if onCard := hit != nil && hit.TestID() == "card"; alpha == 0 && onCard || alpha == 9*255 && !onCard {
					t.Fatalf("%s: at %v the alpha is %d, and the pointer finds the card: %v", style, at, alpha/9, onCard)
				}
				if alpha == 9*255 {
					drawn++
					bounds := hit.Bounds()
					equal(t, fmt.Sprint(style, ": ", bounds, " holds ", at.Mul(0.5)), bounds.Contains(at.Mul(0.5)), true)
				}
			}
		}
		equal(t, style+" shows", drawn > 100, !strings.Contains(style, "hidden"))
	}
}

func TestASliderInPerspectiveFollowsTheFinger(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Node style={{ margin: 50, width: 200, transform: "perspective(200px) rotateY(45deg)" }}>
		<Slider style={{ width: 200, margin: 0 }} max={100} step={1} defaultValue={0} onChange={log} /></Node>;`)
	s.Resize(400, 100, 1)
	s.Settle()
	// The middle stays where it was, which is not the middle of the bounds.
	s.inOneTick(input.Event{Kind: input.Down, At: geom.Vec{X: 150, Y: 50}}, input.Event{Kind: input.Up, At: geom.Vec{X: 150, Y: 50}})
	s.logged("50")
}

// canvas draws a UI's list with a renderer of its own, whose counters a test can read.
type canvas struct {
	screen   screen
	renderer *gpu.Renderer
	dst      *ebiten.Image
}

func newCanvas(s screen, width, height int) canvas {
	xvfb.NeedGame(s.t)
	s.Resize(width, height, 1)
	c := canvas{s, gpu.New(gpu.Options{}), ebiten.NewImage(width, height)}
	s.t.Cleanup(c.renderer.Close)
	s.t.Cleanup(c.dst.Deallocate)
	return c
}

func (c canvas) draw(world color.RGBA) gpu.Stats {
	c.screen.Settle()
	c.dst.Fill(world)
	c.renderer.Draw(c.dst, c.screen.scene().Root("main").List())
	return c.renderer.Stats()
}

func TestFadingLabelsShareTheirDraws(t *testing.T) {
	for _, gap := range []int{20, 0} {
		s := mount(t, fmt.Sprintf(`const App = () => <Node style={{ flexWrap: "wrap", alignContent: "start", gap: %d,
			animation: { keyframes: { to: { translate: 20 } }, duration: 1000, iterations: "infinite" } }}>
			{Array.from({ length: 200 }, (_, i) => <Text key={i} style={{ textOutline: "2px black", opacity: 0.9 }}>{i}</Text>)}</Node>;`, gap))
		c := newCanvas(s, 1280, 720)
		for range 4 {
			s.Ticks(3)
			stats := c.draw(black)
			t.Log(stats.DrawCalls, "draws")
			equal(t, fmt.Sprintf("%+v is 200 labels in at most 10 draws", stats), stats.DrawCalls <= 10 && stats.Quads > 800, true)
		}
	}
}

func TestAPictureThatHasNotChangedIsNotDrawnAgain(t *testing.T) {
	s := mount(t, `const App = () => <Node style={{ margin: 30, marginLeft: live("left") }}>
		<Node style={{ filter: "blur(2px) sepia(1)", maskImage: "linear-gradient(red, transparent)", opacity: live("opacity") }}>
			<Text style={{ fontSize: live("size") }}>Locked</Text></Node></Node>;`)
	left, opacity, size := 30.0, 1.0, 20.0
	reactbridge.Live(s, "left", &left)
	reactbridge.Live(s, "opacity", &opacity)
	reactbridge.Live(s, "size", &size)
	c := newCanvas(s, 200, 100)
	equal(t, "the first frame filters", c.draw(black).EffectPixels > 0, true)
	equal(t, "the draws of an idle frame", c.draw(black).DrawCalls, 1)
	for _, change := range []func(){func() { left += 7 }, func() { opacity = 0.5 }} {
		change()
		s.Ticks(1)
		stats := c.draw(black)
		equal(t, "the pixels filtered and the draws", []int{stats.EffectPixels, stats.DrawCalls}, []int{0, 3})
	}
	size++
	s.Ticks(1)
	equal(t, "new content is filtered", c.draw(black).EffectPixels > 0, true)
	c.renderer.Forget(s.scene().Root("main").List())
	equal(t, "the bytes that are left", c.renderer.Stats().CanvasBytes, 0)
}

func TestAWideBlurWorksOnASmallerPicture(t *testing.T) {
	work := func(radius int) int {
		s := mount(t, fmt.Sprintf(`const App = () => <Node style={{ flexGrow: 1, backdropFilter: "blur(%dpx)" }} />;`, radius))
		return newCanvas(s, 256, 256).draw(red).EffectPixels
	}
	if narrow, wide := work(2), work(64); wide >= narrow {
		t.Errorf("a blur of 64 writes %d pixels, and one of 2 writes %d", wide, narrow)
	}
}

func TestEffectsPastALimitAreReportedAndTheNodeStillShows(t *testing.T) {
	for source, want := range map[string]string{
		square(`filter: "blur(501px)"`): "limit of 500", square(`filter: "sepia(1) ".repeat(17)`): "limit is 16",
		square(`clipPath: "polygon(" + "0 0, ".repeat(1024) + "1 1)"`): "limit is 1024",
		`const Nest = ({ n }) => <Node style={{ width: 60, height: 60, backgroundColor: "red", filter: "saturate(2)" }}>{n > 0 && <Nest n={n - 1} />}</Node>;
		const App = () => <Nest n={50} />;`: "8 nested",
		`const App = () => Array.from({ length: 257 }, (_, i) => <Node key={i} style={{ position: "absolute", left: 30, top: 30, width: 1, height: 1,
			backgroundColor: "red", mixBlendMode: "lighten" }} />);`: "256 nodes",
		`const App = () => <Node style={{ padding: 40, backgroundColor: "red" }}><Text>a<Text style={{ filter: "blur(1px)" }}>b</Text></Text></Node>;`: "need a box",
	} {
		s := mount(t, source)
		s.Resize(100, 100, 1)
		checkPixels(t, s.Screenshot(), pixels{{30, 30}: red})
		s.reported(ui.Warning, want)
	}
	s := mount(t, `const App = () => Array.from({ length: 80 }, (_, i) => <Node key={i} style={{ position: "absolute", inset: 0, filter: "sepia(1)" }} />);`)
	s.reported(ui.Warning, "64 million pixels")
}

func randomEffectStyle(rng *rand.Rand) string {
	n := rng.IntN
	keys := []string{
		fmt.Sprintf(`"filter":"blur(%dpx)"`, n(9)), fmt.Sprintf(`"filter":"drop-shadow(%dpx %dpx %dpx lime) invert(0.8)"`, n(40)-20, n(40)-20, n(4)),
		fmt.Sprintf(`"backdropFilter":"blur(%dpx)"`, n(9)), `"backdropFilter":"invert(1)"`, `"mixBlendMode":"difference"`, `"mixBlendMode":"plus-lighter"`,
		fmt.Sprintf(`"clipPath":"circle(%d%%)"`, 30+n(40)), fmt.Sprintf(`"clipPath":"polygon(0 0, 100%% %d%%, 20%% 100%%)"`, n(99)),
		fmt.Sprintf(`"maskImage":"linear-gradient(%ddeg, red, transparent)"`, n(360)), fmt.Sprintf(`"opacity":0.%d`, 3+n(6)), `"opacity":0.5`,
		fmt.Sprintf(`"transform":"perspective(200px) rotateY(%ddeg)"`, n(120)-60), fmt.Sprintf(`"rotate":%d`, n(90)), `"scale":1.25`,
		`"overflow":"hidden","borderRadius":14`, `"isolation":"isolate"`, `"border":"4px dashed #fff"`, `"border":"4px solid #fff"`,
	}
	style := fmt.Sprintf(`"position":"absolute","left":%d,"top":%d,"width":%d,"height":%d,"backgroundColor":"#%03x%x"`,
		n(90)-10, n(60)-10, 20+n(50), 20+n(50), n(4096), 4+n(12))
	for range n(3) {
		style += "," + keys[n(len(keys))]
	}
	return `{"style":{` + style + `}}`
}

func TestRepaintingTheDamageOfEffectsEqualsPaintingAll(t *testing.T) {
	const nodes, width, height = 10, 160, 120
	s := start(t, reactbridge.Options{})
	kept, fresh := newCanvas(s, width, height), newCanvas(s, width, height)
	for seed := range uint64(6) {
		rng, first := rand.New(rand.NewPCG(seed, 17)), 1+seed*nodes
		s.push(create(1000+seed, "bevy-node", `{"style":{"position":"absolute"}}`), attach(0, 1000+seed))
		for i := range uint64(nodes) {
			parent := 1000 + seed
			if i > 0 && rng.IntN(2) == 0 {
				parent = first + rng.Uint64N(i)
			}
			s.push(create(first+i, "bevy-node", randomEffectStyle(rng)), attach(parent, first+i))
		}
		for round := range 30 {
			if round%5 != 0 { // In the other rounds only the game changes.
				s.push(update(first+rng.Uint64N(nodes), randomEffectStyle(rng)))
			}
			world := []color.RGBA{red, blue, {G: 90, A: 90}}[round%3]
			kept.draw(world)
			fresh.renderer.Forget(s.scene().Root("main").List())
			fresh.draw(world)
			got, want := make([]byte, 4*width*height), make([]byte, 4*width*height)
			kept.dst.ReadPixels(got)
			fresh.dst.ReadPixels(want)
			for i := range got {
				if max(got[i], want[i])-min(got[i], want[i]) > 4 {
					t.Fatalf("seed %d, round %d: a channel at %d,%d is %d, and %d when drawn afresh", seed, round, i/4%width, i/4/width, got[i], want[i])
				}
			}
		}
		s.push(update(1000+seed, `{"style":{"display":"none"}}`))
	}
}

func TestExtremeEffectsCostOnlyTheirOwnNode(t *testing.T) {
	effects := []string{
		`"filter":"blur(500px) drop-shadow(500px -500px 500px red) brightness(1e7)"`, `"backdropFilter":"blur(500px)"`, `"mixBlendMode":"hue"`,
		`"clipPath":"polygon(-1e7px 0, 1e7% 1e7px, 0 1e-30px)"`, `"clipPath":"path('M0 0A1e-30 1e7 9 1 1 1e7 1')"`, `"clipPath":"inset(1e7px)"`,
		`"maskImage":"repeating-conic-gradient(red, blue 1e-30deg)","maskSize":"1e-30px 1e7px","maskRepeat":"space round"`,
		`"border":"1e6px dotted red","borderRadius":1e7`,
	}
	geometries := []string{
		`"width":0,"height":0`, `"width":1e7,"height":3`, `"scale":1e7`, `"scale":1e-30`, `"translate":"1e7px"`,
		`"transform":"perspective(0) rotateY(89.999deg)"`, `"transform":"perspective(9px) translateZ(9px)"`, `"transform":"perspective(9px) translateZ(1e7px) rotateX(9deg)"`,
	}
	s := start(t, reactbridge.Options{})
	s.push(create(1, "bevy-node", `{}`), attach(0, 1))
	s.push(create(2, "bevy-node", `{"style":{"position":"absolute","width":8,"height":8,"backgroundColor":"lime"}}`), attach(0, 2))
	c := newCanvas(s, 48, 48)
	for _, effect := range effects {
		for _, geometry := range geometries {
			s.push(update(1, `{"style":[{"position":"absolute","width":40,"height":40,"backgroundColor":"red"},{`+effect+`,`+geometry+`}]}`))
			if stats := c.draw(blue); stats.CanvasBytes > 512<<20 {
				t.Errorf("%s, %s: %+v", effect, geometry, stats)
			}
			checkPixels(t, c.dst, pixels{{4, 4}: lime})
		}
	}
}
