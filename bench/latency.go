package main

import (
	"cmp"
	"errors"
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

// tickFigures plays a game while React mounts 10,000 rows. The player presses a hotkey in each tick, so each one waits its budget.
func tickFigures() ([]figure, error) {
	const rows = 10_000
	return onEachEngine(func(js engine.Engine) ([]figure, error) {
		t := newEmbeddedTable("ui/koromo.tsx", js, wallClock())
		defer t.close()
		// A first, small table takes the hotkey.
		if _, err := script(t, fill(1), show(), fill(rows))(); err != nil {
			return nil, err
		}
		before := []time.Duration{t.play()}
		t.steps.Emit(show())
		for range maxTicks {
			spent := t.play(input.Event{Kind: input.KeyDown, Code: "KeyI", Key: "i"}, input.Event{Kind: input.KeyUp, Code: "KeyI"})
			if t.err != nil {
				return nil, t.err
			}
			if t.Scene.Len() >= 4*rows {
				return []figure{
					{js.Name() + ": median tick while React renders 10,000 rows", milliseconds(median(before)), "ms"},
					{js.Name() + ": longest of those ticks", milliseconds(slices.Max(before)), "ms"},
					{js.Name() + ": the tick that applies, lays out and paints them", milliseconds(spent), "ms"},
				}, nil
			}
			before = append(before, spent)
		}
		return nil, errNeverShown
	})
}
