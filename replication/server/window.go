package server

import (
	"sync"
	"time"
)

const (
	// minWindow is what may always be on its way to a client.
	minWindow = 32 << 10
	// targetDelay is about how long data may wait between the socket and the client, beyond the link's round trip.
	targetDelay = time.Second
	// pongPatience is how long a client has to answer its first ping. One that does not is sent data without a window.
	pongPatience = 2 * time.Second
)

// window limits the bytes that are written to a socket but not yet read by its client. A kernel or a proxy would
// accept many seconds of frames for a slow link, and none of those could be skipped. Held back, they stay in the outbox.
//
// The protocol has no acknowledgements, so pings stand in: a pong shows that all before its ping has been read.
// The window is as much as the client has read lately, so it follows the link's speed.
type window struct {
	// opened wakes the writer after a pong.
	opened chan struct{}
	start  time.Time

	mu sync.Mutex
	// These count bytes from the connection's start: those written, those with a ping after them, and those read.
	written, pinged, read int64
	answered              bool
	minRoundTrip          time.Duration
	// recent has what each of the latest pongs added to read, and recentBytes their sum.
	recent      []receipt
	recentBytes int64
}

type receipt struct {
	at    time.Time
	bytes int64
}

// probe is a ping: when it left, and how many bytes went before it.
type probe struct {
	at      time.Time
	written int64
}

func newWindow(now time.Time) *window {
	return &window{opened: make(chan struct{}, 1), start: now, minRoundTrip: pongPatience}
}

func (w *window) sizeLocked(now time.Time) int64 {
	for len(w.recent) > 0 && now.Sub(w.recent[0].at) > targetDelay+w.minRoundTrip {
		w.recentBytes -= w.recent[0].bytes
		w.recent = w.recent[1:]
	}
	return max(w.recentBytes, minWindow)
}

func (w *window) hasRoom(now time.Time) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.answered && now.Sub(w.start) > pongPatience {
		return true
	}
	return w.written-w.read < w.sizeLocked(now)
}

// wrote counts bytes, and reports whether a ping should follow them.
func (w *window) wrote(bytes int, now time.Time) (pingDue bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.written += int64(bytes)
	return w.answered && w.written-w.pinged >= w.sizeLocked(now)/8
}

func (w *window) ping(now time.Time) probe {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.pinged = w.written
	return probe{now, w.written}
}

func (w *window) pong(p probe, now time.Time) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.answered = true
	w.minRoundTrip = min(w.minRoundTrip, now.Sub(p.at))
	if bytes := p.written - w.read; bytes > 0 {
		w.read = p.written
		w.recent = append(w.recent, receipt{now, bytes})
		w.recentBytes += bytes
	}
	wake(w.opened)
}

// hasUnpinged reports whether some bytes have no ping after them.
func (w *window) hasUnpinged() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.written > w.pinged
}
