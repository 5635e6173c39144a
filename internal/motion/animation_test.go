package motion

import (
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/style"
)

func TestKeyframes(t *testing.T) {
	const ramp = `"keyframes":[{"top":0},{"top":100}],`
	for fields, tops := range map[string][][2]float64{
		ramp + `"delay":50`:                                                    {{0, 8}, {75, 25}, {150, 8}},
		ramp + `"delay":50,"fill":"both"`:                                      {{0, 0}, {999, 100}},
		ramp + `"iterations":1.5,"fill":"forwards"`:                            {{125, 25}, {999, 50}},
		ramp + `"iterations":2,"direction":"alternate"`:                        {{25, 25}, {125, 75}},
		ramp + `"direction":"reverse","fill":"forwards"`:                       {{25, 75}, {100, 0}},
		ramp + `"iterations":"infinite"`:                                       {{1e9 + 25, 25}},
		`"keyframes":{"50%":{"top":108}}`:                                      {{25, 58}, {50, 108}, {90, 28}},
		`"keyframes":{"from, to":{"top":0},"20%":{"top":10},"60%":{"left":1}}`: {{10, 5}, {60, 5}},
		`"keyframes":[{"top":0},{"top":4},{"top":0}],"easing":"steps(2)"`:      {{20, 0}, {30, 2}, {70, 4}},
	} {
		t.Run(fields, func(t *testing.T) {
			newNode(t, `{"top":8,"animation":{"duration":100,`+fields+`}}`).wantTops(tops...)
		})
	}
}

func TestDiscreteKeyframeFlipsHalfway(t *testing.T) {
	n := newNode(t, `{"animation":{"duration":100,"keyframes":{"to":{"display":"none","direction":"rtl"}}}}`)
	if box := n.at(49).Layout; box.Display != layout.DisplayFlex || box.Direction != layout.LTR {
		t.Errorf("before: %+v", box)
	}
	if box := n.at(51).Layout; box.Display != layout.DisplayNone || box.Direction != layout.RTL {
		t.Errorf("after: %+v", box)
	}
}

func TestAnimationRestartsOnlyWhenItChanges(t *testing.T) {
	n := newNode(t, `{"top":0,"animation":{"name":"a","duration":100,"keyframes":[{"top":100}]}}`)
	const same = `{"top":0,"color":"red","animation":[false,{"keyframes":[{"top":100}],"duration":100,"name":"a"}]}`
	n.restyle(same, 30)
	n.wantTops([2]float64{50, 50})
	if f := n.Step(ms(100)); f.Running || !slices.Equal(f.Finished, []Finished{{Animation, "a"}}) {
		t.Errorf("at the end: %+v", f)
	}
	n.restyle(same, 110)
	if f := n.Step(ms(120)); f.Running || len(f.Finished) != 0 {
		t.Errorf("played again: %+v", f)
	}
	n.restyle(`{"top":0,"animation":{"name":"b","duration":100,"keyframes":[{"top":100}]}}`, 200)
	n.wantTops([2]float64{210, 10})
}

func TestEnterAndExit(t *testing.T) {
	const source = `{"top":0,"enter":{"style":{"top":100},"duration":100,"delay":10},"exit":{"style":{"top":-50},"duration":100}}`
	n := newNode(t, source)
	n.wantTops([2]float64{0, 100}, [2]float64{35, 75})
	n.restyle(source, 40)
	n.wantTops([2]float64{60, 50})
	if !n.Exit(ms(60)) || n.Step(ms(60)).Exited {
		t.Error("did not wait for the exit")
	}
	n.wantTops([2]float64{60, 50}, [2]float64{110, 0})
	if f := n.Step(ms(160)); !f.Exited || f.Running || f.Style.Layout.Inset.Top.Px != -50 || !slices.Equal(f.Finished, []Finished{{Exit, ""}}) {
		t.Errorf("at the end: %+v", f)
	}

	n = newNode(t, `{"enter":{"style":{"opacity":0},"easing":"spring(300 8)"}}`)
	for at := 0.0; n.Pending(); at += 16 {
		if f := n.Step(ms(at)); f.Style.Opacity > 1 || f.Changed&^style.ChangedPaint != 0 || at > 5000 {
			t.Fatalf("at %v: %+v", at, f)
		}
	}
	if n.Exit(ms(6000)) || !n.Step(ms(6000)).Exited {
		t.Error("waited for an exit that it does not have")
	}
}
