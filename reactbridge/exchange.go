package reactbridge

import (
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

// forward sends the script the events that the scene has queued.
func (b *Bridge) forward(*ecs.World) {
	if b.sendEvents() {
		b.gaveInput = true
		flush(b)
	}
}

// flush hands the script its messages and the time, and reports whether that gave it work.
func flush(b *Bridge) bool {
	b.script.SetRealTime(b.scene.RealTime && !b.settling)
	return b.script.Flush(b.clock.Elapsed)
}

// exchange is the Apply system.
func (b *Bridge) exchange() {
	if b.settling {
		return
	}
	if b.restarts.inNextStep {
		b.restartOncePerStep()
	}
	b.stager.left = b.options.CommitBudget
	b.applyMessages()
	b.sendChanges(true)
	if b.gaveInput && b.options.Budget > 0 {
		b.await(b.options.Budget)
	}
	b.gaveInput = false
}

// applyMessages starts the script if this is the first time, and applies what has come.
func (b *Bridge) applyMessages() {
	if !b.started && !b.closed() {
		b.restart()
	}
	b.gate.SafePoint()
	b.drain()
}

// sendChanges sends the script what has changed, and reports whether it has work from that.
// Without gameData, the game's stores and events wait.
func (b *Bridge) sendChanges(gameData bool) (hasWork bool) {
	b.sendEvents()
	b.reportFaults()
	if b.script == nil {
		b.outbox.take()
		b.calledSincePublish = false
	} else {
		b.publishHostState()
		if gameData {
			b.calledSincePublish = false
			b.publishStores()
			b.sendOutbox()
		}
	}
	b.gate.SafePoint()
	return b.script != nil && flush(b)
}

// reportFaults reports what went wrong on other goroutines.
func (b *Bridge) reportFaults() {
	for _, fault := range b.outbox.takeFaults() {
		b.report(ui.Error, fault)
	}
}

// drain runs only as many messages as wait now, so that a script which never stops sending cannot hold the frame.
func (b *Bridge) drain() {
	for waiting := len(b.channel.messages); advanceStaged(b) && waiting > 0; waiting-- {
		select {
		case m := <-b.channel.messages:
			b.receive(m)
		default:
			// A callback has called Settle, which took the rest.
			return
		}
	}
}

func (b *Bridge) receive(m message) {
	b.channel.bytes.Add(-int64(m.bytes))
	signal(b.channel.room)
	fromEndedScript := m.from != nil && (b.script == nil || m.from != &b.script.host)
	if !fromEndedScript && !b.closed() {
		m.run(b)
		b.gate.SafePoint()
	}
}

func (b *Bridge) scriptBusy() bool { return b.script != nil && b.script.Busy() }

// scriptIdle reports whether the script has done all that follows from what it has been sent. After a call, it has
// yet to see the stores that the handler changed.
func (b *Bridge) scriptIdle() bool {
	return !b.scriptBusy() && len(b.channel.messages) == 0 && b.stager.commit == nil && !b.calledSincePublish
}

// await applies messages until the script is idle, and reports whether that came within the time.
func (b *Bridge) await(limit time.Duration) bool {
	deadline := time.Now().Add(limit)
	defer b.timer.Stop()
	for b.scriptBusy() {
		if !advanceStaged(b) {
			return false
		}
		left := time.Until(deadline)
		if left <= 0 {
			return false
		}
		// The timer is set each time, since a callback that calls Settle uses it too.
		b.timer.Reset(left)
		select {
		case m := <-b.channel.messages:
			b.receive(m)
		case <-b.channel.idle:
		case <-b.timer.C:
		}
	}
	b.drain()
	return true
}
