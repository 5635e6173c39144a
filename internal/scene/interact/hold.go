package interact

import (
	"math"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/tree"
)

const (
	repeatDelay       = 450 * time.Millisecond
	keyRepeatInterval = 33 * time.Millisecond
	navRepeatInterval = 100 * time.Millisecond
)

// hold is a key, a pad's button or a lean of the stick that is down. It belongs to what it first pressed.
type hold struct {
	// taken says that the press is the UI's.
	taken bool
	// owner had the focus when it went down, and scope trapped it. Either may be nil.
	owner, scope *tree.Node
	// player made the press.
	player int
	// roams says that it has moved the focus, and so belongs to navigation and not to a node.
	roams bool
	// denied says that the game has heard of its having nowhere to go.
	denied bool
	// receiver has had the event of its going down, and so gets that of its coming up.
	receiver *tree.Node
	// pressed is the control that it holds down.
	pressed    *tree.Node
	nextRepeat time.Duration
}

func (s *Seat) newHold() hold {
	forest := s.router.forest
	return hold{owner: s.focus.node, scope: s.focus.scope(), player: forest.Actor, nextRepeat: forest.Now() + repeatDelay}
}

// stillBelongs reports whether what a hold first pressed is what it would reach now.
func (s *Seat) stillBelongs(h *hold) bool {
	return h.scope == s.focus.scope() && (h.roams || h.owner == s.focus.node)
}

// repeatDue reports whether a hold should repeat now, and if so times its next repeat and lets its player act.
func (s *Seat) repeatDue(h *hold, interval time.Duration) bool {
	now := s.router.forest.Now()
	if !h.taken || now < h.nextRepeat || !s.stillBelongs(h) {
		return false
	}
	h.nextRepeat = max(h.nextRepeat+interval, now+1)
	s.router.forest.Actor = h.player
	return true
}

func (h *hold) stopRepeating() { h.nextRepeat = math.MaxInt64 }
