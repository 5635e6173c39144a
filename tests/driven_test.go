package tests

import (
	"testing"
	"time"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/uitest"
)

func TestADrivenGameMayCallTheUIsUpdate(t *testing.T) {
	t.Parallel()
	menu := koromo.New(koromo.Options{Source: bundle(t, `const App = () => <TextInput testID="name" />;`)})
	jumps := 0
	s := uitest.Drive(t, menu, func() {
		menu.Update()
		if menu.Input().Keys["KeyJ"].Pressed {
			jumps++
		}
	})
	s.Key("KeyJ")
	equal(t, "the presses that the game saw", jumps, 1)

	// With a field in focus, the real devices would start an input method, for which there is no window.
	s.Click("#name")
	s.Type("Ann")
	s.Wait(time.Second)
	equal(t, "the name", s.Find("#name").Text, "Ann")
	equal(t, "the clock", ecs.Resource[ecs.Time](s.World()).Elapsed, time.Second)
}
