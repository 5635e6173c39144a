package render

import (
	"syscall/js"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

// wakeInputMethod reports whether a session that Ebitengine has put off can start now. Ebitengine waits for the next
// release of a key or button, as a touch screen's keyboard demands, and so a field would lose its first character.
func wakeInputMethod() bool {
	page := js.Global()
	if page.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() {
		return false
	}
	page.Get("document").Get("body").Call("dispatchEvent", page.Get("Event").New("keyup"))
	return true
}

// isPaste reports whether committed text is one edit and not typing: a browser pastes through the input method.
func isPaste(text string) bool {
	return utf8.RuneCountInString(text) > 1 || ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
}
