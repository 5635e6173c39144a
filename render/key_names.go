package render

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/interact"
)

// printedName returns what a key has on it, or nothing if that is what a US keyboard has.
func printedName(key ebiten.Key) string {
	if name := ebiten.KeyName(key); name != input.KeyOf(codeOf(key)) {
		return name
	}
	return ""
}

// variesByLayout reports whether a key is one of those that type a character, outside the number pad.
func variesByLayout(key ebiten.Key) bool {
	onNumpad := ebiten.KeyNumpad0 <= key && key <= ebiten.KeyNumpad9
	return key == ebiten.KeyIntlBackslash || key != ebiten.KeySpace && !onNumpad && input.IsCharacter(input.KeyOf(codeOf(key)))
}

// readKeyNames asks the system about every key, which takes a trip to the main thread for each.
func readKeyNames(router *interact.Router) {
	names := map[string]string{}
	for key := range ebiten.KeyMax + 1 {
		if !variesByLayout(key) {
			continue
		}
		if name := printedName(key); name != "" {
			names[codeOf(key)] = name
		}
	}
	router.SetKeyNames(names)
}

// followLayout reads the names again if a key that has just been pressed shows that the layout has changed.
// Ebitengine gives no other word of that.
func followLayout(router *interact.Router, pressed []ebiten.Key) {
	renamed := func(key ebiten.Key) bool {
		return variesByLayout(key) && printedName(key) != router.KeyNames.Of(codeOf(key))
	}
	if slices.ContainsFunc(pressed, renamed) {
		readKeyNames(router)
	}
}
