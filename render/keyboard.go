package render

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// keyboard pairs Ebitengine's keys with its characters, which it reports apart, and runs the input method.
type keyboard struct {
	held, fresh []ebiten.Key
	chars       []rune

	composer *textinput.Composer
	// field is the node that the composer's session is for.
	field *tree.Node
	// composing says that a composition shows, and composed that one did at some time in this tick.
	composing, composed bool
	// starting says that the composer has asked for a session in this tick.
	starting bool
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
	k.readText(s)
	k.fresh = slices.DeleteFunc(inpututil.AppendJustPressedKeys(k.fresh[:0]), func(key ebiten.Key) bool { return codeOf(key) == "" })
	followLayout(s.Router, k.fresh)
	if k.composed {
		k.fresh = k.fresh[:0]
	}
	// Last tick's taps end first, or a Control among them would apply to this tick's keys.
	k.release(s, func(key ebiten.Key) bool { return !ebiten.IsKeyPressed(key) && !inpututil.IsKeyJustReleased(key) })
	// A field gets no text while Control or Command is down. So text in the same tick as one of those was typed
	// after its chord if it has come up again, and otherwise before.
	typing := k.field != nil && len(k.chars) > 0
	k.pressAll(s, func(key ebiten.Key) bool {
		return modifierOf(key) != 0 && (!typing || !isCommand(key) || endsChord(key))
	})
	if typing && slices.ContainsFunc(k.held, endsChord) {
		k.pressAll(s, func(key ebiten.Key) bool {
			return !slices.ContainsFunc(k.chars, func(char rune) bool { return writes(key, char) }) && isLetter(key)
		})
		k.release(s, endsChord)
	}
	for _, char := range k.chars {
		if at := k.typist(char); at >= 0 {
			k.press(s, at, string(char))
		} else {
			s.Router.Feed(input.Event{Kind: input.Text, Text: string(char)})
		}
	}
	k.pressAll(s, isCommand)
	k.pressAll(s, func(ebiten.Key) bool { return true })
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
	if at < 0 && len(k.chars) == 1 {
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
	s.Router.Feed(input.Event{Kind: input.KeyDown, Code: codeOf(key), Key: cmp.Or(text, meaningOf(key)), Text: text})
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

// readText collects the tick's characters: from the input method while a field is being edited.
func (k *keyboard) readText(s *scene.Scene) {
	k.chars, k.composed = k.chars[:0], k.composing
	seat := s.Router.KeyboardSeat()
	_, editing := seat.Caret()
	if k.field != nil && (!editing || seat.Focused() != k.field) {
		k.composer.Cancel()
		k.field = nil
	}
	if !editing {
		k.chars = ebiten.AppendInputChars(k.chars)
		return
	}
	if k.field = seat.Focused(); k.composer == nil {
		k.composer = k.newComposer(s)
	}
	k.starting = false
	_, err := k.composer.Update()
	// The release of a held button starts the session anyway, and taking the page's focus sooner would end a drag.
	if err == nil && k.starting && !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) && wakeInputMethod() {
		_, err = k.composer.Update()
	}
	if err != nil {
		s.Report(ui.Diagnostic{Message: "the input method failed: " + err.Error()})
		k.chars = ebiten.AppendInputChars(k.chars[:0])
	}
}

// confirmComposition keeps what was being composed when a click takes the caret elsewhere.
func (k *keyboard) confirmComposition() {
	if k.composing {
		k.composer.Confirm()
	}
}

func (k *keyboard) newComposer(s *scene.Scene) *textinput.Composer {
	return &textinput.Composer{
		OnNewSession: func() *textinput.SessionOptions {
			k.starting = true
			caret, _ := s.Router.KeyboardSeat().Caret()
			return &textinput.SessionOptions{CaretBounds: image.Rect(int(caret.X), int(caret.Y), int(caret.X)+1, int(caret.Max().Y))}
		},
		OnComposition: func(c *textinput.Composition) {
			if c.Text() == "" && !k.composing {
				return
			}
			k.composing, k.composed = c.Text() != "", true
			start, end := c.SelectionRangeInBytes()
			s.Router.Feed(input.Event{Kind: input.Compose, Text: c.Text(), Selection: [2]int{start, end}})
		},
		OnCommit: func(c *textinput.Commit) {
			if k.composed || isPaste(c.Text()) {
				s.Router.Feed(input.Event{Kind: input.Text, Text: c.Text()})
			} else {
				k.chars = append(k.chars, []rune(c.Text())...)
			}
		},
		OnEndByUser: func() { s.Router.KeyboardSeat().Blur() },
	}
}
