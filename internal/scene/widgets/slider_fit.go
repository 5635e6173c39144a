package widgets

import (
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
)

// LayoutStyle keeps a slider whose length is a percentage inside its parent, with the margins that its thumb needs.
func (s *slider) LayoutStyle(own *layout.Style) *layout.Style {
	length, margins := own.Width, own.Margin.Left.Px+own.Margin.Right.Px
	if s.axis() == geom.Vertical {
		length, margins = own.Height, own.Margin.Top.Px+own.Margin.Bottom.Px
	}
	if s.dragOnly || !length.HasPercent || length.Percent > 100 || margins <= 0 {
		return own
	}
	fitted := *own
	size, most := &fitted.Width, &fitted.MaxWidth
	if s.axis() == geom.Vertical {
		size, most = &fitted.Height, &fitted.MaxHeight
	}
	switch {
	case length.Percent == 100:
		size.Px = min(length.Px, -margins)
	case most.IsAuto():
		*most = layout.Calc(-margins, 100)
	}
	return &fitted
}
