package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

const screenWidth, screenHeight = 1280, 720

// result holds the median time of each side.
type result struct{ ours, baseline time.Duration }

// side does the work once, and returns the time of the part that counts.
type side func() (time.Duration, error)

// compare runs the sides by turns, so that a busy machine slows both. The first third of the turns only warms them up.
func compare(turns int, ours, baseline side) (result, error) {
	var times [2][]time.Duration
	for range turns {
		for i, run := range []side{ours, baseline} {
			spent, err := run()
			if err != nil {
				return result{}, err
			}
			times[i] = append(times[i], spent)
		}
	}
	return result{median(times[0][turns/3:]), median(times[1][turns/3:])}, nil
}

func median[T cmp.Ordered](values []T) T { return slices.Sorted(slices.Values(values))[len(values)/2] }

// clock reads a time that only means something beside another reading.
type clock func() time.Duration

func wallClock() clock {
	start := time.Now()
	return func() time.Duration { return time.Since(start) }
}

func (c clock) time(work func()) time.Duration {
	start := c()
	work()
	return c() - start
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// answer is the part that every other process's answer has.
type answer struct{ MS float64 }

func (a answer) spent() time.Duration { return time.Duration(a.MS * float64(time.Millisecond)) }

// source returns the path of a file in this package's folder.
func source(name string) string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), name)
}

// faults gathers a UI's diagnostics, any of which would spoil a measurement.
type faults struct{ err error }

func (f *faults) hear(d ui.Diagnostic) { f.err = errors.Join(f.err, errors.New(d.String())) }

// headless is a UI with no window.
type headless struct {
	*drive.Driver
	faults
}

func newHeadless(options reactbridge.Options) *headless {
	h := new(headless)
	options.OnDiagnostic = h.hear
	h.Driver = drive.New(reactbridge.New(ecs.NewApp(), options))
	h.Resize(screenWidth, screenHeight, 1)
	return h
}

func (h *headless) close() { h.Bridge.App().Close() }
