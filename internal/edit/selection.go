package edit

import "strings"

// Unit is how far a move or a deletion goes. Moves by line depend on layout, so their target comes through Select.
type Unit uint8

// The units.
const (
	Grapheme Unit = iota
	Word          // to the far end of the next word
	Document
)

// Direction is in the order of the text, whichever way that is drawn.
type Direction int8

// The directions.
const (
	Backward Direction = -1
	Forward  Direction = 1
)

// Selection returns the end of the selection that stays put, and the end that moves. They are equal if nothing is selected.
func (e *Editor) Selection() (anchor, caret int) { return e.anchor, e.caret }

// Range returns the ends of the selection in order.
func (e *Editor) Range() (start, end int) { return min(e.anchor, e.caret), max(e.anchor, e.caret) }

// SelectedText returns the text to copy, which is none in a password field.
func (e *Editor) SelectedText() string {
	if e.options.Password {
		return ""
	}
	start, end := e.Range()
	return e.value[start:end]
}

// Select sets the selection and drops any composition. An offset inside a grapheme or outside the text is moved back onto a boundary.
func (e *Editor) Select(anchor, caret int) {
	anchor, caret = e.floor(anchor), e.floor(caret)
	if anchor != e.anchor || caret != e.caret {
		e.history.seal()
	}
	e.anchor, e.caret, e.preedit = anchor, caret, preedit{}
}

// SelectAll selects the whole value.
func (e *Editor) SelectAll() { e.Select(0, len(e.value)) }

// WordAt returns the word, or the stretch of spaces or symbols, at an offset. At the end of a line it takes the one before.
func (e *Editor) WordAt(offset int) (start, end int) {
	if e.options.Password {
		return 0, len(e.value)
	}
	breaks := e.graphemes()
	i := floorIndex(breaks, offset)
	class, ok := e.classBeside(i, Forward)
	if !ok || class == newlineClass {
		class, _ = e.classBeside(i, Backward)
	}
	if class == newlineClass {
		return breaks[i], breaks[i]
	}
	return breaks[e.skip(i, Backward, class)], breaks[e.skip(i, Forward, class)]
}

// LineAt returns the text between the newlines around an offset.
func (e *Editor) LineAt(offset int) (start, end int) {
	offset = e.floor(offset)
	rest, _, _ := strings.Cut(e.value[offset:], "\n")
	return strings.LastIndexByte(e.value[:offset], '\n') + 1, offset + len(rest)
}

// Move moves the caret, and with extend leaves the anchor behind. A plain move by grapheme out of a selection stops at its edge.
func (e *Editor) Move(unit Unit, direction Direction, extend bool) {
	if extend {
		e.Select(e.anchor, e.step(e.caret, unit, direction))
		return
	}
	start, end := e.Range()
	target := end
	if direction == Backward {
		target = start
	}
	if start == end || unit != Grapheme {
		target = e.step(target, unit, direction)
	}
	e.Select(target, target)
}

func (e *Editor) step(offset int, unit Unit, direction Direction) int {
	switch {
	case unit == Grapheme && direction == Forward:
		return e.ceil(offset + 1)
	case unit == Grapheme:
		return e.floor(e.floor(offset) - 1)
	}
	breaks := e.graphemes()
	i := floorIndex(breaks, offset)
	switch {
	case unit == Document || e.options.Password:
		i += int(direction) * len(breaks)
	default:
		class, ok := e.classBeside(i, direction)
		for ; ok && class <= newlineClass; class, ok = e.classBeside(i, direction) {
			i += int(direction)
		}
		i = e.skip(i, direction, class)
	}
	return breaks[max(0, min(i, len(breaks)-1))]
}

// classBeside returns the class of the grapheme next to boundary i, if there is one on that side.
func (e *Editor) classBeside(i int, direction Direction) (wordClass, bool) {
	breaks := e.graphemes()
	if i = min(i, i+int(direction)); i < 0 || i+1 >= len(breaks) {
		return 0, false
	}
	return classAt(e.value, breaks[i], breaks[i+1]), true
}

// skip returns the boundary past the graphemes of one class that follow boundary i.
func (e *Editor) skip(i int, direction Direction, class wordClass) int {
	for next, ok := e.classBeside(i, direction); ok && next == class; next, ok = e.classBeside(i, direction) {
		i += int(direction)
	}
	return i
}
