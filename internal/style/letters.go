package style

import (
	"fmt"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/layout"
)

// checkLetterFrames refuses keyframes that would need more than painting a letter in another way.
func checkLetterFrames(frames []frame) error {
	letterKeys := []string{"translate", "rotate", "scale", "transform", "transformOrigin", "opacity", "color"}
	for _, f := range frames {
		for _, set := range f.settings {
			if name := set.property.name; !slices.Contains(letterKeys, name) {
				return fmt.Errorf("a stagger plays on letters, which take %s, but not %s", strings.Join(letterKeys, ", "), name)
			}
		}
	}
	return nil
}

// Letter returns the style that a letter's animations start from. It lacks what the node does to all of its letters.
func (c *Computed) Letter() Computed {
	letter := *c
	letter.Opacity = 1
	letter.transform = theTable.initial.transform
	letter.transform.origin = c.transform.origin
	return letter
}

func letterCount() grammar[layout.Length] {
	g := unsigned.length()
	g.form = form{"a number of letters, or a percentage", "number | `${number}%`"}
	return g
}

// Reveals reports whether textReveal may hide any letter.
func (c *Computed) Reveals() bool { return c.reveal.Percent < 100 || c.reveal.Px < 0 }

// Revealed returns how many letters textReveal shows, of a total.
func (c *Computed) Revealed(total int32) int32 {
	// A share that is a whole letter must not round down to the one before.
	const slack = 1.0 / 256
	return int32(c.reveal.Resolve(float32(total)) + slack)
}
