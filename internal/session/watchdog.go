package session

import "time"

// watchdog stops a turn that has run for its limit, pauses aside. Only the JS goroutine calls its methods.
type watchdog struct {
	limit time.Duration
	// expire may be called on any goroutine, and more than once.
	expire  func()
	timer   *time.Timer
	left    time.Duration
	resumed time.Time
}

// start gives the turn its whole limit.
func (w *watchdog) start() {
	w.left = w.limit
	w.resume()
}

func (w *watchdog) resume() {
	w.resumed = time.Now()
	switch {
	case w.left <= 0:
		// A timer could be stopped by the next pause before it fires, and so on for ever.
		w.expire()
	case w.timer == nil:
		w.timer = time.AfterFunc(w.left, w.expire)
	default:
		w.timer.Reset(w.left)
	}
}

func (w *watchdog) pause() {
	if w.timer != nil {
		w.timer.Stop()
	}
	w.left -= time.Since(w.resumed)
}
