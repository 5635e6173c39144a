package main

import (
	"runtime"
	"strings"
)

// allocations counts the objects that a UI's Update and Draw have made: in koromo's code, and in its calls to Ebitengine.
type allocations struct{ own, ebitengine int64 }

// allocationsIn reads the heap profile, since the runtime's own counter takes in other goroutines too.
func allocationsIn(work func() error) (allocations, error) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := allocationsSoFar()
	err := work()
	after := allocationsSoFar()
	return allocations{after.own - before.own, after.ebitengine - before.ebitengine}, err
}

func allocationsSoFar() (total allocations) {
	runtime.GC() // it brings the profile up to date
	var records []runtime.MemProfileRecord
	count, fits := 0, false
	for !fits {
		records = make([]runtime.MemProfileRecord, count+1000)
		count, fits = runtime.MemProfile(records, true)
	}
	for _, record := range records[:count] {
		if counter := total.blame(record.Stack()); counter != nil {
			*counter += record.AllocObjects
		}
	}
	return total
}

// blame returns the counter for a stack, or nil if that is not the UI's.
func (a *allocations) blame(stack []uintptr) *int64 {
	counter := &a.own
	for frames, more := runtime.CallersFrames(stack), true; more; {
		var f runtime.Frame
		switch f, more = frames.Next(); {
		case strings.HasPrefix(f.Function, "github.com/koromo-ui/koromo"):
			return counter
		case strings.HasPrefix(f.Function, "github.com/hajimehoshi/ebiten"):
			counter = &a.ebitengine
		}
	}
	return nil
}
