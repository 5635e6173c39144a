package tests

import (
	"testing"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestADeepStoreIsSentAndACycleIsReported(t *testing.T) {
	t.Parallel()
	type step struct{ Next *step }
	last := new(step)
	quest := struct {
		Path *step
		Gold int
	}{Path: last}
	for range 150 {
		quest.Path = &step{quest.Path}
	}
	s := mount(t, `function App() { log(useResource("quest", { Gold: -1 }).Gold); return null; }`)
	s.logged("-1")
	reactbridge.Store(s, "quest", &quest)
	s.logged("0")
	quest.Gold = 7
	s.logged("7")

	last.Next = quest.Path
	s.logged()
	s.reported(ui.Error, `"quest" cannot be sent`, "cycle")
	last.Next, quest.Gold = nil, 8
	s.logged("8")
}
