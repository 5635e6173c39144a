package style

import (
	"math"
	"testing"

	"github.com/koromo-ui/koromo/internal/geom"
)

func mustParse(t testing.TB, source string) *Sheet {
	t.Helper()
	sheet, errs := Parse([]byte(source))
	for _, err := range errs {
		t.Errorf("%s: %v", source, err)
	}
	return sheet
}

func newResolver() *Resolver { return &Resolver{Viewport: geom.Vec{X: 800, Y: 600}} }

func computed(t testing.TB, source string) *Computed {
	t.Helper()
	return newResolver().Resolve(mustParse(t, source), 0, nil)
}

// differences names the properties on which two styles disagree.
func differences(a, b *Computed) (names []string) {
	for _, p := range theTable.properties {
		if !p.Equal(a, b) {
			names = append(names, p.name)
		}
	}
	return names
}

func near(a, b float32) bool { return math.Abs(float64(a-b)) < 2e-3 }

func nearVec(a, b geom.Vec) bool { return near(a.X, b.X) && near(a.Y, b.Y) }
