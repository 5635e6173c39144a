package render

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
)

// keyboard pairs Ebitengine's keys with its characters, which it reports apart.
type keyboard struct {
	held, fresh []ebiten.Key
	// method has the tick's characters.
	method *inputMethod
}

// codeOf returns a key's DOM code, or nothing for the keys that stand for either side's modifier.
func codeOf(key ebiten.Key) string {
	name := key.String()
	switch {
	case input.ModifierOf(name) != 0:
		return ""
	case len(name) == 1:
		return "Key" + name
	}
	return name
}

// meaningOf returns the DOM key of a press that typed nothing.
func meaningOf(key ebiten.Key) string {
	// On a layout that is not Latin, Control+C is still known by its place.
	if name := ebiten.KeyName(key); input.IsCharacter(name) && name[0] < unicode.MaxASCII {
		return name
	}
	return input.KeyOf(codeOf(key))
}

func (k *keyboard) readKeys(s *scene.Scene) {
	k.fresh = slices.DeleteFunc(inpututil.AppendJustPressedKeys(k.fresh[:0]), func(key ebiten.Key) bool { return codeOf(key) == "" })
	followLayout(s.Router, k.fresh)
	k.shareWithInputMethod()
	chars := k.method.chars
	// Last tick's taps end first, or a Control among them would apply to this tick's keys.
	k.release(s, func(key ebiten.Key) bool { return !ebiten.IsKeyPressed(key) && !inpututil.IsKeyJustReleased(key) })
	// A field gets no text while Control or Command is down. So text in the same tick as one of those was typed
	// after its chord if it has come up again, and otherwise before.
	typing := k.method.field != nil && len(chars) > 0
	k.pressAll(s, func(key ebiten.Key) bool {
		return modifierOf(key) != 0 && (!typing || !isCommand(key) || endsChord(key))
	})
	if typing && slices.ContainsFunc(k.held, endsChord) {
		k.pressAll(s, func(key ebiten.Key) bool {
			return !slices.ContainsFunc(chars, func(char rune) bool { return writes(key, char) }) && isLetter(key)
		})
		k.release(s, endsChord)
	}
	for _, char := range chars {
		if at := k.typist(char); at >= 0 {
			k.press(s, at, string(char))
		} else {
			s.Router.Feed(input.Event{Kind: input.Text, Text: string(char)})
		}
	}
	k.pressAll(s, isCommand)
	k.pressAll(s, func(ebiten.Key) bool { return true })
}

// shareWithInputMethod drops the keys that the input method has used.
func (k *keyboard) shareWithInputMethod() {
	if !k.method.usedKeys() {
		return
	}
	// On a touch screen all typing is a composition, so a browser there passes on Tab and the arrows in the middle of one.
	isNamed := func(key ebiten.Key) bool { return modifierOf(key) == 0 && !input.IsCharacter(meaningOf(key)) }
	if k.method.page.composesAllTyping() && slices.ContainsFunc(k.fresh, isNamed) {
		k.method.confirm()
		return
	}
	k.fresh = k.fresh[:0]
}

// keypadMeaningOf returns the DOM key that a key of the number pad has while NumLock is off, or else nothing.
func (k *keyboard) keypadMeaningOf(key ebiten.Key) string {
	// Ebitengine reports a phone's digits as the number pad's, with NumLock off.
	if ebiten.IsNumLockOn() || k.method.page.hasScreenKeyboard() {
		return ""
	}
	switch {
	case key == ebiten.KeyNumpadDecimal:
		return "Delete"
	case ebiten.KeyNumpad0 <= key && key <= ebiten.KeyNumpad9:
		return [...]string{
			"Insert", "End", "ArrowDown", "PageDown", "ArrowLeft", "Clear", "ArrowRight", "Home", "ArrowUp", "PageUp",
		}[key-ebiten.KeyNumpad0]
	}
	return ""
}

func modifierOf(key ebiten.Key) input.Modifiers { return input.ModifierOf(meaningOf(key)) }

func isCommand(key ebiten.Key) bool { return modifierOf(key)&(input.Control|input.Meta) != 0 }

func endsChord(key ebiten.Key) bool { return isCommand(key) && inpututil.IsKeyJustReleased(key) }

func isLetter(key ebiten.Key) bool { return ebiten.KeyA <= key && key <= ebiten.KeyZ }

func writes(key ebiten.Key, char rune) bool { return strings.EqualFold(meaningOf(key), string(char)) }

// pressAll presses those of the fresh keys that match, as keys that typed nothing.
func (k *keyboard) pressAll(s *scene.Scene, matches func(ebiten.Key) bool) {
	for at := slices.IndexFunc(k.fresh, matches); at >= 0; at = slices.IndexFunc(k.fresh, matches) {
		k.press(s, at, "")
	}
}

// typist returns which of the fresh keys typed a character, or -1.
func (k *keyboard) typist(char rune) int {
	at := slices.IndexFunc(k.fresh, func(key ebiten.Key) bool { return writes(key, char) })
	if at < 0 && len(k.method.chars) == 1 {
		at = slices.IndexFunc(k.fresh, func(key ebiten.Key) bool { return input.IsCharacter(meaningOf(key)) })
	}
	return at
}

func (k *keyboard) press(s *scene.Scene, at int, text string) {
	key := k.fresh[at]
	k.fresh = slices.Delete(k.fresh, at, at+1)
	if slices.Contains(k.held, key) {
		s.Router.Feed(input.Event{Kind: input.KeyUp, Code: codeOf(key)})
	} else {
		k.held = append(k.held, key)
	}
	s.Router.Feed(input.Event{Kind: input.KeyDown, Code: codeOf(key), Key: cmp.Or(text, k.keypadMeaningOf(key), meaningOf(key)), Text: text})
}

// releaseKeys ends a tap that fell within one tick in the next, when Ebitengine stops counting it as held.
func (k *keyboard) releaseKeys(s *scene.Scene) {
	k.release(s, func(key ebiten.Key) bool {
		return !ebiten.IsKeyPressed(key) || inpututil.IsKeyJustReleased(key) && !inpututil.IsKeyJustPressed(key)
	})
}

func (k *keyboard) release(s *scene.Scene, matches func(ebiten.Key) bool) {
	k.held = slices.DeleteFunc(k.held, func(key ebiten.Key) bool {
		up := matches(key)
		if up {
			s.Router.Feed(input.Event{Kind: input.KeyUp, Code: codeOf(key)})
		}
		return up
	})
}
