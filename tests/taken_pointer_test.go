package tests

import (
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/ui"
)

func TestACapturedMouseReachesOnlyScreensInTheWorld(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.mapPointer()
	w.Move("#map")
	w.Down(ui.MouseLeft)
	w.inOneTick(input.Event{Kind: input.LockMouse})
	w.Up(ui.MouseLeft)
	w.Down(ui.MouseLeft)
	equal(t, "the game has the button", w.Input().Mouse[ui.MouseLeft].Held, true)
	w.Up(ui.MouseLeft)
	w.logged()
	w.Click("#open")
	w.logged("open 50")
}

func TestACapturedMouseClosesNoDialog(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <Modal open onClose={() => log("closed")}><Button>OK</Button></Modal>;`)
	s.inOneTick(input.Event{Kind: input.LockMouse})
	s.Move("5,5")
	s.Down(ui.MouseLeft)
	equal(t, "the game has the button", s.Input().Mouse[ui.MouseLeft].Held, true)
	s.Up(ui.MouseLeft)
	s.logged()
	s.inOneTick(input.Event{Kind: input.UnlockMouse})
	s.Click("5,50")
	s.logged("closed")
}

func TestACancelledTouchDropsNothing(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <>
		<Draggable kind="gem" style={{ width: 40, height: 40 }} />
		<DropTarget accepts="gem" onDrop={() => log("dropped")} style={{ width: 40, height: 40 }} /></>;`)
	for _, end := range []input.Kind{input.CancelTouch, input.Up} {
		s.logged()
		s.inOneTick(input.Event{Kind: input.Down, Pointer: 1, At: geom.Vec{X: 20, Y: 20}})
		s.inOneTick(input.Event{Kind: input.Move, Pointer: 1, At: geom.Vec{X: 60, Y: 20}})
		s.inOneTick(input.Event{Kind: end, Pointer: 1, At: geom.Vec{X: 60, Y: 20}})
	}
	s.logged("dropped")
}
