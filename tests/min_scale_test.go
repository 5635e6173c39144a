package tests

import (
	"fmt"
	"image"
	"math"
	"testing"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestMinScaleShrinksTheViewportInPlaceOfTheDesign(t *testing.T) {
	t.Parallel()
	s := start(t, reactbridge.Options{Source: bundle(t, `const App = () => <Node testID="all" style={{ position: "absolute", inset: 0 }} />;`)})
	for _, c := range []struct {
		scaling       ui.Scaling
		width, height int
		deviceScale   float64
		// want is the viewport's size, and its corner on the screen.
		want string
	}{
		{ui.Scaling{MinScale: 1, Expand: true}, 390, 844, 3, "390x844 at 0,0"},
		{ui.Scaling{MinScale: 1, Expand: true, Zoom: 2}, 844, 390, 3, "422x195 at 0,0"},
		{ui.Scaling{MinScale: 1, Expand: true}, 2560, 1440, 1, "1280x720 at 0,0"},
		{ui.Scaling{MinScale: 0.5}, 390, 844, 2, "780x720 at 0,484"},
		{ui.Scaling{MinScale: 1, Whole: true}, 400, 400, 1.5, "300x300 at 0,0"},
		{ui.Scaling{}, 640, 720, 1, "1280x720 at 0,180"},
		{ui.Scaling{MinScale: math.NaN()}, 640, 720, 1, "1280x720 at 0,180"},
		{ui.Scaling{MinScale: math.Inf(1)}, 640, 720, 1, "1280x720 at 0,180"},
	} {
		c.scaling.Design = image.Pt(1280, 720)
		s.SetScaling(c.scaling)
		s.Resize(c.width, c.height, c.deviceScale)
		box, corner := s.Find("#all").Box, s.ToScreen(reactbridge.MainRoot, ui.Point{})
		got := fmt.Sprintf("%vx%v at %v,%v", box.Width, box.Height, corner.X, corner.Y)
		equal(t, fmt.Sprintf("%+v on %dx%d", c.scaling, c.width, c.height), got, c.want)
	}
}
