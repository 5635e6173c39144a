package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/internal/vmtest"
	"github.com/koromo-ui/koromo/ui"
)

func TestMain(m *testing.M) { vmtest.Main(m, newGuest) }

// guest is the example in a process of its own, which prints what it would speak.
type guest struct{ *koromo.UI }

func newGuest(entry string) (ebiten.Game, error) {
	menu := koromo.New(koromo.Options{
		Source:      dev.Static(entry),
		OnNarration: func(line ui.Narration) { fmt.Printf("%d: %s\n", line.Player, line.Text) },
	})
	newParty(menu)
	return guest{menu}, nil
}

// Update waits for the script, so that a tick's lines are the same however busy the machine is.
func (g guest) Update() error {
	g.UI.Update()
	g.App().FinishStep()
	g.Settle()
	return nil
}

func TestTwoOfEbitenginesPadsTypeInTheSameTicks(t *testing.T) {
	const (
		down    = ebiten.StandardGamepadButtonLeftBottom
		right   = ebiten.StandardGamepadButtonLeftRight
		confirm = ebiten.StandardGamepadButtonRightBottom
		shift   = ebiten.StandardGamepadButtonFrontBottomLeft
		start   = ebiten.StandardGamepadButtonCenterRight
	)
	g := vmtest.Start(t, "ui/main.tsx")
	heard := g.Tick(1)
	for _, buttons := range [][2]ebiten.StandardGamepadButton{
		{down, down}, {confirm, confirm}, {down, down}, {shift, right}, {confirm, confirm}, {start, start}, {down, down}, {confirm, confirm},
	} {
		for _, pressed := range []bool{true, false} {
			var pads []vmhost.GamepadState
			for id, button := range buttons {
				pad := vmtest.StandardPad(ebiten.GamepadID(id), "", "Pad")
				if pressed {
					pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
				}
				pads = append(pads, pad)
			}
			g.UpdateGamepads(pads)
			heard = append(heard, g.Tick(1)...)
		}
	}
	for _, want := range []string{"1: Q", "2: w", "1: Name, text field, Q", "2: Name, text field, w", "0: Q the Knight and w the Knight set out"} {
		if !slices.Contains(heard, want) {
			t.Errorf("%q is not among the lines %q", want, heard)
		}
	}
}
