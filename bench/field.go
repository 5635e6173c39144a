package main

import (
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/reactbridge"
)

// notes is ui/field.tsx.
type notes struct {
	*headless
	keys int
}

// prose returns paragraphs of about 200 bytes, which wrap in the field.
func prose(bytes int) string {
	var text strings.Builder
	for day := 1; text.Len() < bytes; day++ {
		fmt.Fprintf(&text, "Day %d. %s\n", day, strings.Repeat("We mended the nets (again), and the café was shut. ", 4))
	}
	return text.String()
}

// newNotes puts the caret in the middle of the text.
func newNotes(bytes int) *notes {
	n := &notes{headless: newHeadless(reactbridge.Options{Source: dev.Static(source("ui/field.tsx"))})}
	given := reactbridge.NewEvent[string](n.Bridge, "text")
	n.Bridge.Settle()
	given.Emit(prose(bytes))
	n.Bridge.Settle()
	field, _ := tree.As[widgets.Selectable](n.Scene.Router.Seat.Focused())
	field.Select(bytes/2, bytes/2)
	n.Bridge.Settle()
	return n
}

// key types a letter, or in the next turn deletes it. It returns the CPU time of the game's thread, up to and including
// the tick that takes React's answer.
func (n *notes) key() (time.Duration, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	n.keys++
	downs, ups := drive.ChordEvents([]string{"Backspace", "x"}[n.keys%2])
	spent := threadClock().time(func() {
		n.Scene.Router.Feed(append(downs, ups...)...)
		n.Bridge.App().Step(drive.Frame)
		n.Bridge.Settle()
	})
	return spent, n.err
}

func againstShortField() (result, error) {
	long, short := newNotes(100_000), newNotes(1000)
	defer long.close()
	defer short.close()
	return compare(300, long.key, short.key)
}
