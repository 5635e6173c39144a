package main

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ui"
)

func TestALineInterruptsOnlyItsOwnPlayersLast(t *testing.T) {
	t.Parallel()
	started := make(chan string)
	finish := make(chan struct{})
	v := newVoice(t.Context(), func(ctx context.Context, line ui.Narration) error {
		started <- line.Text
		select {
		case <-ctx.Done():
		case <-finish:
		}
		return nil
	})
	expect := func(want string) {
		t.Helper()
		if got := <-started; got != want {
			t.Fatalf("%q was spoken, want %q", got, want)
		}
	}
	v.say(ui.Narration{Text: "first", Player: 1, Interrupt: true})
	expect("first")
	v.say(ui.Narration{Text: "outdated", Player: 2, Interrupt: true})
	v.say(ui.Narration{Text: "news", Player: 2})
	v.say(ui.Narration{Text: "other", Player: 2, Interrupt: true})
	v.say(ui.Narration{Text: "second", Player: 1, Interrupt: true})
	for _, want := range []string{"news", "other", "second"} {
		expect(want)
		finish <- struct{}{}
	}
}

func TestEspeakSpeaksALine(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("espeak-ng"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("espeak-ng is not installed")
	}
	// With -q and -x it prints the phonemes in place of playing them, so no sound card is needed.
	command := espeak(t.Context(), ui.Narration{Text: "? deleted. 60 percent", Language: "en", Player: 2})
	command.Args = append(command.Args, "-q", "-x")
	phonemes, err := command.Output()
	if err != nil || !strings.Contains(string(phonemes), "kw'EstS") || !strings.Contains(string(phonemes), "s'Iksti") {
		t.Errorf("espeak-ng said %q: %v", phonemes, err)
	}
}
