package style

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// Pose holds opacity, the transforms and a radius as numbers, for a front end that may change them in every frame.
type Pose struct {
	Opacity, Degrees float32
	Translate, Scale geom.Vec
	// Radius rounds all four corners, if Rounds is set.
	Radius float32
	Rounds bool
}

// Apply writes the pose into a style that the caller owns.
func (p *Pose) Apply(c *Computed) {
	c.Opacity = geom.Clamp(p.Opacity, 0, 1)
	c.transform.translate = Point{layout.Px(p.Translate.X), layout.Px(p.Translate.Y)}
	c.transform.scale, c.transform.rotate = p.Scale, p.Degrees
	if corner := (Point{layout.Px(p.Radius), layout.Px(p.Radius)}); p.Rounds {
		c.Radius = [4]Point{corner, corner, corner, corner}
	}
}
