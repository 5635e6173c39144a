package timeslice

import (
	"testing"
	"time"
)

func spent() *Budget { return Until(time.Now().Add(-time.Second)) }

func count(steps *int, to int) func(func()) {
	return func(checkpoint func()) {
		for *steps < to {
			*steps++
			checkpoint()
		}
	}
}

func TestAJobWithNoTimeStillGetsOn(t *testing.T) {
	t.Parallel()
	steps, slices := 0, 1
	job := Start(count(&steps, 10*stride+1))
	for !job.Run(spent()) {
		if steps != slices*stride {
			t.Fatalf("%d steps after %d slices", steps, slices)
		}
		slices++
	}
	if slices != 11 {
		t.Errorf("%d slices, want 11", slices)
	}
}

func TestAJobWithNoDeadlineRunsToItsEnd(t *testing.T) {
	t.Parallel()
	steps := 0
	if done := Start(count(&steps, 1000)).Run(Until(time.Time{})); !done || steps != 1000 {
		t.Errorf("done is %v after %d steps", done, steps)
	}
}

func TestStopUnwindsTheWork(t *testing.T) {
	t.Parallel()
	steps, unwound := 0, false
	job := Start(func(checkpoint func()) {
		defer func() { unwound = true }()
		count(&steps, 1000)(checkpoint)
	})
	job.Run(spent())
	job.Stop()
	if !unwound || steps != stride {
		t.Errorf("unwound is %v after %d steps", unwound, steps)
	}
}
