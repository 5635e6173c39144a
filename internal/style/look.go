package style

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// HasBorder reports whether any side of the border shows.
func (c *Computed) HasBorder() bool {
	return c.Layout.Border != geom.Sides[float32]{} && c.BorderColor != geom.Sides[Color]{}
}

// HasFill reports whether the background colour shows.
func (c *Computed) HasFill() bool { return c.Color(c.BackgroundColor).A > 0 }

// HasLayers reports whether the box has gradients, shadows or a background image.
func (c *Computed) HasLayers() bool {
	return len(c.Gradients) > 0 || len(c.BoxShadows) > 0 || c.BackgroundImage != ""
}

// Decorated reports whether the box has a look of its own.
func (c *Computed) Decorated() bool { return c.HasFill() || c.HasBorder() || c.HasLayers() }

// Clips reports whether the box cuts its content off along either axis.
func (c *Computed) Clips() bool {
	return c.Layout.OverflowX != layout.OverflowVisible || c.Layout.OverflowY != layout.OverflowVisible
}

// IsScrollContainer reports whether the box has a scroll offset, whether or not a player can change it.
func (c *Computed) IsScrollContainer() bool {
	return c.Layout.OverflowX != layout.OverflowVisible && c.Layout.OverflowX != layout.OverflowClip
}

// PlayerScrolls reports whether the overflow along an axis is scroll or auto.
func (c *Computed) PlayerScrolls(axis geom.Axis) bool {
	overflow := c.Layout.OverflowX
	if axis == geom.Vertical {
		overflow = c.Layout.OverflowY
	}
	return overflow == layout.OverflowScroll || overflow == layout.OverflowAuto
}
