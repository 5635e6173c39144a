package svg

import (
	"strings"
	"testing"
)

func TestACompoundSelectorSplitsIntoTypesClassesAndIDs(t *testing.T) {
	t.Parallel()
	for compound, want := range map[string]string{
		"rect.cls-1#A_b": "rect .cls-1 #A_b",
		"*.a":            "* .a",
		"a:hover":        "",
		"a>b":            "",
		"a.":             "",
		"..a":            "",
	} {
		if got := strings.Join(splitCompound(compound), " "); got != want {
			t.Errorf("%s splits into %q, want %q", compound, got, want)
		}
	}
}
