package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge/storage"
	"github.com/koromo-ui/koromo/ui"
)

const headlessTicks = 300

// playHeadless shows the title, lets the autopilot play, and describes the UI after each.
func playHeadless(options koromo.Options, out io.Writer) error {
	var faults []error
	options.OnDiagnostic = func(d ui.Diagnostic) { faults = append(faults, errors.New(d.String())) }
	// The autopilot must not see or change the player's settings and best score.
	saves, err := os.MkdirTemp("", "deep-fry")
	if err != nil {
		return err
	}
	defer os.RemoveAll(saves)
	options.Storage = storage.Folder(saves)
	g := newGame(options, &noPlatform{})
	defer g.ui.Close()
	if g.ui.Settle(); len(faults) > 0 {
		return errors.Join(faults...)
	}
	describe(g.world, "The title menu", out)

	g.start()
	g.autopilot = true
	g.ui.Settle()
	turns := g.ui.Turns()
	for range headlessTicks {
		g.ui.App().Step(time.Second / 60)
		g.ui.Settle()
	}
	describe(g.world, fmt.Sprintf("After %d ticks, with %d turns of JavaScript", headlessTicks, g.ui.Turns()-turns), out)
	return errors.Join(faults...)
}

func describe(world *ecs.World, heading string, out io.Writer) {
	var texts []string
	for _, text := range ecs.NewQuery1[ui.Text](world).All() {
		if text.Value != "" {
			texts = append(texts, text.Value)
		}
	}
	fmt.Fprintf(out, "%s: %d nodes, with the texts %q\n", heading, ecs.NewQuery1[ui.Node](world).Count(), texts)
}
