package style

import (
	_ "embed"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// cssProperties holds the names of the properties that Chromium 156 supports, in React's spelling.
//
//go:embed css_properties.txt
var cssProperties string

var vendorPrefix = regexp.MustCompile(`^(-(webkit|moz|ms)-|(Webkit|webkit|Moz|ms)[A-Z])`)

// unknownKey tells a property of CSS that koromo lacks from a mistyped key. known holds what may stand in its place.
func unknownKey(name string, known []string) error {
	squashed := squash(name)
	same := func(other string) bool { return strings.EqualFold(other, squashed) }
	switch {
	case strings.HasPrefix(name, "--"):
		return errors.New("CSS variables are unsupported; keep the value in a constant, or in a theme")
	case slices.ContainsFunc(known, same):
		// It is one of koromo's, in another spelling.
	case vendorPrefix.MatchString(name), slices.ContainsFunc(strings.Fields(cssProperties), same):
		return errors.New("this CSS property is unsupported" + insteadOf(squashed))
	}
	return errors.New("unknown key" + didYouMean(name, known))
}

// insteadOf ends a message with what does a property's job in koromo, if anything does.
func insteadOf(squashed string) string {
	switch strings.ToLower(squashed) {
	case "touchaction":
		return "; the prop capturesPointer keeps a touch from scrolling"
	case "userselect":
		return "; only a Text with the prop selectable can be selected"
	}
	return ""
}
