package tests

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func TestSettleRunsTheGamesSystemsInTheUIsPhasesAndNoOthers(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => null;`)
	s.Ticks(1)
	clock := ecs.Resource[ecs.Time](s.World())
	before := *clock
	ran := map[ecs.Phase]bool{}
	for _, phase := range s.App().Phases() {
		s.App().AddSystems(phase, func(*ecs.World) {
			ran[phase] = true
			equal(t, "the Delta", clock.Delta, time.Duration(0))
		})
	}
	s.Settle()
	equal(t, "the phases", ran, map[ecs.Phase]bool{ui.PhaseApply: true, ui.PhaseStyle: true, ui.PhaseLayout: true, ui.PhasePaint: true})
	equal(t, "the clock", *clock, before)
}

func TestSettleShowsWhatASystemMakesOfTheLayout(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <><Node style={{ width: 77 }} testID="box" /><Text>{useResource("width")}</Text></>;`)
	var width float32
	reactbridge.Store(s, "width", &width)
	boxes := ecs.NewQuery2[ui.Box, ui.TestID](s.World())
	s.App().AddSystems(ui.PhaseLayout, func(*ecs.World) {
		boxes.Each(func(_ ecs.Entity, box *ui.Box, _ *ui.TestID) { width = box.Width })
	})
	s.Find("77")
}

func TestSettleEndsThoughASystemChangesAStoreEachTime(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Button onClick={() => callNative("buy").then(() => log("bought"))} testID="buy">{useResource("runs")}</Button>;`)
	runs := 0
	reactbridge.Store(s, "runs", &runs)
	reactbridge.Handle(s, "buy", func() {})
	ran := reactbridge.NewEvent[int](s, "ran")
	s.App().AddSystems(ui.PhasePaint, func(*ecs.World) {
		runs++
		ran.Emit(runs)
	})
	s.Click("#buy")
	s.logged("bought")
}
