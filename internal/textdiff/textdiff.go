// Package textdiff finds the part of a long text that an edit has touched, so that only that part is analysed again.
package textdiff

// Window is the part in which two texts differ. It starts at the same byte in both.
type Window struct{ Start, OldEnd, NewEnd int }

// Find returns a window that is not empty in either text, unless that text is. Its ends are places across which neither
// graphemes nor glyphs depend on one another: after a newline, and with betweenWords also between two Latin words.
func Find(before, after string, betweenWords bool) Window {
	prefix := commonPrefix(before, after)
	suffix := commonSuffix(before[prefix:], after[prefix:])
	// A cut looks at two bytes before it and one after, which must be common to both texts.
	start, end := Widen(after, prefix-1, len(after)-suffix+2, betweenWords)
	return Window{Start: start, OldEnd: end + len(before) - len(after), NewEnd: end}
}

// Widen moves the ends of a range outwards, to the nearest places of the kind that [Find] gives.
func Widen(text string, from, to int, betweenWords bool) (start, end int) {
	start = max(0, from)
	for start > 0 && !isCut(text, start, betweenWords) {
		start--
	}
	end = min(len(text), to)
	for end < len(text) && !isCut(text, end, betweenWords) {
		end++
	}
	return start, end
}

func isCut(text string, at int, betweenWords bool) bool {
	if text[at-1] == '\n' {
		return true
	}
	return betweenWords && at >= 2 && isLetter(text[at-2]) && text[at-1] == ' ' && isLetter(text[at])
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }

// block is how many bytes are compared at once, which is many times faster than one by one.
const block = 512

func commonPrefix(a, b string) (length int) {
	most := min(len(a), len(b))
	for length+block <= most && a[length:length+block] == b[length:length+block] {
		length += block
	}
	for length < most && a[length] == b[length] {
		length++
	}
	return length
}

func commonSuffix(a, b string) (length int) {
	most := min(len(a), len(b))
	for length+block <= most && a[len(a)-length-block:len(a)-length] == b[len(b)-length-block:len(b)-length] {
		length += block
	}
	for length < most && a[len(a)-length-1] == b[len(b)-length-1] {
		length++
	}
	return length
}
