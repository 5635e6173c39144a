package tests

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/render"
	"github.com/koromo-ui/koromo/ui"
)

// kage returns a shader with some uniforms, on its third line, and a result, on its fifth.
func kage(uniforms, result string) string {
	return "//kage:unit pixels\npackage main\n" + uniforms +
		"\nfunc Fragment(dst vec4, src vec2, color vec4, custom vec4) vec4 {\nreturn " + result + "\n}\n"
}

var copyingShader = kage("", "imageSrc0At(src)")

// square is an app with one red square of 40 pixels at (10, 10), which has some more style.
func square(style string) string {
	return `const App = () => <Node testID="square" style={{ margin: 10, width: 40, height: 40, backgroundColor: "red", ` + style + ` }} />;`
}

func TestAShaderGetsThePictureItsSizeAndTheTime(t *testing.T) {
	for _, scale := range []int{1, 2} {
		s := mount(t, square(`shader: "probe", shaderOutset: 5`))
		s.SetShader("probe", []byte(kage("var Size vec2; var Time, Scale float",
			"vec4(imageSrc0At(src).r*step(0.5, custom.x), Size.x*Scale/255, fract(Time), 1)")))
		s.Resize(80, 80, float64(scale))
		for range 2 {
			s.Wait(400 * time.Millisecond)
			size, blue := uint8(40*scale), uint8(255*s.scene().Now().Seconds())
			checkPixels(t, s.Screenshot(), pixels{
				image.Pt(29, 30).Mul(scale): {0, size, blue, 255}, image.Pt(30, 30).Mul(scale): {255, size, blue, 255},
				image.Pt(54, 30).Mul(scale): {0, size, blue, 255}, image.Pt(57, 30).Mul(scale): nothing,
			})
		}
	}
}

func TestEachUniformMovesOnItsOwn(t *testing.T) {
	s := mount(t, square(`shader: "mix", transition: "shaderUniforms 1s",
		shaderUniforms: { Red: live("red"), Pair: [0.2, 0], Count: 1 }, hover: { shaderUniforms: { Tint: "blue" } },
		animation: { keyframes: { to: { shaderUniforms: { Pair: "0.2 1" } } }, duration: "2s", fill: "forwards" }`))
	s.SetShader("mix", []byte(kage("var Red float; var Pair vec2; var Tint vec4; var Count int", "vec4(Red+Pair.x, Pair.y, Tint.b, float(Count))")))
	level := 0.4
	reactbridge.Live(s, "red", &level)
	shows := func(want color.RGBA) {
		t.Helper()
		checkPixels(t, s.Screenshot(), pixels{{30, 30}: want})
	}
	shows(color.RGBA{153, 0, 0, 255})
	s.Move("#square")
	s.Wait(500 * time.Millisecond)
	shows(color.RGBA{153, 64, 128, 255})
	s.Wait(2 * time.Second)
	level = 0.8
	s.Wait(500 * time.Millisecond)
	shows(color.RGBA{204, 255, 255, 255})
}

func TestAMistakeWithAShaderIsReportedAndTheNodeStillShows(t *testing.T) {
	for style, want := range map[string]string{
		`shader: "tnit"`: `did you mean "tint"`,
		`shader: "tint", shaderUniforms: { amount: 1 }`:      `did you mean "Amount"`,
		`shader: "tint", shaderUniforms: { Amount: "red" }`:  "a colour needs a vec3 or a vec4",
		`shader: "tint", shaderUniforms: { Amount: [1, 2] }`: "a float",
		`shader: "tint", shaderUniforms: { Amount: {} }`:     "one to four numbers",
		`shader: "tint", shaderUniforms: { Time: 1 }`:        "sets the uniform Time itself",
	} {
		s := mount(t, square(style))
		s.SetShader("tint", []byte(kage("var Amount, Time float", "imageSrc0At(src) + Amount")))
		checkPixels(t, s.Screenshot(), pixels{{30, 30}: red})
		s.reported(ui.Warning, want)
	}
}

func TestShaderFilesAsEditorsSaveThem(t *testing.T) {
	green := kage("", "imageSrc0At(src).grba")
	files := fstest.MapFS{
		"fx/windows.kage": {Data: []byte("\ufeff" + replace(green, "\n", "\r\n"))}, "empty.kage": {},
		"typo.kage": {Data: []byte(kage("", "imageSrc0At(source)"))}, "time.kage": {Data: []byte(kage("var Time vec2", "color"))},
	}
	for file, want := range map[string]string{
		"./fx/windows.kage": "", "typo.kage": "typo.kage:5:", "empty.kage": "package", "time.kage": "must be a float", "gone.kage": "does not exist",
	} {
		s := start(t, reactbridge.Options{Assets: files, Source: bundle(t, square(`shader: "mine"`))})
		s.SetShaderFile("mine", file)
		if want == "" {
			checkPixels(t, s.Screenshot(), pixels{{30, 30}: lime})
			continue
		}
		checkPixels(t, s.Screenshot(), pixels{{30, 30}: red})
		s.reported(ui.Error, `the shader "mine"`, want)
	}
}

func TestASavedShaderReloadsAndItsMistakeShowsInTheOverlay(t *testing.T) {
	dir := project(t)
	must(t, os.Mkdir(filepath.Join(dir, "assets"), 0o777))
	save := func(name, content string) { must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666)) }
	save("main.tsx", app(square(`shader: "mine"`)))
	save("assets/mine.kage", copyingShader)
	s := start(t, reactbridge.Options{Source: dev.Source(filepath.Join(dir, "main.tsx"))})
	s.SetShaderFile("mine", "mine.kage")
	checkPixels(t, s.Screenshot(), pixels{{30, 30}: red})
	waitFor := func(what string, done func() bool) {
		for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
			equal(t, "it is too late for "+what, time.Now().After(deadline), false)
			s.Ticks(1)
		}
	}
	save("assets/mine.kage", kage("", "imageSrc0At(source)"))
	waitFor("the overlay", func() bool { return strings.Contains(s.Dump(), "mine.kage:5") })
	contains(t, s.Diagnostics()[0].Message, `the shader "mine"`)

	save("assets/mine.kage", kage("", "imageSrc0At(src).grba"))
	waitFor("the new shader", func() bool { return s.Screenshot().RGBAAt(30, 30) == lime })
	equal(t, "the overlay is up", strings.Contains(s.Dump(), "mine.kage:"), false)
	s.Diagnostics() // The watcher may have seen the file half written.
}

func TestShaderNamesReachTheGeneratedTypes(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{})
	equal(t, "a game with none mentions shaders", strings.Contains(s.TypeScript(), "shaders"), false)
	s.SetShader("glow", []byte(copyingShader))
	complaints := typeCheck(t, s, `import { live, type Style } from "koromo";
		export const good: Style = { shader: "glow", shaderUniforms: { A: 1, B: [1, 2], C: "red" } };
		export const bad: Style = { shader: "gloom" }; export { live };`)
	contains(t, complaints, "gloom")
	equal(t, "the number of complaints in "+complaints, strings.Count(complaints, "error TS"), 1)
}

func TestAPainterTakesPropsAndLiesInsideItsRadiusAndUnderItsBorder(t *testing.T) {
	s := mount(t, `const App = () => {
		const [step, setStep] = useState(0);
		return <Node testID="dial" painter="flood" painterProps={[undefined, { green: 255 }, { green: "very" }][step]} onClick={() => setStep(step + 1)}
			style={{ margin: 10, width: 60, height: 60, border: "6px solid blue", borderRadius: 30, filter: step === 1 ? "invert(0)" : "none" }} />;
	};`)
	s.SetPainter("flood", render.WithProps(func(dst *ebiten.Image, _ render.Area, props struct{ Green uint8 }) {
		dst.Fill(color.RGBA{255 - props.Green, props.Green, 0, 255})
	}))
	for _, fill := range []color.RGBA{red, lime, nothing} {
		checkPixels(t, s.Screenshot(), pixels{{40, 40}: fill, {17, 17}: nothing, {20, 20}: blue, {12, 40}: blue})
		if fill != nothing {
			s.Click("#dial")
		}
	}
	s.reported(ui.Warning, "painterProps", "cannot unmarshal string")
}
