package reactbridge

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/callback"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/ui"
)

// preferences is the part of a [Bridge] that fits the UI to a player's screen and needs.
type preferences struct {
	scene *scene.Scene
	gate  *callback.Gate
}

// SetSafeArea keeps menus, tooltips, dialogs and clamped anchors away from the screen's edges. React reads the insets
// with useSafeArea. Insets that are negative or not finite are refused.
func (p preferences) SetSafeArea(insets ui.Insets) {
	sum := insets.Top + insets.Right + insets.Bottom + insets.Left
	if min(insets.Top, insets.Right, insets.Bottom, insets.Left) < 0 || math.IsNaN(sum) || math.IsInf(sum, 0) {
		p.gate.Refuse("SetSafeArea", "an inset must be a finite number, 0 or more")
		return
	}
	p.gate.WhenSafe(func() { p.scene.SetSafeArea(insets) })
}

// SetReducedMotion stops all that slides, grows, spins or loops, and leaves the fades. React reads it with useReducedMotion.
func (p preferences) SetReducedMotion(reduced bool) {
	p.gate.WhenSafe(func() { p.scene.Flow.SetReducedMotion(reduced) })
}

// SetNarrationWords translates what narration adds to the UI's labels. React can do the same with useNarrationWords,
// and the last to do so wins.
func (p preferences) SetNarrationWords(words ui.NarrationWords) {
	p.gate.WhenSafe(func() { p.scene.Narrator.SetWords(words) })
}

// narrateTo passes each line to the game's hook, which may be nil.
func (p preferences) narrateTo(hook func(ui.Narration)) {
	if hook != nil {
		p.scene.Narrator.Listen(func(line ui.Narration) { _ = p.gate.CallMidPass("Options.OnNarration", func() { hook(line) }) })
	}
}

// announce runs a script's command.
func (p preferences) announce(args gjson.Result) {
	p.scene.Narrator.Announce(ui.Narration{
		Text: args.Get("text").String(), Player: int(args.Get("player").Int()), Interrupt: args.Get("interrupt").Bool(),
	})
}

// takeWords runs a script's command.
func (p preferences) takeWords(argsJSON string) {
	var words ui.NarrationWords
	decoder := json.NewDecoder(strings.NewReader(argsJSON))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&words); err != nil {
		p.scene.Report(ui.Diagnostic{Message: fmt.Sprintf("the narration's words are ignored: %v", err)})
		return
	}
	p.scene.Narrator.SetWords(words)
}
