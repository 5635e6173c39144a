// Package edit is the model of a text field: its value, selection, history and composition. It draws nothing and reads no device.
//
// Offsets are bytes, and always lie between graphemes. Those of the value and those of the displayed text differ while
// a password is masked or a composition is shown; [Editor.ToDisplay] and [Editor.FromDisplay] convert.
package edit

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxBytes is the longest value that a user's edits can make.
const MaxBytes = 1 << 20

// Options is a field's settings. The zero value is one line of any length.
type Options struct {
	// MaxLength limits, in graphemes, what the user enters. As in a browser, it does not cut a value that is set. Zero is no limit.
	MaxLength int
	// Multiline keeps newlines. Without it each becomes a space.
	Multiline bool
	// Password masks the text, hides its words from word moves, and keeps it from being copied.
	Password bool
}

// Editor is one text field. The zero value is an empty one.
type Editor struct {
	state
	options Options
	preedit preedit
	history history
	// breaks follows the value, nearBreaks a few of its words, and typedBreaks what is typed into it.
	breaks, nearBreaks, typedBreaks graphemeIndex
	units                           unitCounter
	// edited says that the user has changed the value since SetValue was last called.
	edited bool
}

// state is what undo restores.
type state struct {
	value         string
	anchor, caret int
}

// Configure changes the field's settings.
func (e *Editor) Configure(options Options) {
	flatten := e.options.Multiline && !options.Multiline
	if e.options = options; flatten {
		e.adopt(e.clean(e.value))
		e.history = history{}
	}
}

// Value returns the text, without any composition.
func (e *Editor) Value() string { return e.value }

// Insert replaces the selection with typed, pasted or committed text, as much of it as fits, and ends any composition.
// Like the other edits, it reports whether the value changed.
func (e *Editor) Insert(text string) bool {
	e.preedit = preedit{}
	start, end := e.Range()
	if text = e.fitting(e.clean(text), start, end); text == "" {
		return false
	}
	kind := wholeEdit
	if len(e.typedBreaks.split(text)) == 2 {
		kind = typing
	}
	// Undo takes back a word at a time.
	if start != end || (endsInSpace(e.value[:start]) && !endsInSpace(text)) {
		e.history.seal()
	}
	return e.replace(start, end, text, kind)
}

// Replace puts an input method's text in place of a range of the value. The range may end inside a grapheme, whose other
// characters then stay, as when a keyboard takes back only an accent.
func (e *Editor) Replace(start, end int, text string) bool {
	start = max(0, min(start, len(e.value)))
	end = max(start, min(end, len(e.value)))
	from, to := e.floor(start), e.ceil(end)
	text = strings.ToValidUTF8(e.value[from:start]+text+e.value[end:to], "")
	if from == to && text == "" {
		return false
	}
	e.Select(from, to)
	if text == "" {
		return e.Delete(Grapheme, Backward)
	}
	return e.Insert(text)
}

// Delete removes the selection or, if there is none, the text that a move by unit would pass.
func (e *Editor) Delete(unit Unit, direction Direction) bool {
	e.preedit = preedit{}
	start, end := e.Range()
	kind := wholeEdit
	if start == end {
		target := e.step(e.caret, unit, direction)
		if start, end = min(start, target), max(end, target); unit == Grapheme {
			kind = deleting
		}
	}
	return e.replace(start, end, "", kind)
}

func (e *Editor) replace(start, end int, text string, kind editKind) bool {
	before := e.state
	e.value = e.value[:start] + text + e.value[end:]
	// The new text may have joined the grapheme after it, or a deletion the two around it.
	if text == "" {
		e.caret = e.floor(start)
	} else {
		e.caret = e.ceil(start + len(text))
	}
	if e.anchor = e.caret; e.value == before.value {
		return false
	}
	e.history.record(before, kind)
	e.edited = true
	return true
}

// clean gives text the form that the value keeps: valid UTF-8, "\n" for any newline, and no other controls than tabs.
func (e *Editor) clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch newline := r == '\n' || r == '\r' || r == 0x85 || r == 0x2028 || r == 0x2029; {
		case newline && e.options.Multiline:
			return '\n'
		case newline:
			return ' '
		case r == 0xFEFF || (unicode.IsControl(r) && r != '\t'):
			return -1
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// fitting returns as many of text's graphemes as may replace value[start:end].
func (e *Editor) fitting(text string, start, end int) string {
	before, after := e.value[:start], e.value[end:]
	if room := max(0, MaxBytes-len(before)-len(after)); len(text) > room {
		breaks := e.typedBreaks.split(text[:min(len(text), room+utf8.UTFMax)])
		text = text[:breaks[floorIndex(breaks, room)]]
	}
	// Count the result as a whole, since a mark or a joiner adds no grapheme to its neighbour.
	for e.options.MaxLength > 0 && text != "" {
		excess := len(e.breaks.split(before+text+after)) - 1 - e.options.MaxLength
		if excess <= 0 {
			break
		}
		breaks := e.typedBreaks.split(text)
		text = text[:breaks[max(0, len(breaks)-1-excess)]]
	}
	return text
}

func endsInSpace(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsSpace(r)
}

// SetValue takes the value that the field's owner wants, and reports whether that is a change.
func (e *Editor) SetValue(value string) bool {
	corrects := e.edited
	e.edited = false
	if value != e.value {
		value = e.clean(value)
	}
	if value == e.value {
		return false
	}
	e.adopt(value)
	// New content is no correction of what was typed, and undo must not bring the old back.
	if !corrects {
		e.history = history{}
	}
	return true
}

// adopt replaces the value and carries the selection over.
func (e *Editor) adopt(value string) {
	anchor, caret := e.carried(e.anchor, value), e.carried(e.caret, value)
	e.value = value
	e.anchor, e.caret = e.floor(anchor), e.floor(caret)
}

// carried finds an offset's place in a new value: before the same text, or else after the same text, or else as many
// graphemes from the end.
func (e *Editor) carried(offset int, value string) int {
	if after := e.value[offset:]; strings.HasSuffix(value, after) && (offset > 0 || e.value == "") {
		return len(value) - len(after)
	}
	if strings.HasPrefix(value, e.value[:offset]) {
		return offset
	}
	breaks := e.graphemes()
	following := len(breaks) - 1 - floorIndex(breaks, offset)
	breaks = e.breaks.split(value)
	return breaks[max(0, len(breaks)-1-following)]
}
