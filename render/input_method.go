package render

import (
	"image"
	"runtime"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// surroundingBytes is how much of the caret's line an input method gets, on each side.
const surroundingBytes = 512

// inputMethod collects a tick's text: from the system's input method while a field is being edited.
//
// Ebitengine tells the system of the field once, as a session starts, and each commit ends a session and starts the next
// before the field has its text. So that session is told what the field will be. One that has gone stale is started again,
// which must be rare, since it also clears what the system holds unseen, such as a dead key.
type inputMethod struct {
	scene    *scene.Scene
	page     *page
	composer textinput.Composer
	// field is the node that is being edited, or nil.
	field *tree.Node
	// told is what the session knows of it, and next what a new one would be told.
	told, next interact.Editing
	// lastCaret is where the caret was in the last tick.
	lastCaret geom.Rect
	// composing says that a composition shows.
	composing bool

	// The rest is about this tick.

	// chars is what single keys have typed, and committed all the text that the field has yet to get.
	chars     []rune
	committed string
	// changed says that there was a commit, and starting that the composer has asked for a session.
	changed, starting bool
	// composed says that a composition has shown or text was replaced, and passesKey that the key which did so is also the UI's.
	composed, passesKey bool
	// pressing says that a button or a finger is down, and ending that the player has put the keyboard away.
	pressing, ending bool
}

func newInputMethod(s *scene.Scene, p *page) *inputMethod {
	m := &inputMethod{scene: s, page: p}
	m.composer = textinput.Composer{
		OnNewSession: m.newSession, OnComposition: m.compose, OnCommit: m.commit,
		OnEndByUser: func() { m.ending = true },
	}
	return m
}

func (m *inputMethod) read(pressing bool) {
	m.chars, m.committed = m.chars[:0], ""
	m.changed, m.passesKey, m.ending = false, false, false
	m.composed, m.pressing = m.composing, pressing

	seat := m.scene.Router.KeyboardSeat()
	editing, editable := seat.Editing()
	// A password is kept from the input method, unless that is the only keyboard.
	if !editable || editing.Password && !m.page.hasScreenKeyboard() {
		m.stop()
		m.chars = ebiten.AppendInputChars(m.chars)
		return
	}
	// A field confirms its own composition as it loses the focus.
	if seat.Focused() != m.field && m.composing {
		m.composer.Cancel()
	}
	m.ending = m.field != nil && m.page.hasLeftField()
	m.field = seat.Focused()
	m.next = withinLine(editing)
	m.page.showField(editing)
	m.update()
	switch {
	case m.ending:
		m.composer.Confirm()
		m.feed(input.Event{Kind: input.EndTyping})
	case m.isStale():
		m.composer.Cancel()
		m.update()
	}
	m.lastCaret = editing.Caret
}

func (m *inputMethod) stop() {
	if m.field != nil {
		m.field = nil
		m.composer.Cancel()
		m.page.hideField()
	}
}

func (m *inputMethod) update() {
	m.starting = false
	_, err := m.composer.Update()
	// The end of a press starts the session anyway, and taking the page's focus sooner would end a drag.
	if err == nil && m.starting && !m.pressing && m.page.wakeInputMethod() {
		_, err = m.composer.Update()
	}
	if err != nil {
		m.scene.Report(ui.Diagnostic{Message: "the input method failed: " + err.Error()})
		m.chars = ebiten.AppendInputChars(m.chars[:0])
	}
}

// isStale reports whether the field has changed under the session. A caret that is on the move counts once it rests.
func (m *inputMethod) isStale() bool {
	if m.changed || m.composed {
		return false
	}
	moved := m.next.Caret == m.lastCaret && m.next.Caret.Center().Sub(m.told.Caret.Center()).Len() > 1
	told := m.told
	told.Caret = m.next.Caret
	return moved || told != m.next
}

// confirm enters what is being composed, as it stands.
func (m *inputMethod) confirm() {
	if m.composing {
		m.composer.Confirm()
		// With no session, a browser would take all of the surrounding text for the next thing that is typed.
		m.update()
	}
}

// usedKeys reports whether this tick's keys were meant for the input method.
func (m *inputMethod) usedKeys() bool { return m.composed && !m.passesKey }

func (m *inputMethod) newSession() *textinput.SessionOptions {
	if m.ending || !m.page.hasFocus() {
		return nil
	}
	m.starting = true
	if m.committed != "" {
		m.next.Caret = m.scene.Router.KeyboardSeat().CaretAfter(m.committed)
	}
	m.told = m.next
	caret := m.told.Caret
	return &textinput.SessionOptions{
		CaretBounds:     image.Rect(int(caret.X), int(caret.Y), int(caret.X)+1, int(caret.Max().Y)),
		TextBeforeCaret: m.told.Before, TextAfterCaret: m.told.After,
	}
}

func (m *inputMethod) compose(c *textinput.Composition) {
	if c.Text() == "" && !m.composing {
		return
	}
	m.composing, m.composed = c.Text() != "", true
	start, end := c.SelectionRangeInBytes()
	m.feed(input.Event{Kind: input.Compose, Text: c.Text(), Selection: [2]int{start, end}})
}

func (m *inputMethod) commit(c *textinput.Commit) {
	text := c.Text()
	before, after := c.SurroundingText()
	around := [2]int{len(before) - len(m.told.Before), len(m.told.After) - len(after)}
	m.changed = true
	m.passesKey = m.passesKey || c.HasPassthroughKey()
	switch {
	case around != [2]int{}:
		m.composed = true
		m.feed(input.Event{Kind: input.Replace, Text: text, Selection: around})
		m.next.Before, m.next.After = before, after
	case m.composed || c.HasPassthroughKey() || isPaste(text):
		m.feed(input.Event{Kind: input.Text, Text: text})
	case isMenuShortcut(text):
		return
	default:
		m.chars = append(m.chars, []rune(text)...)
	}
	m.committed += text
	m.next.Before += text
	if m.next.Password {
		m.next.Before = ""
	}
	m.next = withinLine(m.next)
}

// feed queues an event after the characters that came before it, which then are not paired with their keys.
func (m *inputMethod) feed(event input.Event) {
	if len(m.chars) > 0 {
		m.scene.Router.Feed(input.Event{Kind: input.Text, Text: string(m.chars)})
		m.chars = m.chars[:0]
	}
	m.scene.Router.Feed(event)
}

// withinLine cuts the text around the caret down to what an input method gets.
func withinLine(e interact.Editing) interact.Editing {
	before := e.Before[max(0, len(e.Before)-surroundingBytes):]
	before = before[strings.LastIndexByte(before, '\n')+1:]
	after, _, _ := strings.Cut(e.After[:min(len(e.After), surroundingBytes)], "\n")
	// Either cut may have split a character.
	isBroken := func(r rune) bool { return r == utf8.RuneError }
	if !utf8.ValidString(before) {
		before = strings.TrimLeftFunc(before, isBroken)
	}
	if !utf8.ValidString(after) {
		after = strings.TrimRightFunc(after, isBroken)
	}
	e.Before, e.After = before, after
	return e
}

// isPaste reports whether committed text is one edit and not typing: a browser pastes through the input method.
func isPaste(text string) bool {
	return runtime.GOOS == "js" &&
		(utf8.RuneCountInString(text) > 1 || ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta))
}

// isMenuShortcut reports whether committed text is the letter of a chord such as Alt+F, which Windows sends as if it had
// been typed. What AltGr types is among Ebitengine's characters too, and that letter is not. Apple's Option key types.
func isMenuShortcut(text string) bool {
	if runtime.GOOS == "darwin" || runtime.GOOS == "ios" || !ebiten.IsKeyPressed(ebiten.KeyAlt) {
		return false
	}
	char, size := utf8.DecodeRuneInString(text)
	return size == len(text) && unicode.IsPrint(char) && !slices.Contains(ebiten.AppendInputChars(nil), char)
}
