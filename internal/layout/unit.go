package layout

import "math"

// unit is a length in 64ths of a pixel, as in Chromium. Sums are exact, so a line that just fits never
// wraps by a rounding error. Single lengths stay within 32 bits; the rest is headroom for sums.
type unit int64

const (
	pixel      unit = 64
	unlimited  unit = math.MaxInt32
	indefinite unit = -1 // sizes are never negative
	maxPixels       = float32(unlimited / pixel)
)

// toUnit truncates a number of 64ths to the range of lengths. NaN is 0.
func toUnit(v float64) unit {
	switch {
	case v >= float64(unlimited):
		return unlimited
	case v > -float64(unlimited):
		return unit(v)
	case v < 0:
		return -unlimited
	}
	return 0
}

func fromPx(px float32) unit {
	if px < maxPixels && px > -maxPixels {
		return unit(px * float32(pixel))
	}
	return toUnit(float64(px) * float64(pixel))
}

// fromMeasured rounds up, so that text given its own width back does not wrap.
func fromMeasured(px float32) unit {
	return max(0, toUnit(math.Ceil(float64(px)*float64(pixel))))
}

func (u unit) px() float32 { return float32(u) / float32(pixel) }

// bounded brings a sum back into the range of one length.
func (u unit) bounded() unit { return max(-unlimited, min(u, unlimited)) }

// less subtracts from a size that may be indefinite.
func (u unit) less(d unit) unit {
	if u == indefinite {
		return indefinite
	}
	return max(0, u-d).bounded()
}

// against resolves a length, taking keywords as 0, and percentages as 0 if the basis is indefinite.
func (l *Length) against(basis unit) unit {
	switch {
	case l.Kind != KindFixed:
		return 0
	case l.HasPercent && basis != indefinite:
		return toUnit(float64(l.Px*float32(pixel) + float32(basis)*l.Percent/100))
	}
	return fromPx(l.Px)
}

// definite reports whether l is a plain length given this basis.
func (l *Length) definite(basis unit) bool {
	return l.Kind == KindFixed && (!l.HasPercent || basis != indefinite)
}

func (l *Length) contentBased() bool { return l.Kind > KindFixed }

// span is a pair of sizes: a minimum and a maximum, or min-content and max-content.
type span struct{ min, max unit }

// clamp limits v to s. The minimum wins a conflict.
func (s span) clamp(v unit) unit { return max(s.min, min(v, s.max)) }

func (s span) clampBoth(v span) span { return span{s.clamp(v.min), s.clamp(v.max)} }

func (s span) plus(d unit) span { return span{s.min + d, s.max + d} }

func (s span) atLeast(o span) span { return span{max(s.min, o.min), max(s.max, o.max)} }

// factor makes a flex factor safe to divide and sum.
func factor(f float32) float64 {
	if f > 0 {
		return float64(min(f, math.MaxFloat32))
	}
	return 0
}

// axis indexes pairs of horizontal and vertical values.
type axis uint8

const (
	horizontal axis = iota
	vertical
)

func (a axis) other() axis { return a ^ 1 }

// ends holds a value for the start and the end of one axis. Layout runs left to right throughout:
// a right-to-left container swaps its horizontal ends going in, and mirrors positions coming out.
type ends struct{ start, end unit }

func (e ends) sum() unit { return e.start + e.end }

func (s *Style) size(a axis) *Length {
	if a == horizontal {
		return &s.Width
	}
	return &s.Height
}

func (s *Style) minSize(a axis) *Length {
	if a == horizontal {
		return &s.MinWidth
	}
	return &s.MinHeight
}

func (s *Style) maxSize(a axis) *Length {
	if a == horizontal {
		return &s.MaxWidth
	}
	return &s.MaxHeight
}

// gap is the gutter between tracks, items or lines that follow each other along a.
func (s *Style) gap(a axis, basis unit) unit {
	if a == horizontal {
		return max(0, s.ColumnGap.against(basis))
	}
	return max(0, s.RowGap.against(basis))
}

func (s *Style) scrolls() bool { return s.OverflowX >= OverflowHidden || s.OverflowY >= OverflowHidden }

func (s *Style) inFlow() bool { return s.Display != DisplayNone && s.Position != PositionAbsolute }

func (s *Style) column() bool { return s.FlexDirection == Column || s.FlexDirection == ColumnReverse }

func (s *Style) reversed() bool {
	return s.FlexDirection == RowReverse || s.FlexDirection == ColumnReverse
}
