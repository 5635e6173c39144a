package main

import (
	"context"
	"errors"
	"syscall/js"

	"github.com/koromo-ui/koromo/ui"
)

func speak(ctx context.Context, line ui.Narration) error {
	speech := js.Global().Get("speechSynthesis")
	if !speech.Truthy() {
		return errors.New("this browser has no speech")
	}
	over := make(chan error, 1)
	onOver := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if reason := args[0].Get("error"); reason.Truthy() {
			over <- errors.New(reason.String())
		} else {
			over <- nil
		}
		return nil
	})
	utterance := js.Global().Get("SpeechSynthesisUtterance").New(line.Text)
	utterance.Set("lang", line.Language)
	utterance.Set("pitch", pitchOf(line))
	utterance.Set("onend", onOver)
	utterance.Set("onerror", onOver)
	defer func() {
		// A cancelled utterance sends its error later, when the function has been released.
		utterance.Set("onend", nil)
		utterance.Set("onerror", nil)
		onOver.Release()
	}()
	speech.Call("speak", utterance)
	select {
	case err := <-over:
		return err
	case <-ctx.Done():
		speech.Call("cancel")
		return ctx.Err()
	}
}
