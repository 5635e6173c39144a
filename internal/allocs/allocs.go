// Package allocs tells koromo's allocations from those of Ebitengine, for tests and benchmarks.
package allocs

import (
	"runtime"
	"strings"
)

const module = "github.com/koromo-ui/koromo"

// Count is a number of objects: those made in koromo's code, and those made in its calls to Ebitengine.
type Count struct{ Own, Ebitengine int64 }

// In counts what work allocates. It reads the heap profile, since the runtime's own counter takes in other goroutines too.
func In(work func()) Count {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := soFar()
	work()
	after := soFar()
	return Count{after.Own - before.Own, after.Ebitengine - before.Ebitengine}
}

func soFar() (total Count) {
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
func (c *Count) blame(stack []uintptr) *int64 {
	counter := &c.Own
	for frames, more := runtime.CallersFrames(stack), true; more; {
		var f runtime.Frame
		switch f, more = frames.Next(); {
		case strings.HasPrefix(f.Function, module+"/internal/allocs."):
			return nil
		case strings.HasPrefix(f.Function, module):
			return counter
		case strings.HasPrefix(f.Function, "github.com/hajimehoshi/ebiten"):
			counter = &c.Ebitengine
		}
	}
	return nil
}
