package interact

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// keyboard is the keys that a player holds, oldest first.
type keyboard struct {
	seat      *Seat
	held      []heldKey
	modifiers input.Modifiers
	// sunk says that the focused node takes every key.
	sunk bool
}

type heldKey struct {
	code, key, text string
	hold
}

func (k *keyboard) indexOf(code string) int {
	return slices.IndexFunc(k.held, func(key heldKey) bool { return key.code == code })
}

func (k *keyboard) down(e *input.Event) {
	if k.indexOf(e.Code) >= 0 {
		k.typeText(e.Text)
		return
	}
	router := k.seat.router
	if modifier := input.ModifierOf(e.Key); modifier != 0 {
		k.modifiers |= modifier
	} else {
		k.seat.use(ui.DeviceKeyboard)
	}
	key := heldKey{code: e.Code, key: e.Key, text: e.Text, hold: k.seat.newHold()}
	key.taken = k.route(&key, false)
	if !key.taken {
		router.Game.Keys[key.code] = pressed(router.Game.Keys[key.code])
	}
	k.held = append(k.held, key)
}

func (k *keyboard) up(code string) {
	at := k.indexOf(code)
	if at < 0 {
		return
	}
	key := k.held[at]
	k.held = slices.Delete(k.held, at, at+1)
	k.modifiers = 0
	for i := range k.held {
		k.modifiers |= input.ModifierOf(k.held[i].key)
	}
	if game := k.seat.router.Game; !key.taken {
		game.Keys[code] = released(game.Keys[code])
	}
	k.seat.release(&key.hold)
	key.receiver.Emit(tree.Event{Kind: tree.EventKeyUp, Key: key.key, Code: code, Modifiers: k.modifiers})
}

func (k *keyboard) releaseAll() {
	for len(k.held) > 0 {
		k.up(k.held[0].code)
	}
}

// repeat repeats the newest key. Characters that are being typed repeat by the system's own setting instead.
func (k *keyboard) repeat() {
	if len(k.held) == 0 {
		return
	}
	key := &k.held[len(k.held)-1]
	if input.ModifierOf(key.key) != 0 || key.text != "" && k.typing() {
		return
	}
	interval := keyRepeatInterval
	if input.ArrowOf(key.key) != geom.NoDirection && (key.roams || !k.typing()) {
		interval = navRepeatInterval
	}
	if k.seat.repeatDue(&key.hold, interval) {
		k.route(key, true)
	}
}

func (k *keyboard) typing() bool { return k.sunk }

// syncTyping tells the game whether the focused node takes every key. If it does, the game's holds end, since the
// game would not hear of their ends.
func (k *keyboard) syncTyping() {
	router := k.seat.router
	n := k.seat.focus.node
	_, sinks := tree.As[KeySink](n)
	k.sunk = sinks || n != nil && n.Has(tree.CapturesKeys)
	if !k.sunk && !router.Game.Typing {
		return
	}
	router.Game.Typing = router.KeyboardSeat().keyboard.sunk
	if router.Game.Typing {
		for _, seat := range router.seats {
			seat.keyboard.takeHeld()
		}
	}
}

// takeHeld ends the holds that the game has.
func (k *keyboard) takeHeld() {
	game := k.seat.router.Game
	for i := range k.held {
		if key := &k.held[i]; !key.taken {
			key.taken = true
			key.stopRepeating()
			game.Keys[key.code] = released(game.Keys[key.code])
		}
	}
}

// typeText takes text that came with no new key: a repeat, or what an input method has finished.
func (k *keyboard) typeText(text string) {
	n := k.seat.focus.active()
	held := slices.IndexFunc(k.held, func(key heldKey) bool { return key.text == text || input.KeyOf(key.code) == text })
	// The key that opened a field does not go on to type in it.
	if n == nil || text == "" || held >= 0 && !k.seat.stillBelongs(&k.held[held].hold) {
		return
	}
	if typist, edits := tree.As[Typist](n); edits {
		typist.Insert(text)
	} else if k.typing() {
		n.Emit(tree.Event{Kind: tree.EventKeyDown, Key: text, Text: text, Repeat: held >= 0, Modifiers: k.modifiers})
	}
}
