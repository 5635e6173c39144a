package uitest_test

import (
	"testing"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func ExampleMount() {
	_ = func(t *testing.T) {
		screen, quit := uitest.Mount(t, "ui/main.tsx"), false
		reactbridge.Handle(screen, "quit", func() { quit = true })
		screen.Pad(ui.PadDown, ui.PadConfirm)
		if !quit {
			t.Fatalf("the pad chose %q", screen.Focused().Text)
		}
	}
}
