package assets

import (
	"math"
	"slices"
	"time"
)

const (
	// maxFrameDuration and maxPlays keep an animation's times from overflowing. Both are the largest that Aseprite saves.
	maxFrameDuration = math.MaxUint16 * time.Millisecond
	maxPlays         = math.MaxUint16
	// usualFrameDuration is for a frame that gives none.
	usualFrameDuration = 100 * time.Millisecond
)

// Animation is the frames of a GIF or of an Aseprite tag, and their times. It never changes: a reload makes a new one.
type Animation struct {
	// cycle is the frames until the order repeats, and ends has the time at which each gives way to the next.
	cycle []*Image
	ends  []time.Duration
	// steps is the number of frames that show before the end, or zero if there is no end.
	steps int64
}

// Moment is what an animation shows at one time.
type Moment struct {
	// Image is a still picture. It belongs to no store, and lasts as long as the animated image is held.
	Image *Image
	// Until is the time at which this moment gives way to the next.
	Until time.Duration
	// Ended says that the last frame has had its time. It stays on show.
	Ended bool
}

// At returns the moment at a time since the animation's start.
func (a *Animation) At(elapsed time.Duration) Moment {
	elapsed = max(elapsed, 0)
	count, period := int64(len(a.cycle)), a.ends[len(a.ends)-1]
	cycles := elapsed / period
	index, _ := slices.BinarySearch(a.ends, elapsed%period+1)
	if a.steps > 0 && int64(cycles)*count+int64(index) >= a.steps {
		return Moment{Image: a.cycle[(a.steps-1)%count], Until: math.MaxInt64, Ended: true}
	}
	return Moment{Image: a.cycle[index], Until: cycles*period + a.ends[index]}
}

// Loops reports whether the animation has no end.
func (a *Animation) Loops() bool { return a.steps == 0 }

func (a *Animation) add(frame Frame, duration time.Duration) {
	if len(a.ends) > 0 {
		duration += a.ends[len(a.ends)-1]
	}
	a.cycle = append(a.cycle, &Image{status: status{state: Ready}, view: view{frame: frame}})
	a.ends = append(a.ends, duration)
}
