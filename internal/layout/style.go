package layout

import "github.com/koromo-ui/koromo/internal/geom"

// Style holds the CSS properties that layout reads. Start from DefaultStyle: the zero value has
// auto margins and does not shrink. A Style must not change once a Node points to it.
type Style struct {
	Display   Display
	Position  Position
	BoxSizing BoxSizing
	Direction Direction // not inherited here: the caller passes it down
	OverflowX Overflow
	OverflowY Overflow

	FlexDirection FlexDirection
	FlexWrap      FlexWrap
	GridAutoFlow  GridAutoFlow
	// KeepsSize is not CSS. It has FlexGrow count only while the item has no size of its own along the main axis.
	KeepsSize bool

	AlignItems, AlignSelf, AlignContent       Align
	JustifyItems, JustifySelf, JustifyContent Align

	Width, Height       Length
	MinWidth, MinHeight Length
	MaxWidth, MaxHeight Length  // auto is none
	AspectRatio         float32 // width / height; 0 is auto

	Inset   geom.Sides[Length]
	Margin  geom.Sides[Length]
	Padding geom.Sides[Length] // auto is 0
	Border  geom.Sides[float32]

	RowGap, ColumnGap Length // auto is 0

	FlexGrow, FlexShrink float32
	FlexBasis            Length // the CSS keyword content is MaxContent
	Order                int32

	GridTemplateRows, GridTemplateColumns *TrackList // nil is none
	GridAutoRows, GridAutoColumns         *TrackList // nil is auto
	GridTemplateAreas                     *GridAreas
	GridRow, GridColumn                   GridPlacement
	// GridArea names an area of the parent's template. If the parent has it, it overrides GridRow and GridColumn.
	GridArea string
}

// DefaultStyle returns the style of a node that sets nothing: a relative, border-box flex row.
func DefaultStyle() Style {
	zero := geom.Sides[Length]{Top: Px(0), Right: Px(0), Bottom: Px(0), Left: Px(0)}
	return Style{Margin: zero, Padding: zero, RowGap: Px(0), ColumnGap: Px(0), FlexShrink: 1}
}

// Display chooses the algorithm that lays out a node's children.
type Display uint8

// The values of display.
const (
	DisplayFlex Display = iota
	DisplayGrid
	DisplayBlock
	DisplayNone
	DisplayFlowRoot // a block whose margins do not collapse with its children's
)

// Position is the CSS position.
type Position uint8

// The values of position. An absolute node is always placed against its parent's padding box.
const (
	PositionRelative Position = iota
	PositionAbsolute
	PositionStatic // in flow, with the insets ignored
	PositionSticky // as static; the caller moves it as its scroll container scrolls
)

// BoxSizing says which box the size properties describe.
type BoxSizing uint8

// The values of box-sizing.
const (
	BorderBox BoxSizing = iota
	ContentBox
)

// Direction is the direction of the inline axis.
type Direction uint8

// The values of direction.
const (
	LTR Direction = iota
	RTL
)

// Overflow is the CSS overflow of one axis.
type Overflow uint8

// The values of overflow. Hidden and those after it make a scroll container.
const (
	OverflowVisible Overflow = iota
	OverflowClip
	OverflowHidden
	OverflowScroll
	OverflowAuto
)

// FlexDirection is the CSS flex-direction.
type FlexDirection uint8

// The values of flex-direction.
const (
	Row FlexDirection = iota
	Column
	RowReverse
	ColumnReverse
)

// FlexWrap is the CSS flex-wrap.
type FlexWrap uint8

// The values of flex-wrap.
const (
	NoWrap FlexWrap = iota
	Wrap
	WrapReverse
)

// GridAutoFlow is the CSS grid-auto-flow.
type GridAutoFlow uint8

// The values of grid-auto-flow.
const (
	FlowRow GridAutoFlow = iota
	FlowColumn
	FlowRowDense
	FlowColumnDense
)

// Align is a value of the six alignment properties: one keyword, with at most one of AlignSafe and AlignUnsafe or-ed in.
type Align uint8

// The alignment keywords.
const (
	AlignAuto Align = iota // the initial value: auto for *-self, normal for the rest
	AlignNormal
	AlignStretch
	AlignStart
	AlignEnd
	AlignFlexStart
	AlignFlexEnd
	AlignSelfStart
	AlignSelfEnd
	AlignLeft
	AlignRight
	AlignCenter
	AlignBaseline
	AlignSpaceBetween
	AlignSpaceAround
	AlignSpaceEvenly

	AlignSafe   Align = 1 << 6
	AlignUnsafe Align = 1 << 7
)

// Track is the sizing function of one grid track, as minmax(Min, Max).
//
//	100px, auto         Track{Min: l, Max: l}
//	1fr                 Track{Fr: 1, Flexible: true}
//	minmax(0, 1fr)      Track{Min: Px(0), Fr: 1, Flexible: true}
//	fit-content(50%)    Track{Max: Percent(50), FitContent: true}
type Track struct {
	Min, Max   Length
	Fr         float32
	Flexible   bool // the maximum is Fr, and Max is unused
	FitContent bool // the maximum is max-content, limited to Max
}

// Repeat says how a TrackGroup's count is found.
type Repeat uint8

// The kinds of repetition. Only the first automatic one in a list repeats.
const (
	RepeatCount Repeat = iota
	RepeatAutoFill
	RepeatAutoFit
)

// TrackGroup is one repeat(), or with a Count of 1 a plain run of tracks.
type TrackGroup struct {
	Tracks []Track
	Count  int // read for RepeatCount only; below 1 is 1
	Repeat Repeat
}

// TrackList is a grid template or a list of automatic tracks, with its repeats left unexpanded.
type TrackList struct{ Groups []TrackGroup }

// GridLine is one end of a placement: a line number (negative counts from the end), a span, or with both 0, auto.
type GridLine struct{ Line, Span int32 }

// GridPlacement is the CSS grid-row or grid-column.
type GridPlacement struct{ Start, End GridLine }

// GridAreas is the CSS grid-template-areas.
type GridAreas struct {
	Rows, Columns int
	Areas         map[string]GridArea
}

// GridArea is a rectangle of cells. It counts from 0, and excludes its ends.
type GridArea struct{ RowStart, RowEnd, ColumnStart, ColumnEnd int }
