package layout

func (a Align) keyword() Align { return a &^ (AlignSafe | AlignUnsafe) }

func (a Align) with(keyword Align) Align { return a&(AlignSafe|AlignUnsafe) | keyword }

// selfAlignment returns align-self or justify-self, with auto replaced by the parent's align-items or justify-items.
func (c *container) selfAlignment(child *Style, a axis) Align {
	if a == horizontal {
		return c.simplify(child.JustifySelf, c.s.JustifyItems, child, a)
	}
	return c.simplify(child.AlignSelf, c.s.AlignItems, child, a)
}

// simplify resolves auto, and turns the keywords that depend on direction into start or end.
func (c *container) simplify(self, items Align, child *Style, a axis) Align {
	if self == AlignAuto {
		self = items
	}
	toEnd := false
	switch k := self.keyword(); k {
	case AlignAuto:
		return AlignNormal
	case AlignSelfStart, AlignSelfEnd:
		toEnd = (k == AlignSelfEnd) != (a == horizontal && child.Direction != c.s.Direction)
	case AlignLeft, AlignRight:
		toEnd = a == horizontal && (k == AlignRight) != c.rtl
	default:
		return self
	}
	if toEnd {
		return self.with(AlignEnd)
	}
	return self.with(AlignStart)
}

// fill returns how a box with this self-alignment treats an auto size.
func (a Align) fill() fill {
	switch a.keyword() {
	case AlignNormal:
		return weakStretch
	case AlignStretch:
		return stretch
	}
	return fitContent
}

// offset returns how much of the free space goes before an aligned box.
// reversed says that flex-start is at the end.
func (a Align) offset(free unit, reversed bool) unit {
	if free < 0 && a&AlignSafe != 0 {
		return 0
	}
	switch a.keyword() {
	case AlignStart, AlignBaseline:
		return 0
	case AlignEnd:
		return free
	case AlignCenter:
		return free / 2
	case AlignFlexEnd:
		reversed = !reversed
	}
	if reversed {
		return free
	}
	return 0
}

// spacing is the outcome of content distribution (Box Alignment 5).
type spacing struct {
	first  unit // before the first box
	shared unit // to be split into parts, one for each gap
	parts  unit
}

// before returns the free space that lies before box i in all, without a build-up of rounding.
func (s spacing) before(i int) unit {
	if s.parts == 0 {
		return s.first
	}
	return s.first + s.shared*unit(i)/s.parts
}

// distribute spreads free space around count boxes along an axis.
func (c *container) distribute(how Align, a axis, free unit, count int, reversed bool) spacing {
	n := unit(count)
	switch k := how.keyword(); {
	case k == AlignSpaceBetween && free > 0 && n > 1:
		return spacing{0, free, n - 1}
	case k == AlignSpaceAround && free > 0 && n > 0:
		return spacing{free / (2 * n), free, n}
	case k == AlignSpaceEvenly && free > 0:
		return spacing{free / (n + 1), free, n + 1}
	case k == AlignSpaceAround || k == AlignSpaceEvenly:
		return spacing{}
	}
	return spacing{first: c.simplify(how, AlignAuto, c.s, a).offset(free, reversed)}
}

// stretches reports whether a content alignment hands free space to the tracks or lines.
func (a Align) stretches() bool { return a.keyword() <= AlignStretch }
