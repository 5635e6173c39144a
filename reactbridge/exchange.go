package reactbridge

import (
	"fmt"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/ui"
)

// maxSettleRounds bounds the trips between the script and layout that Settle makes.
const maxSettleRounds = 1000

// forward sends the script the events that the scene has queued.
func (b *Bridge) forward(*ecs.World) {
	if b.sendEvents() {
		b.gaveInput = true
		b.script.Flush(b.clock.Elapsed)
	}
}

// exchange is the Apply system.
func (b *Bridge) exchange() {
	b.handOver()
	if b.gaveInput && b.options.Budget > 0 {
		b.await(b.options.Budget)
	}
	b.gaveInput = false
}

// handOver applies what has come, then sends what has changed, and reports whether the script has work from that.
func (b *Bridge) handOver() bool {
	if !b.started {
		b.Restart()
	}
	b.drain()
	b.sendEvents()
	if b.script == nil {
		b.outbox = nil
		return false
	}
	b.publish()
	b.sendOutbox()
	return b.script.Flush(b.clock.Elapsed)
}

// drain runs the messages that wait now, so that a script which never stops sending cannot hold the frame.
func (b *Bridge) drain() {
	for range len(b.channel.messages) {
		b.receive(<-b.channel.messages)
	}
}

func (b *Bridge) receive(m message) {
	b.channel.bytes.Add(-int64(m.bytes))
	signal(b.channel.room)
	if m.from == nil || b.script != nil && m.from == &b.script.host {
		m.run(b)
	}
}

// await applies messages until the script is idle, and reports whether that came within the time.
func (b *Bridge) await(limit time.Duration) bool {
	b.timer.Reset(limit)
	defer b.timer.Stop()
	for b.script != nil && b.script.Busy() {
		select {
		case m := <-b.channel.messages:
			b.receive(m)
		case <-b.channel.idle:
		case <-b.timer.C:
			return false
		}
	}
	b.drain()
	return true
}

// Settle runs the UI, but not the game's systems or the clock, until no JavaScript is due, the channel is empty,
// the assets have loaded and layout is done. It is for tests, tools and a loading screen.
func (b *Bridge) Settle() {
	patience := 3 * b.options.Limits.Turn
	for range maxSettleRounds {
		b.handOver()
		if !b.await(patience) {
			b.report(ui.Error, fmt.Sprintf("the UI did not settle: its script was still busy after %v", patience))
			return
		}
		b.scene.Refresh()
		b.scene.Assets.Wait()
		b.scene.Refresh()
		if b.scene.Settled() && len(b.channel.messages) == 0 && !b.handOver() && b.scene.Settled() && (b.script == nil || !b.script.Busy()) {
			b.gaveInput = false
			return
		}
	}
	b.report(ui.Warning, "the UI did not settle: its script, its layout and its hover keep changing one another")
}
