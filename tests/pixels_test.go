package tests

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/render"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }

var (
	red, lime, blue = color.RGBA{R: 255, A: 255}, color.RGBA{G: 255, A: 255}, color.RGBA{B: 255, A: 255}
	nothing         = color.RGBA{}
)

func solidPNG(t testing.TB, width, height int, fill color.Color) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(fill), image.Point{}, draw.Src)
	var data bytes.Buffer
	must(t, png.Encode(&data, picture))
	return data.Bytes()
}

type pixels map[image.Point]color.RGBA

func checkPixels(t *testing.T, picture image.Image, want pixels) {
	t.Helper()
	for at, expected := range want {
		got := color.RGBAModel.Convert(picture.At(at.X, at.Y)).(color.RGBA)
		for i, channel := range []uint8{got.R, got.G, got.B, got.A} {
			if other := []uint8{expected.R, expected.G, expected.B, expected.A}[i]; max(channel, other)-min(channel, other) > 6 {
				t.Errorf("at %v: got %v, want %v", at, got, expected)
				break
			}
		}
	}
}

func TestStylesReachThePixels(t *testing.T) {
	assets := fstest.MapFS{"blue.png": {Data: solidPNG(t, 10, 10, blue)}}
	half := color.RGBA{G: 128, A: 128}
	for name, c := range map[string]struct {
		element string
		want    pixels
	}{
		"borders": {`<Box backgroundColor="red" borderLeft="4px solid lime" borderBottom="2px solid blue" />`,
			pixels{{13, 30}: lime, {14, 30}: red, {30, 48}: blue, {9, 30}: nothing}},
		"radii":    {`<Box backgroundColor="red" borderTopLeftRadius={20} />`, pixels{{11, 11}: nothing, {49, 10}: red}},
		"shadow":   {`<Box boxShadow="5px 5px 0 lime, inset 3px 0 0 red" />`, pixels{{53, 53}: lime, {30, 30}: nothing, {11, 30}: red}},
		"gradient": {`<Box background="linear-gradient(to right, red 50%, blue 50%)" />`, pixels{{20, 30}: red, {40, 30}: blue}},
		"radial":   {`<Box background="radial-gradient(circle 10px, red 90%, blue)" />`, pixels{{30, 30}: red, {12, 30}: blue}},
		"outline":  {`<Box outline="2px solid red" outlineOffset={3} />`, pixels{{5, 30}: red, {8, 30}: nothing}},
		"opacity":  {`<Box opacity={0.5} backgroundColor="red"><Box margin={0} backgroundColor="lime" /></Box>`, pixels{{30, 30}: half}},
		"leaf":     {`<Box opacity={0.5} backgroundColor="lime" />`, pixels{{30, 30}: half}},
		"rotation": {`<Box backgroundColor="red" rotate="45deg" />`, pixels{{11, 11}: nothing, {30, 5}: red}},
		"clip": {`<Box overflow="hidden" borderRadius={20}><Box margin={0} width={90} backgroundColor="red" /></Box>`,
			pixels{{11, 11}: nothing, {30, 30}: red, {60, 30}: nothing}},
		"zIndex": {`<><Box zIndex={1} backgroundColor="red" /><Box marginLeft={-30} backgroundColor="blue" /></>`, pixels{{40, 30}: red, {60, 30}: blue}},
		"portal": {`<Box overflow="hidden"><Portal><Box marginLeft={60} backgroundColor="red" /></Portal></Box>`, pixels{{70, 30}: red}},
		"contain": {`<Image src="blue.png" style={{ width: 60, height: 20, objectFit: "contain" }} />`,
			pixels{{15, 10}: nothing, {30, 10}: blue, {45, 10}: nothing}},
		"backdrop": {`<Box backgroundImage="url(blue.png)" border="2px solid red" />`, pixels{{10, 30}: red, {30, 30}: blue}},
		"spans":    {`<Text style={{ fontSize: 40, color: "red" }}>█<Text style={{ color: "lime" }}>█</Text></Text>`, pixels{{12, 24}: red, {42, 24}: lime}},
		"inline":   {`<Text><Image src="blue.png" style={{ width: 24, height: 24 }} />x</Text>`, pixels{{12, 12}: blue}},
		"text shadow": {`<Text style={{ fontSize: 40, textShadow: "40px 0 blue", textOutline: "3px lime", color: "red", margin: 10 }}>█</Text>`,
			pixels{{22, 34}: red, {8, 34}: lime, {62, 34}: blue}},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, reactbridge.Options{Assets: assets, Source: bundle(t, `
				const Box = ({ children, ...style }) => <Node style={[{ width: 40, height: 40, margin: 10, flexShrink: 0 }, style]}>{children}</Node>;
				const App = () => `+c.element+";")})
			s.Resize(120, 80, 1)
			checkPixels(t, s.Screenshot(), c.want)
			s.Resize(120, 80, 2)
			doubled := pixels{}
			for at, want := range c.want {
				doubled[at.Mul(2)] = want
			}
			checkPixels(t, s.Screenshot(), doubled)
		})
	}
}

func TestAGameDrawsIntoTheUIAndTheUIIntoAnImage(t *testing.T) {
	xvfb.NeedGame(t)
	game := koromo.New(koromo.Options{Source: bundle(t, `const App = () => <>
		<Image src="map" style={{ width: 20, height: 20 }} /><Node painter="dot" style={{ flexGrow: 1, height: 20 }} /></>;`)})
	minimap, dot, target := ebiten.NewImage(4, 4), ebiten.NewImage(1, 1), ebiten.NewImage(60, 30)
	dot.Fill(lime)
	game.SetImage("map", minimap)
	game.SetPainter("dot", func(dst *ebiten.Image, area render.Area) {
		options := new(ebiten.DrawImageOptions)
		options.GeoM.Scale(area.Width/2, area.Height)
		options.GeoM.Concat(area.GeoM)
		dst.DrawImage(dot, options)
	})
	must(t, game.AddRoot("sign", ui.RootOptions{Offscreen: true}))
	uitest.Drive(t, game, nil).Settle()
	for _, fill := range []color.RGBA{red, blue} {
		minimap.Fill(fill)
		target.Clear()
		game.DrawRoot("sign", target)
		checkPixels(t, target, pixels{{10, 10}: fill, {39, 10}: lime, {41, 10}: nothing, {30, 25}: nothing})
	}
}
