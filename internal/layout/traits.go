package layout

import "github.com/koromo-ui/koromo/internal/geom"

// traits are facts about a style that are found once, to spare every visit from reading all of it.
// The default style has none.
type traits uint8

const (
	hasMargin traits = 1 << iota
	hasEdges         // padding or border
	hasInset
	hasLimits // a minimum or maximum size
	usesBasis // the node's inside depends on its containing block's width
	hasRatio
	outOfRange
)

func traitsOf(s *Style) traits {
	var t traits
	set := func(trait traits, on bool) {
		if on {
			t |= trait
		}
	}
	set(hasMargin, s.Margin != defaultStyle.Margin)
	set(hasEdges, s.Padding != defaultStyle.Padding || s.Border != defaultStyle.Border)
	set(hasInset, s.Inset != defaultStyle.Inset && s.Position != PositionStatic && s.Position != PositionSticky)
	set(hasLimits, s.MinWidth.Kind|s.MinHeight.Kind|s.MaxWidth.Kind|s.MaxHeight.Kind != KindAuto)
	set(hasRatio, s.AspectRatio > 0)
	p := &s.Padding
	set(usesBasis, p.Top.HasPercent || p.Right.HasPercent || p.Bottom.HasPercent || p.Left.HasPercent)
	set(usesBasis, s.Display == DisplayGrid && (s.MinWidth.HasPercent || s.MaxWidth.HasPercent))
	set(outOfRange, !s.inRange())
	return t
}

// inRange reports whether layout can use every number of s, other than its tracks, as it stands.
func (s *Style) inRange() bool {
	for _, l := range [...]*Length{
		&s.Width, &s.Height, &s.MinWidth, &s.MinHeight, &s.MaxWidth, &s.MaxHeight, &s.FlexBasis,
		&s.RowGap, &s.ColumnGap, &s.Padding.Top, &s.Padding.Right, &s.Padding.Bottom, &s.Padding.Left,
	} {
		if !l.validSize() {
			return false
		}
	}
	for _, v := range [...]float32{
		s.Border.Top, s.Border.Right, s.Border.Bottom, s.Border.Left, s.AspectRatio, s.FlexGrow, s.FlexShrink,
	} {
		if !validSize(v) {
			return false
		}
	}
	return validOffsets(&s.Margin) && validOffsets(&s.Inset)
}

func validSize(v float32) bool { return v >= 0 && v <= maxPixels }

func (l *Length) validOffset() bool {
	return l.Px >= -maxPixels && l.Px <= maxPixels && l.Percent >= -maxPixels && l.Percent <= maxPixels
}

// validSize allows a negative term beside a positive one, as in calc(100% - 20px).
func (l *Length) validSize() bool {
	return l.validOffset() && (l.Px > 0 || l.Percent > 0 || l.Px == 0 && l.Percent == 0)
}

func validOffsets(s *geom.Sides[Length]) bool {
	return s.Top.validOffset() && s.Right.validOffset() && s.Bottom.validOffset() && s.Left.validOffset()
}
