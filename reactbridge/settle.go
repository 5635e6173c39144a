package reactbridge

import (
	"fmt"

	"github.com/koromo-ui/koromo/ui"
)

const (
	// maxSettleRounds bounds the trips between the script and layout that Settle makes.
	maxSettleRounds = 1000
	// gameDataRounds is the number of trips after which Settle sends the game's stores and events only with the answer
	// to a call. A system or a goroutine that changes them all the time would otherwise never let it finish.
	gameDataRounds = 8
)

// Settle runs the UI until no JavaScript is due, the channel is empty, the assets have loaded and layout is done. It is
// for tests, tools and a loading screen.
//
// It runs ui.PhaseApply, PhaseStyle, PhaseLayout and PhasePaint as often as that takes, with the game's systems that
// are in them. The clock stands still, those systems see a Delta of zero, and no other phase runs.
// From a callback in the middle of a pass, Settle is refused with a warning.
func (b *Bridge) Settle() {
	if b.gate.RefuseMidPass("Settle") || b.closed() {
		return
	}
	outer := b.settling
	b.settling = true
	defer func() { b.settling = outer }()
	b.settle()
	b.scene.DrawWhole = true
	b.gaveInput = false
	b.gate.SafePoint()
}

func (b *Bridge) settle() {
	patience := 3 * b.options.Limits.Turn
	for round := range maxSettleRounds {
		handOver := func() (hasWork bool) {
			b.applyMessages()
			return b.sendChanges(round < gameDataRounds || b.outbox.hasAnswer())
		}
		handOver()
		if !b.await(patience) {
			b.report(ui.Error, fmt.Sprintf("the UI did not settle: its script was still busy after %v", patience))
			return
		}
		b.app.RunPhase(ui.PhaseApply)
		b.runPasses()
		b.scene.Assets.Wait()
		b.runPasses()
		if b.closed() || b.atRest() && !handOver() && b.atRest() {
			return
		}
	}
	b.report(ui.Warning, "the UI did not settle: its script, its layout and its hover keep changing one another")
}

func (b *Bridge) runPasses() {
	b.app.RunPhase(ui.PhaseStyle)
	b.app.RunPhase(ui.PhaseLayout)
	b.app.RunPhase(ui.PhasePaint)
}

// atRest looks at the script before the channel, since a busy script may send a message and then become idle.
func (b *Bridge) atRest() bool {
	return !b.scriptBusy() && len(b.channel.messages) == 0 && b.scene.Settled()
}
