package main

import (
	"context"
	"log"
	"slices"
	"sync"

	"github.com/koromo-ui/koromo/ui"
)

// maxWaiting bounds the lines that wait to be spoken. Past it, the oldest goes.
const maxWaiting = 16

// voice speaks one line at a time, on a goroutine of its own, so that the game never waits for it.
type voice struct {
	wake chan struct{}

	mutex   sync.Mutex
	waiting []ui.Narration
	// speaking is the latest line to be started, and cutOff stops it.
	speaking ui.Narration
	cutOff   context.CancelFunc
}

// newVoice starts a voice that lasts as long as ctx. speak returns when its line is over, or its context is.
func newVoice(ctx context.Context, speak func(context.Context, ui.Narration) error) *voice {
	v := &voice{wake: make(chan struct{}, 1), cutOff: func() {}}
	go v.run(ctx, speak)
	return v
}

// say queues a line. One that interrupts replaces the same player's last, and leaves the other player's alone.
func (v *voice) say(line ui.Narration) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	outdated := func(old ui.Narration) bool { return line.Interrupt && old.Interrupt && old.Player == line.Player }
	if outdated(v.speaking) {
		v.cutOff()
	}
	v.waiting = append(slices.DeleteFunc(v.waiting, outdated), line)
	v.waiting = v.waiting[max(0, len(v.waiting)-maxWaiting):]
	select {
	case v.wake <- struct{}{}:
	default:
	}
}

// take returns the next line, and makes cutOff the way to stop it.
func (v *voice) take(cutOff context.CancelFunc) (line ui.Narration, found bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if len(v.waiting) == 0 {
		return line, false
	}
	v.speaking = v.waiting[0]
	v.waiting = v.waiting[1:]
	v.cutOff = cutOff
	return v.speaking, true
}

func (v *voice) run(ctx context.Context, speak func(context.Context, ui.Narration) error) {
	for ctx.Err() == nil {
		lineCtx, cutOff := context.WithCancel(ctx)
		if line, found := v.take(cutOff); !found {
			select {
			case <-v.wake:
			case <-ctx.Done():
			}
		} else if err := speak(lineCtx, line); err != nil && lineCtx.Err() == nil {
			log.Printf("%q was not spoken: %v", line.Text, err)
		}
		cutOff()
	}
}

// pitchOf tells the players apart by ear. It is 1 for the voice's own pitch.
func pitchOf(line ui.Narration) float64 {
	switch line.Player {
	case 1:
		return 0.6
	case 2:
		return 1.5
	}
	return 1
}
