package scene

import (
	"slices"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

const keyRepeatInterval = 33 * time.Millisecond

// hold is a key or pad button that is down.
type hold struct {
	// taken says that the press is the UI's.
	taken bool
	// told has had the event of its going down, and pressed is shown as pressed until it comes up.
	told, pressed *Node
	repeater
}

func (h *hold) end() {
	if h.pressed != nil {
		h.pressed.setState(style.Pressed, h.pressed == h.pressed.scene().drag.source)
	}
}

type heldKey struct {
	code, key, text string
	hold
}

func (s *Scene) keyDown(e *input.Event) {
	if slices.ContainsFunc(s.keys, func(k heldKey) bool { return k.code == e.Code }) {
		s.typeText(e.Text)
		return
	}
	if modifier := input.ModifierOf(e.Key); modifier != 0 {
		s.modifiers |= modifier
	} else {
		s.setDevice(ui.DeviceKeyboard)
	}
	key := heldKey{code: e.Code, key: e.Key, text: e.Text}
	key.start(s.now())
	if key.taken = s.routeKey(&key, false); !key.taken {
		s.game.Keys[key.code] = pressed(s.game.Keys[key.code])
	}
	s.keys = append(s.keys, key)
}

func (s *Scene) keyUp(code string) {
	at := slices.IndexFunc(s.keys, func(k heldKey) bool { return k.code == code })
	if at < 0 {
		return
	}
	key := s.keys[at]
	s.keys, s.modifiers = slices.Delete(s.keys, at, at+1), 0
	for i := range s.keys {
		s.modifiers |= input.ModifierOf(s.keys[i].key)
	}
	if !key.taken {
		s.game.Keys[code] = released(s.game.Keys[code])
	}
	key.end()
	s.emit(key.told, Event{Kind: EventKeyUp, Key: key.key, Code: code, Modifiers: s.modifiers})
}

// takeKeysFromGame ends the game's holds, since it would not hear of their ends while a field has the keys.
func (s *Scene) takeKeysFromGame() {
	for i := range s.keys {
		if key := &s.keys[i]; !key.taken {
			key.taken, key.next = true, never
			s.game.Keys[key.code] = released(s.game.Keys[key.code])
		}
	}
}

const never = time.Duration(1<<63 - 1)

// repeatKey repeats the newest key. Characters that are being typed repeat by the system's own setting instead.
func (s *Scene) repeatKey() {
	if len(s.keys) == 0 {
		return
	}
	key := &s.keys[len(s.keys)-1]
	if !key.taken || input.ModifierOf(key.key) != 0 || key.text != "" && s.game.Typing {
		return
	}
	interval := keyRepeatInterval
	if arrowOf(key.key) != NoDirection && !s.game.Typing {
		interval = navRepeatInterval
	}
	if key.due(s.now(), interval) {
		s.routeKey(key, true)
	}
}

func arrowOf(key string) Direction {
	return Direction(max(0, slices.Index([]string{Up: "ArrowUp", Down: "ArrowDown", Left: "ArrowLeft", Right: "ArrowRight"}, key)))
}

// routeKey gives a key to whatever wants it first, and reports whether anything did.
func (s *Scene) routeKey(key *heldKey, repeat bool) bool {
	n := s.focused
	if n != nil && !n.active() {
		n = nil
	}
	tell := func() bool {
		if n == nil || repeat && key.told != n {
			return false
		}
		key.told = n
		heard := s.emit(n, Event{Kind: EventKeyDown, Key: key.key, Code: key.code, Text: key.text, Repeat: repeat, Modifiers: s.modifiers})
		return heard || n.hears(EventKeyUp)
	}
	switch {
	case s.drag.source != nil && (s.carrying() || key.key == "Escape"):
		s.steerDrag(arrowOf(key.key), !repeat && (key.key == "Enter" || key.key == " "), key.key == "Escape")
		return true
	case n != nil && n.has(CapturesKeys):
		tell()
		return true
	case key.key == "Tab" && s.modifiers&^input.Shift == 0 && s.game.Typing && !s.composing():
		return s.tab(s.tabStep())
	case n != nil && s.leavesField(n, key.key):
		return s.navigate(arrowOf(key.key))
	case n != nil && s.game.Typing:
		tell()
		s.typingKey(n, key, repeat)
		return true
	case !repeat && s.keyHotkey(key):
		key.next = never
		return true
	case s.navigationKey(key.key):
		return true
	}
	heard := tell()
	switch {
	case repeat || s.modifiers&^input.Shift != 0:
	case key.key == "Enter" || key.key == " ":
		return s.confirm(&key.hold, key.key == " ") || heard
	case key.key == "Escape":
		return s.back() || heard
	}
	return heard
}

// leavesField reports whether a key is up or down in a field of one line, which would otherwise trap the arrows.
func (s *Scene) leavesField(n *Node, key string) bool {
	if n.kind != Field || n.has(Multiline) || !arrowOf(key).vertical() || s.modifiers != 0 || s.composing() || !s.navigates() {
		return false
	}
	// A field that hears keys may use these for a history or suggestions.
	return !n.hears(EventKeyDown) && bestToward(n, arrowOf(key), s.collect((*Node).focusable)) != nil
}

func (s *Scene) composing() bool {
	return s.focused != nil && s.focused.kind == Field && s.focused.field().editor.Composing()
}

func (s *Scene) tabStep() int {
	if s.modifiers&input.Shift != 0 {
		return -1
	}
	return 1
}

func (s *Scene) keyHotkey(key *heldKey) bool {
	return s.hotkey(func(hotkey string) bool { return input.ParseChord(hotkey).Matches(key.key, key.code, s.modifiers) })
}

func (n *Node) setHotkeys(hotkeys []string) {
	n.more().hotkeys = hotkeys
	n.listen()
	for _, hotkey := range hotkeys {
		if button, isPad := strings.CutPrefix(strings.ToLower(hotkey), "pad:"); !isPad {
			if _, err := input.CheckChord(hotkey); err != nil {
				n.Report(ui.Warning, "hotkeys", err.Error())
			}
		} else if names := input.PadButtons(); !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, button) }) {
			n.Report(ui.Warning, "hotkeys", Unknown("pad button", button, names))
		}
	}
}

// typingKey lets a key that a field has no use for, and that types nothing, be a hotkey or go back.
func (s *Scene) typingKey(n *Node, key *heldKey, repeat bool) {
	if n.kind == Field && n.field().key(n, key.key, key.text, s.modifiers) || repeat || key.text != "" {
		return
	}
	if input.IsCharacter(key.key) && s.modifiers&(input.Control|input.Meta) == 0 {
		return
	}
	if !s.keyHotkey(key) && key.key == "Escape" {
		s.back()
	}
}

func (s *Scene) navigationKey(key string) bool {
	if s.modifiers&^input.Shift != 0 {
		return false
	}
	switch key {
	case "Tab":
		return s.tab(s.tabStep())
	case "Home", "End", "PageUp", "PageDown":
		return s.focused != nil && s.focused.active() && s.focused.jump(key)
	}
	return arrowOf(key) != NoDirection && s.navigate(arrowOf(key))
}

// jump moves a slider by a long way, or else scrolls by one.
func (n *Node) jump(key string) bool {
	sign := float32(1)
	if key == "Home" || key == "PageUp" {
		sign = -1
	}
	whole := key == "Home" || key == "End"
	if n.kind == Slider || n.kind == DragSlider {
		w := n.extras.widget
		if whole {
			w.slideTo(n, w.value+float64(sign)*(w.max-w.min))
		} else {
			w.slideTo(n, w.value-float64(sign)*max(w.step, (w.max-w.min)/10))
		}
		return true
	}
	area := n.nearest(func(p *Node) bool { return p.scrolls(vertical) })
	if area == nil {
		return false
	}
	distance := area.rect.H * 0.9
	if whole {
		distance = area.box.Box().Content.Y
	}
	area.nudge(vertical.vec(sign * distance))
	return true
}

// confirm clicks or lifts the focused node. A draggable one that can be clicked is lifted only on asking.
func (s *Scene) confirm(h *hold, lift bool) bool {
	n := s.focused
	switch {
	case n == nil || !n.active():
		return false
	case n.draggable() && (lift || n.handlers&clickHandlers == 0):
		s.startDrag(n, nil)
	case n.kind == Field:
		n.field().submit(n)
	case n.kind != Slider && n.kind != DragSlider:
		h.pressed = n
		n.setState(style.Pressed, true)
		s.emit(n, Event{Kind: EventClick})
		n.toggle()
	}
	return true
}

func (s *Scene) steerDrag(d Direction, drop, cancel bool) {
	switch {
	case drop || cancel:
		s.endDrag(drop)
	case d != NoDirection:
		s.carry(d)
	}
}

// typeText takes text that came with no new key: a repeat, or what an input method has finished.
func (s *Scene) typeText(text string) {
	switch n := s.focused; {
	case n == nil || !n.active() || text == "":
	case n.kind == Field:
		n.field().insert(n, text)
	case s.game.Typing:
		held := slices.ContainsFunc(s.keys, func(k heldKey) bool { return k.text == text })
		s.emit(n, Event{Kind: EventKeyDown, Key: text, Text: text, Repeat: held, Modifiers: s.modifiers})
	}
}
