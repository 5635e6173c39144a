package motion

import (
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

// Progress returns the share of the way that a value has gone some time after a transition began.
func Progress(timing style.Timing, elapsed time.Duration) (share float64, done bool) {
	length := timing.Duration
	if timing.Easing.Kind == style.Spring {
		length = springOf(timing.Easing).settleTime()
	}
	elapsed -= timing.Delay
	switch {
	case elapsed < 0:
		return 0, false
	case elapsed >= length:
		return 1, true
	}
	return ease(timing.Easing, float64(elapsed)/float64(length)), false
}
