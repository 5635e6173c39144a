package motion

import (
	"math"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/style"
)

// node is a Player with the sheet and the resolver that feed it. Its times are in milliseconds.
type node struct {
	Player
	t        testing.TB
	resolver style.Resolver
	sheet    *style.Sheet
}

func newNode(t testing.TB, source string) *node {
	t.Helper()
	n := &node{t: t}
	n.restyle(source, 0)
	return n
}

func ms(at float64) time.Duration { return time.Duration(at * float64(time.Millisecond)) }

func (n *node) restyle(source string, at float64) {
	n.t.Helper()
	var errs []error
	if n.sheet, errs = style.Parse([]byte(source)); errs != nil {
		n.t.Fatal(errs)
	}
	n.enterState(0, at)
}

func (n *node) enterState(state style.State, at float64) {
	n.SetTarget(n.resolver.Resolve(n.sheet, state, nil), ms(at))
}

func (n *node) feed(value float64) {
	for _, b := range n.sheet.Bindings() {
		n.SetLive(b, value)
	}
}

func (n *node) at(at float64) *style.Computed { return n.Step(ms(at)).Style }

func near[T float32 | float64](t testing.TB, what string, got, want T) {
	t.Helper()
	if !(math.Abs(float64(got-want)) < 5e-3) {
		t.Errorf("%s: %v, want %v", what, got, want)
	}
}

// wantTops steps through pairs of a time and the top inset that should show then.
func (n *node) wantTops(pairs ...[2]float64) {
	n.t.Helper()
	for _, pair := range pairs {
		near(n.t, "top at "+ms(pair[0]).String(), float64(n.at(pair[0]).Layout.Inset.Top.Px), pair[1])
	}
}
