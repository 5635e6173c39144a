package edit

import (
	"strings"
	"unicode/utf8"
)

const bullet = "•"

// preedit is the text that an input method is still composing. It shows in place of the selection.
type preedit struct {
	text          string
	anchor, caret int
}

// Compose shows an input method's unfinished text, with its own selection in bytes of that text. The value stays as it
// is until Insert commits the result. An empty text ends the composition and changes nothing.
func (e *Editor) Compose(text string, anchor, caret int) {
	within := func(offset int) int {
		offset = max(0, min(offset, len(text)))
		for offset > 0 && offset < len(text) && !utf8.RuneStart(text[offset]) {
			offset--
		}
		return len(e.masked(e.clean(text[:offset])))
	}
	e.preedit = preedit{e.masked(e.clean(text)), within(anchor), within(caret)}
}

// Preview shows a text in place of the selection, with the caret after it, until restore brings back what was shown.
func (e *Editor) Preview(text string) (restore func()) {
	shown := e.preedit
	e.Compose(text, len(text), len(text))
	return func() { e.preedit = shown }
}

// masked hides a composition in a password field.
func (e *Editor) masked(text string) string {
	if !e.options.Password {
		return text
	}
	return strings.Repeat(bullet, utf8.RuneCountInString(text))
}

// Composing reports whether a composition is shown. While one is, the keys belong to the input method.
func (e *Editor) Composing() bool { return e.preedit.text != "" }

// Display returns the text to draw: the value, masked if it is a password, with any composition in place of the selection.
func (e *Editor) Display() string {
	shown := e.value
	if e.options.Password {
		shown = strings.Repeat(bullet, len(e.graphemes())-1)
	}
	if !e.Composing() {
		return shown
	}
	start, end := e.shownRange()
	return shown[:start] + e.preedit.text + shown[end:]
}

// DisplaySelection returns the selection in the displayed text. During a composition it is the input method's.
func (e *Editor) DisplaySelection() (anchor, caret int) {
	if start, _ := e.shownRange(); e.Composing() {
		return start + e.preedit.anchor, start + e.preedit.caret
	}
	return e.shown(e.anchor), e.shown(e.caret)
}

// Composition returns the part of the displayed text to underline. It is empty if nothing is being composed.
func (e *Editor) Composition() (start, end int) {
	start, _ = e.shownRange()
	return start, start + len(e.preedit.text)
}

// ToDisplay converts an offset in the value to one in the displayed text.
func (e *Editor) ToDisplay(offset int) int {
	offset = e.shown(offset)
	if start, end := e.shownRange(); e.Composing() && offset > start {
		return start + len(e.preedit.text) + max(0, offset-end)
	}
	return offset
}

// FromDisplay converts an offset in the displayed text to one in the value. One inside a composition gives its start.
func (e *Editor) FromDisplay(offset int) int {
	if start, end := e.shownRange(); e.Composing() && offset >= start+len(e.preedit.text) {
		offset += end - start - len(e.preedit.text)
	} else if e.Composing() {
		offset = min(offset, start)
	}
	if !e.options.Password {
		return e.floor(offset)
	}
	breaks := e.graphemes()
	return breaks[max(0, min(offset/len(bullet), len(breaks)-1))]
}

// shown is ToDisplay as if there were no composition.
func (e *Editor) shown(offset int) int {
	if e.options.Password {
		return len(bullet) * floorIndex(e.graphemes(), offset)
	}
	return e.floor(offset)
}

func (e *Editor) shownRange() (start, end int) {
	start, end = e.Range()
	return e.shown(start), e.shown(end)
}
