package cmdhost

import (
	"image"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

func encode(commands ...cmdbuf.Command) string {
	data, _ := cmdbuf.Append(nil, commands...)
	return string(data)
}

// showing returns the view of a root of one kind, whose changes are listened to.
func showing(t *testing.T, kind cmdbuf.Kind) *view {
	app := ecs.NewApp()
	t.Cleanup(func() { app.Close() })
	s := scene.New(app, scene.Options{OnDiagnostic: func(d ui.Diagnostic) { t.Error(d) }})
	root, _ := s.AddRoot("main", tree.RootOptions{Sheet: style.FillParent()})
	s.SetScreen(image.Pt(200, 100), 1)
	h := New(s, root, nil)
	h.Apply(encode(cmdbuf.Command{Op: cmdbuf.CreateNode, Kind: kind}, cmdbuf.Command{Op: cmdbuf.SetRoot},
		cmdbuf.Command{Op: cmdbuf.SetListener, Name: "change", Bool: true}))
	s.Refresh()
	return h.shown
}

func TestANewNumberForABarAllocatesNothing(t *testing.T) {
	for kind, prop := range map[cmdbuf.Kind]string{cmdbuf.Slider: "value", cmdbuf.ProgressBar: "progress"} {
		v := showing(t, kind)
		var buffers []string
		for i := range 101 {
			buffers = append(buffers, encode(cmdbuf.Command{Op: cmdbuf.SetPropNum, Name: prop, Number: float64(i) / 200}))
		}
		allocations := testing.AllocsPerRun(100, func() {
			v.host.Apply(buffers[0])
			v.host.Exchange(0, nil, true)
			buffers = buffers[1:]
		})
		if shown := v.control.node.Extras.Behavior.(tree.Valued).Value(); allocations != 0 || shown != 0.5 {
			t.Errorf("%v shows %v after %v allocations", kind, shown, allocations)
		}
	}
}

func TestALateEchoDoesNotUndoThePlayersChange(t *testing.T) {
	v := showing(t, cmdbuf.TextInput)
	typeThenWrite := func(answered bool, written string) string {
		v.host.Exchange(0, []tree.Event{
			{Kind: tree.EventChange, Node: v.node, Value: "a"}, {Kind: tree.EventChange, Node: v.node, Value: "ab"},
		}, true)
		v.host.Exchange(0, nil, answered)
		v.host.Apply(encode(cmdbuf.Command{Op: cmdbuf.SetPropStr, Name: "value", Text: written}))
		return v.value.text
	}
	if echo, correction, later := typeThenWrite(false, "a"), typeThenWrite(false, "A"), typeThenWrite(true, "a"); echo != "ab" || correction != "A" || later != "a" {
		t.Errorf("an echo gave %q, a correction %q, and a later write %q", echo, correction, later)
	}
}

func TestAPoseAllocatesNothingAndLooksLikeItsStyle(t *testing.T) {
	for _, prop := range []string{"opacity", "translateX", "translateY", "scale", "scaleY", "rotate", "borderRadius"} {
		v := showing(t, cmdbuf.View)
		set := func(name string, number float64) string {
			return encode(cmdbuf.Command{Op: cmdbuf.SetPropNum, Name: name, Number: number})
		}
		type picture struct {
			bounds  geom.Rect
			opacity float32
			radius  [4]style.Point
		}
		after := func(buffer string) picture {
			v.host.Apply(buffer)
			v.host.scene.Refresh()
			return picture{v.node.Bounds(), v.node.Style.Opacity, v.node.Style.Radius}
		}
		before, buffers := after(""), []string{set(prop, 0.25), set(prop, 0.5), set(prop, 0.75)}
		var posed picture
		allocations := testing.AllocsPerRun(2, func() { posed, buffers = after(buffers[0]), buffers[1:] })
		if styled := after(set("borderWidth", 1)); allocations != 0 || posed == before || posed != styled {
			t.Errorf("%s: %v allocations gave %v, and a style gives %v", prop, allocations, posed, styled)
		}
	}
}

func TestARadiusGivesWayToACornersOwnAndCanBeTakenBack(t *testing.T) {
	v := showing(t, cmdbuf.View)
	for _, step := range []struct {
		command         cmdbuf.Command
		topLeft, others float32
	}{
		{cmdbuf.Command{Op: cmdbuf.SetPropNum, Name: "borderRadius", Number: 3}, 3, 3},
		{cmdbuf.Command{Op: cmdbuf.SetPropNum, Name: "borderTopLeftRadius", Number: 5}, 5, 3},
		{cmdbuf.Command{Op: cmdbuf.SetPropNum, Name: "borderRadius", Number: 4}, 5, 4},
		{cmdbuf.Command{Op: cmdbuf.SetPropNum, Name: "opacity", Number: 0.5}, 5, 4},
		{cmdbuf.Command{Op: cmdbuf.SetPropStr, Name: "borderRadius"}, 5, 0},
	} {
		v.host.Apply(encode(step.command))
		v.host.scene.Refresh()
		if got := v.node.Style.Radius; got[0].X.Px != step.topLeft || got[2].Y.Px != step.others {
			t.Errorf("after %+v the corners are %v", step.command, got)
		}
	}
}
