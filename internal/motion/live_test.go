package motion

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

// appearance is a deep copy of what a style shows.
func appearance(c *style.Computed) []any {
	size := geom.Vec{X: 200, Y: 100}
	return []any{
		*c.Layout, c.Inherited.Text, c.Inherited.Color, c.Color(c.BackgroundColor), c.Opacity, c.ZIndex,
		c.Transform(size, 1), c.Radii(size, 1), c.AppendBoxShadows(nil, 1), c.AppendTextShadows(nil, 1),
	}
}

func TestLiveValues(t *testing.T) {
	const bar = `,"input":[0,100],"output":["0%","100%"]`
	for _, c := range []struct {
		key, mapping string
		value        float64
		want         string
	}{
		{"width", bar, 25, `"25%"`}, {"width", bar, 900, `"100%"`}, {"width", bar, math.Inf(-1), `"0%"`}, {"width", bar, math.NaN(), `"auto"`},
		{"top", `,"input":[10,0],"output":[0,20]`, 2.5, `15`},
		{"top", `,"input":[0,1,1,2],"output":[0,1,5,7]`, 1.5, `6`},
		{"backgroundColor", `,"output":["red","lime","blue"]`, 0.75, `"rgb(0 50% 50%)"`},
		{"display", `,"output":["none","grid"]`, 0.9, `"none"`}, {"display", `,"output":["none","grid"]`, 1, `"grid"`},
		{"padding", ``, 12.5, `12.5`}, {"padding", ``, -3, `0`}, {"top", ``, -3, `-3`}, {"top", ``, math.Inf(1), `1e7`},
		{"opacity", ``, 0.25, `0.25`}, {"rotate", ``, 450, `450`}, {"scale", ``, 3, `3`}, {"zIndex", ``, 6.7, `7`},
		{"aspectRatio", ``, 0.5, `0.5`}, {"fontWeight", ``, 650, `650`}, {"flex", ``, 3, `3`},
	} {
		n := newNode(t, fmt.Sprintf(`{%q:{"$live":"hp"%s}}`, c.key, c.mapping))
		n.feed(c.value)
		got, want := appearance(n.at(0)), appearance(newNode(t, fmt.Sprintf(`{%q:%s}`, c.key, c.want)).at(0))
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s%s at %v:\n%v\nwant %s:\n%v", c.key, c.mapping, c.value, got, c.want, want)
		}
	}
}

func TestLiveValueGoesThroughItsTransition(t *testing.T) {
	const source = `{"top":{"$live":{"b":9007199254740993,"a":"<"}},"inset":0,"transition":"top 100ms","hover":{"top":0}}`
	n := newNode(t, source)
	if got := n.sheet.Bindings()[0].Source; got != `{"a":"<","b":9007199254740993}` {
		t.Errorf("source %s", got)
	}
	n.at(0)
	n.feed(40)
	n.wantTops([2]float64{10, 40})
	n.feed(80)
	n.wantTops([2]float64{100, 40}, [2]float64{150, 60})
	n.restyle(source, 150)
	n.wantTops([2]float64{200, 80})
	n.enterState(style.Hover, 200)
	n.wantTops([2]float64{250, 40}, [2]float64{300, 0})
}

func TestLiveChangesAreFree(t *testing.T) {
	n := newNode(t, `{"width":{"$live":0},"color":{"$live":0,"input":[0,999],"output":["red","lime"]},"transition":"width spring"}`)
	at := 0.0
	if allocations := testing.AllocsPerRun(5, func() {
		for range 10 {
			at += 16
			n.feed(at)
			n.at(at)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// Whatever happens, the last frame stays intact through a Step, and Changed and the pointers tell of every difference.
func TestChangesAreReportedUnderRandomEvents(t *testing.T) {
	n := newNode(t, `{"transition":"all 40ms, transform spring(900 50), boxShadow spring(900 50), height 0s","top":0,
		"height":{"$live":0},"textShadow":{"$live":0,"input":[0,3],"output":["none","3 3"]},"boxShadow":{"$live":0,"input":[0,3],"output":["1 1","inset 3 3"]},
		"hover":{"top":9,"color":"red","transform":"scale(2) rotate(9deg)","height":1},
		"pressed":{"opacity":0.5,"fontSize":30,"transform":"translate(5%)","textShadow":"1 1, 2 2","boxShadow":"1 1, 2 2"},
		"focused":{"animation":{"duration":50,"fill":"forwards","keyframes":{"to":{"left":4,"color":"blue","display":"grid"}}}}}`)
	random := rand.New(rand.NewPCG(3, 4))
	last := n.at(0)
	before := appearance(last)
	for at := 0.0; at < 100_000; at += 10 {
		if random.IntN(8) == 0 {
			n.enterState(style.State(random.IntN(64)), at)
		}
		if random.IntN(6) == 0 {
			n.feed(float64(random.IntN(4)))
		}
		f := n.Step(ms(at))
		now := appearance(f.Style)
		switch {
		case !reflect.DeepEqual(appearance(last), before):
			t.Fatalf("at %v the last frame was overwritten", at)
		case f.Changed == 0 && !reflect.DeepEqual(now, before),
			(f.Changed&style.ChangedLayout != 0) != (f.Style.Layout != last.Layout),
			(f.Changed&style.ChangedInherited != 0) != (f.Style.Inherited != last.Inherited),
			(f.Changed&style.ChangedText != 0) != (now[1] != before[1]):
			t.Fatalf("at %v: changed %b from\n%v to\n%v", at, f.Changed, before, now)
		}
		last, before = f.Style, now
	}
	n.enterState(0, 100_000)
	n.feed(2)
	n.at(100_000)
	if f := n.Step(ms(200_000)); f.Running || f.Style.Layout.Height != layout.Px(2) || f.Style.HasTransform() {
		t.Errorf("did not come to rest: %+v", f)
	}
}
