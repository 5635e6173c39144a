package interact

import (
	"math"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

const (
	repeatDelay       = 450 * time.Millisecond
	keyRepeatInterval = 33 * time.Millisecond
	navRepeatInterval = 100 * time.Millisecond
)

// hold is a key, a pad's button or a lean of the stick that is down.
type hold struct {
	// taken says that the press is the UI's.
	taken bool
	// receiver has had the event of its going down, and so gets that of its coming up.
	receiver *tree.Node
	// pressed is shown as pressed until it comes up.
	pressed    *tree.Node
	nextRepeat time.Duration
}

func newHold(now time.Duration) hold { return hold{nextRepeat: now + repeatDelay} }

// repeatDue reports whether it is time for a repeat, and if so times the next.
func (h *hold) repeatDue(now, interval time.Duration) bool {
	if now < h.nextRepeat {
		return false
	}
	h.nextRepeat = max(h.nextRepeat+interval, now+1)
	return true
}

func (h *hold) stopRepeating() { h.nextRepeat = math.MaxInt64 }

func (h *hold) end() {
	if h.pressed != nil {
		h.pressed.SetState(style.Pressed, h.pressed.Is(tree.Lifted))
	}
}
