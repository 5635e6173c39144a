package motion

import (
	"math"
	"strings"

	"github.com/koromo-ui/koromo/internal/style"
)

// SetReduced turns reduced motion on or off. With it, only fades play: any other property jumps to its end, and an
// animation that never ends is not shown. All keep their clocks, so what waits for the end of one waits as long.
func (p *Player) SetReduced(reduced bool) {
	if reduced != p.reduced {
		p.reduced = reduced
		p.stale = true
	}
}

// jumps reports whether a property goes straight to its end.
func (p *Player) jumps(property *style.Property) bool { return p.reduced && !fades(property.Name()) }

func fades(key string) bool {
	switch key {
	case "opacity", "visibility", "color", "fill", "stroke", "tint":
		return true
	}
	return strings.HasSuffix(key, "Color") || strings.HasSuffix(key, "Opacity")
}

// omits reports whether an animation is not shown at all.
func (p *Player) omits(a *style.Animation) bool { return p.reduced && math.IsInf(a.Iterations, 1) }
