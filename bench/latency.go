package main

import (
	"cmp"
	"errors"
	"runtime/debug"
	"slices"
	"strconv"
	"time"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

// maxTicks is how long a game waits for its UI before the measurement is given up: a minute.
const maxTicks = 3600

var errNeverShown = errors.New("the change did not show within a minute")

// play runs one tick as a game would, with the default budget, then sleeps out the frame. It returns the tick's time.
func (h *headless) play(events ...input.Event) time.Duration {
	h.Scene.Router.Feed(events...)
	spent := wallClock().time(func() { h.Bridge.App().Step(drive.Frame) })
	time.Sleep(drive.Frame - spent)
	return spent
}

// click plays the frames of a press, and returns the release for the next frame.
func (h *headless) click(target string) (release input.Event, err error) {
	at, err := h.Point(target)
	h.play(input.Event{Kind: input.Move, At: at}, input.Event{Kind: input.Down, At: at})
	for range 3 {
		h.play()
	}
	return input.Event{Kind: input.Up, At: at}, err
}

func onEachEngine(measure func(engine.Engine) ([]figure, error)) ([]figure, error) {
	figures, err := measure(quickjs.Engine())
	jit, missing := jsc.Open()
	if err != nil || missing != nil {
		return figures, cmp.Or(err, missing)
	}
	more, err := measure(jit)
	return append(figures, more...), err
}

func clickFigures() ([]figure, error) {
	return onEachEngine(func(js engine.Engine) ([]figure, error) {
		h := newHeadless(reactbridge.Options{Source: dev.Static(source("ui/menu.tsx")), Engine: js})
		defer h.close()
		h.Bridge.Settle()
		var frames []int
		for clicks := 1; clicks <= 40; clicks++ {
			release, err := h.click("Resume")
			if err != nil {
				return nil, err
			}
			taken := 1
			for h.play(release); len(h.FindAll(strconv.Itoa(clicks))) == 0; h.play() {
				if taken++; taken > maxTicks {
					return nil, errNeverShown
				}
			}
			frames = append(frames, taken)
		}
		return []figure{
			{js.Name() + ": a click shows in, as a median", float64(median(frames)), "frames"},
			{js.Name() + ": a click shows in, at worst of 40", float64(slices.Max(frames)), "frames"},
		}, h.err
	})
}

// playArrival plays a new game from its asking for 10,000 rows until they show, and returns the time of each tick.
// With pressing, the player presses a hotkey in each tick, so each one waits out its budget.
func playArrival(options reactbridge.Options, pressing bool) (ticks []time.Duration, err error) {
	const rows = 10_000
	t := newEmbeddedTable(options, wallClock())
	defer t.close()
	// A first, small table takes the hotkey.
	if _, err := script(t, fill(1), show(), fill(rows))(); err != nil {
		return nil, err
	}
	var events []input.Event
	if pressing {
		events = []input.Event{{Kind: input.KeyDown, Code: "KeyI", Key: "i"}, {Kind: input.KeyUp, Code: "KeyI"}}
	}
	container := t.Scene.Root(reactbridge.MainRoot).Container
	small := container.First
	t.steps.Emit(show())
	for container.First == small && t.err == nil {
		if len(ticks) == maxTicks {
			return nil, errNeverShown
		}
		ticks = append(ticks, t.play(events...))
	}
	// Whatever the commit has left for the next tick counts too.
	return append(ticks, t.play(events...)), t.err
}

// againstOneTick takes the longest tick of a staged commit, and of one that is done all at once.
func againstOneTick() (result, error) {
	longest := func(budget time.Duration) side {
		return func() (time.Duration, error) {
			debug.FreeOSMemory() // of the last game
			ticks, err := playArrival(reactbridge.Options{CommitBudget: budget}, false)
			if err != nil {
				return 0, err
			}
			return slices.Max(ticks), nil
		}
	}
	return compare(7, longest(0), longest(-1))
}

func tickFigures() ([]figure, error) {
	return onEachEngine(func(js engine.Engine) ([]figure, error) {
		ticks, err := playArrival(reactbridge.Options{Engine: js}, true)
		if err != nil {
			return nil, err
		}
		return []figure{
			{js.Name() + ": ticks until 10,000 rows show", float64(len(ticks) - 1), "ticks"},
			{js.Name() + ": the median of those ticks", milliseconds(median(ticks)), "ms"},
			{js.Name() + ": the longest of those ticks", milliseconds(slices.Max(ticks)), "ms"},
		}, nil
	})
}
