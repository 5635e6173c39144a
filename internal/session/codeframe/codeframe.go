// Package codeframe shows a place in a source file.
package codeframe

import (
	"fmt"
	"strings"
	"unicode/utf16"
)

const (
	context = 2   // lines on each side
	width   = 160 // UTF-16 units of a line, which may be a whole minified file
)

// Around returns the numbered lines about a place, with a mark under it, or "" if the source has no such line.
// Lines and columns count from 1, and columns are in UTF-16 units, as in source maps and editors.
func Around(source string, line, column int) string {
	lines := strings.Split(strings.TrimSuffix(source, "\n"), "\n")
	if source == "" || line < 1 || line > len(lines) {
		return ""
	}
	last := min(line+context, len(lines))
	digits := len(fmt.Sprint(last))
	skipped := 0
	if column > width {
		skipped = column - width/2
	}
	var out []string
	for n := max(line-context, 1); n <= last; n++ {
		units := utf16.Encode([]rune(strings.TrimSuffix(lines[n-1], "\r")))
		units = units[min(skipped, len(units)):min(skipped+width, len(units))]
		if n != line {
			out = append(out, fmt.Sprintf("  %*d | %s", digits, n, show(units)))
			continue
		}
		before := show(units[:min(max(column-1-skipped, 0), len(units))])
		out = append(out, fmt.Sprintf("> %*d | %s", digits, n, show(units)),
			fmt.Sprintf("  %*s | %*s^", digits, "", len([]rune(before)), ""))
	}
	return strings.Join(out, "\n")
}

func show(units []uint16) string {
	return strings.NewReplacer("\t", "  ", "\uFEFF", "").Replace(string(utf16.Decode(units)))
}
