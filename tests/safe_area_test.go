package tests

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestLayersAndClampedAnchorsKeepToTheSafeArea(t *testing.T) {
	t.Parallel()
	for _, direction := range []string{"ltr", "rtl"} {
		s := mount(t, `const at = (place) => ({ position: "absolute", ...place });
		const App = () => <Node style={{ flexGrow: 1, direction: "`+direction+`" }}>
			<Anchor testID="marker" point={{ x: 5000, y: -5000 }} edge="clamp" margin={10} style={{ width: 20, height: 20 }} />
			<Button style={at({ left: 0, top: 60 })}>Hint<Tooltip testID="hint" delay={0}>It is at the edge</Tooltip></Button>
			<Select testID="pick" style={at({ right: 0, bottom: 130 })} options={["a", "b", "c"]} />
		</Node>;`)
		s.SetSafeArea(ui.Insets{Top: 50, Right: 60, Bottom: 70, Left: 80})
		inside := func(target string) {
			t.Helper()
			if b := s.Find(target).Box; b.X < 80 || b.Y < 50 || b.X+b.Width > 1220 || b.Y+b.Height > 650 {
				t.Errorf("in %s, %s lies at %v", direction, target, b)
			}
		}
		s.boxIs("#marker", 1190, 60, 20, 20)
		s.Move("Hint")
		inside("#hint")
		s.Click("#pick")
		s.Wait(time.Second)
		inside("@listbox")
		s.SetSafeArea(ui.Insets{})
		s.boxIs("#marker", 1250, 10, 20, 20)
	}
}

func TestADialogKeepsToTheSafeAreaAndItsBackdropDoesNot(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Modal testID="big" style={{ width: 5000, height: 5000 }} />;`)
	s.boxIs("#big", 24, 24, 1232, 672)
	s.SetSafeArea(ui.Insets{Top: 50, Right: 60, Bottom: 70, Left: 80})
	s.boxIs("#big", 104, 74, 1092, 552)
	s.boxIs("#big-backdrop", 0, 0, 1280, 720)
}

func TestReactReadsTheSafeAreaInItsRootsPixels(t *testing.T) {
	t.Parallel()
	var refusals []string
	s := start(t, reactbridge.Options{OnDiagnostic: func(d ui.Diagnostic) { refusals = append(refusals, d.Message) }, Source: bundle(t, `
		import { useRoot, useSafeArea } from "koromo";
		const App = () => <Text>{useRoot()} {Object.values(useSafeArea()).join(" ")}</Text>;`)})
	must(t, s.AddRoot("sign", ui.RootOptions{Offscreen: true}))
	s.Find("main 0 0 0 0")
	s.Resize(1280, 720, 2)
	s.SetSafeArea(ui.Insets{Top: 10, Right: 300, Bottom: 9000, Left: 40})
	s.Find("main 10 300 360 40")
	s.Find("sign 0 0 0 0")
	// The bars of 280 beside a square design take the left inset, and most of the right one.
	s.SetScaling(ui.Scaling{Design: image.Pt(360, 360)})
	s.Find("main 5 10 180 0")
	s.Restart()
	s.SetSafeArea(ui.Insets{Top: math.NaN()})
	s.Find("main 5 10 180 0")
	contains(t, refusals[0], "SetSafeArea was refused")
}
