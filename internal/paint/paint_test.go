package paint

import (
	"image"
	"math"
	"testing"
	"testing/fstest"

	"github.com/koromo-ui/koromo/internal/assets"
	"github.com/koromo-ui/koromo/internal/geom"
)

func vec(x, y float32) geom.Vec { return geom.Vec{X: x, Y: y} }

func rect(x, y, w, h float32) geom.Rect { return geom.Rect{X: x, Y: y, W: w, H: h} }

func round(radius float32) Radii {
	v := vec(radius, radius)
	return Radii{v, v, v, v}
}

func TestRadiiShrinkByOneFactor(t *testing.T) {
	radii := Radii{vec(30, 10), vec(10, 10), vec(4, 4), {}}
	if got := radii.Fitted(vec(40, 20)); got != radii {
		t.Errorf("radii that fit became %v", got)
	}
	if got, want := radii.Fitted(vec(20, 20)), (Radii{vec(15, 5), vec(5, 5), vec(2, 2), {}}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := round(9999).Fitted(vec(100, 30)); math.Abs(float64(got[2].X-15)) > 1e-3 {
		t.Errorf("a pill has the radii %v", got)
	}
}

func TestInsetShape(t *testing.T) {
	got := Shape{rect(0, 0, 100, 50), round(10)}.Inset(geom.Sides[float32]{Top: 2, Right: 4, Bottom: 6, Left: 12})
	if want := (Shape{rect(12, 2, 84, 42), Radii{{}, vec(6, 8), vec(6, 4), {}}}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestShapeContains(t *testing.T) {
	shape := Shape{rect(10, 10, 100, 50), Radii{vec(40, 20), {}, vec(10, 10), {}}}
	for p, want := range map[geom.Vec]bool{
		vec(60, 35): true, vec(9, 35): false, vec(109.5, 10.5): true, vec(10.5, 59.5): true,
		vec(21, 15): false, vec(23, 17): true, vec(108, 58): false, vec(106, 56): true,
	} {
		if shape.Contains(p) != want {
			t.Errorf("Contains(%v) is %t", p, !want)
		}
	}
}

func TestClipChain(t *testing.T) {
	var l List
	outer := l.AddClip(NoClip, Shape{rect(0, 0, 100, 100), round(50)}, geom.Identity())
	inner := l.AddClip(outer, Shape{Rect: rect(0, 0, 100, 40)}, geom.Translation(vec(50, 0)))
	if got := l.ClipBounds(inner); got != rect(50, 0, 50, 40) {
		t.Errorf("the bounds are %v", got)
	}
	for p, want := range map[geom.Vec]bool{vec(60, 30): true, vec(40, 30): false, vec(95, 5): false, vec(60, 45): false} {
		if l.ClipContains(inner, p) != want || !l.ClipContains(NoClip, p) {
			t.Errorf("ClipContains(%v) is %t", p, !want)
		}
	}
	for name, id := range map[string]ClipID{
		"apart":     l.AddClip(inner, Shape{Rect: rect(0, 50, 100, 10)}, geom.Identity()),
		"flattened": l.AddClip(NoClip, Shape{Rect: rect(0, 0, 100, 100)}, geom.Affine{}),
	} {
		if !l.ClipBounds(id).Empty() || l.ClipContains(id, vec(60, 55)) || l.ClipContains(id, vec(0, 0)) {
			t.Errorf("%s shows something: %v", name, l.ClipBounds(id))
		}
	}
}

func TestFit(t *testing.T) {
	box := rect(10, 10, 100, 50)
	for _, c := range []struct {
		fit     Fit
		natural geom.Vec
		want    geom.Rect
	}{
		{FitFill, vec(20, 20), box},
		{FitContain, vec(20, 20), rect(35, 10, 50, 50)},
		{FitCover, vec(20, 20), rect(10, -15, 100, 100)},
		{FitNone, vec(200, 20), rect(-40, 25, 200, 20)},
		{FitScaleDown, vec(20, 20), rect(50, 25, 20, 20)},
		{FitScaleDown, vec(200, 20), rect(10, 30, 100, 10)},
		{FitCover, vec(0, 20), box},
		{FitCover, vec(float32(math.NaN()), 20), box},
	} {
		if got := c.fit.Dest(c.natural, box); got != c.want {
			t.Errorf("fit %d of %v: got %v, want %v", c.fit, c.natural, got, c.want)
		}
	}
}

func TestSheetInsets(t *testing.T) {
	store := assets.NewStore(fstest.MapFS{"ui.json": {Data: []byte(`{"meta": {"image": "ui.png"}, "frames": {
		"panel": {"frame": {"w": 20, "h": 10}, "scale9Borders": {"x": 1, "y": 2, "w": 16, "h": 4}}}}`)}}, assets.Options{})
	defer store.Close()
	store.SetImage("ui.png", image.NewRGBA(image.Rect(0, 0, 32, 32)))
	panel := store.Image("ui.json#panel")
	store.Wait()
	if got := SheetInsets(panel); got != (geom.Sides[float32]{Top: 2, Right: 3, Bottom: 4, Left: 1}) {
		t.Errorf("the panel has %v (%v)", got, panel.Err())
	}
	if got := SheetInsets(store.Image("ui.png")); got != (geom.Sides[float32]{}) {
		t.Errorf("a plain image has %v", got)
	}
}

func TestListOwnsItsStopsAndReusesItsMemory(t *testing.T) {
	var l List
	stops := make([]Stop, 2)
	build := func() {
		l.Reset()
		l.BeginLayer(0.5)
		for i := range 50 {
			stops[1].Offset = float32(i)
			clip := l.AddClip(NoClip, Shape{Rect: rect(0, 0, 9, 9)}, geom.Identity())
			l.AddBox(Place{Clip: clip}, Box{Gradient: Gradient{Stops: stops}})
		}
		l.EndLayer()
	}
	build()
	for i, command := range l.Commands[1:51] {
		if got := l.Boxes[command.Index].Gradient.Stops; command.Kind != KindBox || len(got) != 2 || got[1].Offset != float32(i) {
			t.Fatalf("box %d: %+v has the stops %v", i, command, got)
		}
	}
	version := l.Version
	if n := testing.AllocsPerRun(5, build); n != 0 || l.Version == version || len(l.Commands) != 52 {
		t.Errorf("a rebuild made %v allocations, version %d and %d commands", n, l.Version, len(l.Commands))
	}
}
