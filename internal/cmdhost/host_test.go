package cmdhost

import (
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/scene"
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
	root, _ := s.AddRoot("main", ui.RootOptions{})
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
		if shown, _ := v.control.node.SliderValue(); allocations != 0 || shown != 0.5 {
			t.Errorf("%v shows %v after %v allocations", kind, shown, allocations)
		}
	}
}

func TestALateEchoDoesNotUndoThePlayersChange(t *testing.T) {
	v := showing(t, cmdbuf.TextInput)
	typeThenWrite := func(answered bool, written string) string {
		v.host.Exchange(0, []scene.Event{
			{Kind: scene.EventChange, Node: v.node, Value: "a"}, {Kind: scene.EventChange, Node: v.node, Value: "ab"},
		}, true)
		v.host.Exchange(0, nil, answered)
		v.host.Apply(encode(cmdbuf.Command{Op: cmdbuf.SetPropStr, Name: "value", Text: written}))
		return v.value.text
	}
	if echo, correction, later := typeThenWrite(false, "a"), typeThenWrite(false, "A"), typeThenWrite(true, "a"); echo != "ab" || correction != "A" || later != "a" {
		t.Errorf("an echo gave %q, a correction %q, and a later write %q", echo, correction, later)
	}
}
