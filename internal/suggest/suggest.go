// Package suggest finds the known name that a mistyped one most likely meant.
package suggest

import (
	"fmt"
	"strings"
	"unicode"
)

// maxNameBytes bounds the work on input that cannot be a mistyped name.
const maxNameBytes = 128

// Nearest returns the known name closest to name, or false if none is close enough to be worth
// suggesting. Letter case, hyphens and underscores do not count. Of equally close names, the first wins.
func Nearest(name string, known []string) (string, bool) {
	if len(name) > maxNameBytes {
		return "", false
	}
	typed := fold(name)
	tolerance := (len(typed) + 1) / 3
	best, bestDistance := "", tolerance+1
	for _, candidate := range known {
		if d := distance(typed, fold(candidate)); d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	return best, bestDistance <= tolerance
}

// Unknown says that nothing of a kind has a name, and suggests the nearest that does.
func Unknown(kind, name string, known []string) string {
	message := fmt.Sprintf("no %s is named %.80q", kind, name)
	if nearest, found := Nearest(name, known); found {
		message += fmt.Sprintf("; did you mean %q?", nearest)
	}
	return message
}

func fold(name string) []rune {
	return []rune(strings.Map(func(r rune) rune {
		if r == '-' || r == '_' {
			return -1
		}
		return unicode.ToLower(r)
	}, name))
}

// distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func distance(a, b []rune) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, old, row = old, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			replace := old[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(replace, old[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
