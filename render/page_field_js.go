package render

import (
	"cmp"
	"fmt"
	"syscall/js"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/ui"
)

// hiddenField is the unseen textarea through which Ebitengine takes a browser's typing.
type hiddenField struct {
	// spare is a second one, where Ebitengine parks the focus to end a composition.
	element, spare js.Value
	// shown is what the element was last set up for, and inUse says that a field is being edited.
	shown fieldOnPage
	inUse bool
}

type fieldOnPage struct {
	mode                ui.InputMode
	multiline, password bool
	caret               geom.Rect
	// visibleHeight is how much of the page a keyboard leaves.
	visibleHeight float64
}

func (p *page) openField() {
	f := &p.field
	f.element = p.document.Call("getElementById", "ebitengine-textinput")
	f.spare = p.document.Call("getElementById", "ebitengine-textinput-dummy")
	f.element.Set("tabIndex", -1)
	f.spare.Set("tabIndex", -1)
	// This much stays in view above and below the caret.
	f.element.Get("style").Set("scrollMargin", "24px")
	// A phone brings back a keyboard that was put away only for a focus that comes within a touch.
	p.listen("touchend", func(js.Value) {
		if f.inUse && p.document.Get("activeElement").Equal(f.element) {
			f.element.Call("focus")
		}
	})
}

func (p *page) hasScreenKeyboard() bool { return p.touchScreen.Get("matches").Bool() }

// composesAllTyping reports whether Ebitengine passes on plain typing as a composition, so that a keyboard may correct it.
func (p *page) composesAllTyping() bool { return p.hasScreenKeyboard() }

// showField tells a phone's keyboard which keys to offer, and has the browser keep the caret above it.
func (p *page) showField(editing interact.Editing) {
	f := &p.field
	f.inUse = true
	if !p.hasScreenKeyboard() {
		return
	}
	corner, scale := p.screenOnCanvas()
	now := fieldOnPage{
		mode: cmp.Or(editing.Mode, ui.InputModeText), multiline: editing.Multiline, password: editing.Password,
		caret: editing.Caret.Scaled(scale).Moved(corner), visibleHeight: js.Global().Get("visualViewport").Get("height").Float(),
	}
	if now == f.shown {
		return
	}
	f.shown = now
	enterKey, correction := "done", "on"
	if now.multiline {
		enterKey = "enter"
	}
	if now.password {
		correction = "off"
	}
	for name, value := range map[string]string{
		"inputmode": string(now.mode), "enterkeyhint": enterKey, "autocorrect": correction, "autocomplete": correction,
	} {
		f.element.Call("setAttribute", name, value)
	}
	for name, length := range map[string]float32{"left": now.caret.X, "top": now.caret.Y, "height": now.caret.H} {
		f.element.Get("style").Set(name, fmt.Sprint(length, "px"))
	}
	f.element.Call("scrollIntoView", map[string]any{"block": "nearest", "inline": "nearest"})
}

// hideField withdraws a session that Ebitengine has put off, which the next tap would start, keyboard and all.
func (p *page) hideField() {
	p.field.inUse = false
	p.field.shown = fieldOnPage{}
	for _, name := range []string{"x", "y", "ready"} {
		js.Global().Delete("_ebitengine_textinput_" + name)
	}
}

// hasLeftField reports whether the page's focus has left the game, as it does for the Done key above an iPhone's keyboard.
func (p *page) hasLeftField() bool {
	return p.hasFocus() && !p.owns(p.document.Get("activeElement"))
}

// wakeInputMethod lets a session that Ebitengine has put off start now. Ebitengine waits for the next release of a key,
// a button or a finger. That of a quick tap is over by then, and a field would lose its first character.
func (p *page) wakeInputMethod() bool {
	p.document.Get("body").Call("dispatchEvent", js.Global().Get("Event").New("keyup"))
	return true
}
