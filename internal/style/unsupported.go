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
		return errors.New("this CSS property is unsupported")
	}
	return errors.New("unknown key" + didYouMean(name, known))
}
