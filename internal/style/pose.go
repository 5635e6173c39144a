package style

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// Pose holds opacity, translate, scale and rotate as numbers, for a front end that may change them in every frame.
type Pose struct {
	Opacity, Degrees float32
	Translate, Scale geom.Vec
}

// Apply writes the pose into a style that the caller owns.
func (p *Pose) Apply(c *Computed) {
	c.Opacity = geom.Clamp(p.Opacity, 0, 1)
	c.transform.translate = Point{layout.Px(p.Translate.X), layout.Px(p.Translate.Y)}
	c.transform.scale, c.transform.rotate = p.Scale, p.Degrees
}
