package style

import (
	"math"
	"strings"

	"github.com/koromo-ui/koromo/internal/layout"
)

func (t *table) addBox() {
	t.begin("Box", inLayout)
	add(t, "display", "How the children are laid out. The default is `flex`.", keywords(words[layout.Display]{
		"flex": layout.DisplayFlex, "grid": layout.DisplayGrid, "block": layout.DisplayBlock,
		"flow-root": layout.DisplayFlowRoot, "none": layout.DisplayNone,
	}), func(c *Computed) *layout.Display { return &c.Layout.Display })
	add(t, "position", "An absolute node is placed against its parent's padding box, and a sticky one stays in view as its box scrolls. The default is `relative`.", keywords(words[layout.Position]{
		"relative": layout.PositionRelative, "absolute": layout.PositionAbsolute, "static": layout.PositionStatic,
		"sticky": layout.PositionSticky,
	}), func(c *Computed) *layout.Position { return &c.Layout.Position })
	add(t, "boxSizing", "Which box the sizes describe. The default is `border-box`.", keywords(words[layout.BoxSizing]{
		"border-box": layout.BorderBox, "content-box": layout.ContentBox,
	}), func(c *Computed) *layout.BoxSizing { return &c.Layout.BoxSizing })

	add(t, "width", "The preferred width.", size(), func(c *Computed) *layout.Length { return &c.Layout.Width })
	add(t, "height", "The preferred height.", size(), func(c *Computed) *layout.Length { return &c.Layout.Height })
	add(t, "minWidth", "The least width. With `auto`, an item is no narrower than its content.", size(), func(c *Computed) *layout.Length { return &c.Layout.MinWidth })
	add(t, "minHeight", "The least height. With `auto`, an item is no shorter than its content.", size(), func(c *Computed) *layout.Length { return &c.Layout.MinHeight })
	add(t, "maxWidth", "The greatest width.", maximumSize(), func(c *Computed) *layout.Length { return &c.Layout.MaxWidth })
	add(t, "maxHeight", "The greatest height.", maximumSize(), func(c *Computed) *layout.Length { return &c.Layout.MaxHeight })
	add(t, "aspectRatio", "Width divided by height.", ratio(), func(c *Computed) *float32 { return &c.Layout.AspectRatio })

	t.addSideShorthands("inset", addSides(t, "side", "The offset of the side edge.", offset(),
		func(c *Computed, i int) *layout.Length { return side(&c.Layout.Inset, i) }))
	t.addSideShorthands("margin", addSides(t, "marginSide", "The room beyond the side border.", offset(),
		func(c *Computed, i int) *layout.Length { return side(&c.Layout.Margin, i) }))
	t.addSideShorthands("padding", addSides(t, "paddingSide", "The room within the side border.", spacing(),
		func(c *Computed, i int) *layout.Length { return side(&c.Layout.Padding, i) }))
	for _, name := range []string{"margin", "padding"} {
		t.alias(name+"Horizontal", name+"Inline")
		t.alias(name+"Vertical", name+"Block")
	}

	overflow := keywords(words[layout.Overflow]{
		"visible": layout.OverflowVisible, "clip": layout.OverflowClip, "hidden": layout.OverflowHidden,
		"scroll": layout.OverflowScroll, "auto": layout.OverflowAuto,
	})
	repeated(t, "overflow", "Both axes: x, then y.",
		add(t, "overflowX", "What becomes of content that is too wide.", overflow, func(c *Computed) *layout.Overflow { return &c.Layout.OverflowX }).deriving(),
		add(t, "overflowY", "What becomes of content that is too tall.", overflow, func(c *Computed) *layout.Overflow { return &c.Layout.OverflowY }).deriving())
	t.group = inPaint
	add(t, "overflowClipMargin", "Where content is clipped. The default is `padding-box`.", clipMargin(), func(c *Computed) *ClipMargin { return &c.ClipMargin })
	add(t, "overflowAnchor", "With `none`, a box does not scroll to keep its content still, and a node in one is not what is kept still.",
		keywords(words[bool]{"auto": false, "none": true}), func(c *Computed) *bool { return &c.NoScrollAnchor })
	repeated(t, "scrollPadding", "All sides, clockwise from the top.",
		addSides(t, "scrollPaddingSide", "How far from the side edge a node stays when it is scrolled into view.", spacing(),
			func(c *Computed, i int) *layout.Length { return side(&c.ScrollPadding, i) })...)
}

func (t *table) addSideShorthands(name string, sides []longhand[layout.Length]) {
	repeated(t, name, "All sides, clockwise from the top.", sides...)
	repeated(t, name+"Inline", "Left, then right.", sides[3], sides[1])
	repeated(t, name+"Block", "Top, then bottom.", sides[0], sides[2])
	t.addInlineEnds(name, sides[3].name, sides[1].name)
}

func (t *table) addFlex() {
	t.begin("Flexbox and alignment", inLayout)
	direction := add(t, "flexDirection", "The main axis. The default is `row`.", keywords(directionWords), func(c *Computed) *layout.FlexDirection { return &c.Layout.FlexDirection })
	wrap := add(t, "flexWrap", "Whether items go on to further lines.", keywords(wrapWords), func(c *Computed) *layout.FlexWrap { return &c.Layout.FlexWrap })
	t.shorthand("flexFlow", "`flexDirection` and `flexWrap`.", form{"`[direction] [wrap]`", "Multiple<" + direction.typeScript + " | " + wrap.typeScript + ">"}, splitFlexFlow, direction, wrap)
	t.shorthand("flex", "The three keys above. A single number gives a basis of `0%`.", form{"`none`, or `[grow [shrink]] [basis]`", `Multiple<Size | "none">`}, splitFlex,
		add(t, "flexGrow", "The item's share of spare room. The default is 0.", number(0, MaxNumber), func(c *Computed) *float32 { return &c.Layout.FlexGrow }),
		add(t, "flexShrink", "The item's share of missing room. The default is 1.", number(0, MaxNumber), func(c *Computed) *float32 { return &c.Layout.FlexShrink }),
		add(t, "flexBasis", "The item's size before it grows or shrinks.", size().or(words[layout.Length]{"content": layout.MaxContent()}), func(c *Computed) *layout.Length { return &c.Layout.FlexBasis }))
	add(t, "order", "Lays items out from the lowest to the highest.", integer(math.MinInt32, math.MaxInt32), func(c *Computed) *int32 { return &c.Layout.Order })

	gap := spacing().or(words[layout.Length]{"normal": layout.Px(0)})
	repeated(t, "gap", "Between rows, then between columns.",
		add(t, "rowGap", "The room between rows.", gap, func(c *Computed) *layout.Length { return &c.Layout.RowGap }),
		add(t, "columnGap", "The room between columns.", gap, func(c *Computed) *layout.Length { return &c.Layout.ColumnGap }))

	self, content := alignment(selfAlignWords), alignment(contentAlignWords)
	t.addPlace("placeItems",
		add(t, "alignItems", "Aligns items across the main axis, or vertically in their cells.", self, func(c *Computed) *layout.Align { return &c.Layout.AlignItems }),
		add(t, "justifyItems", "Aligns grid items horizontally in their cells.", self, func(c *Computed) *layout.Align { return &c.Layout.JustifyItems }))
	t.addPlace("placeSelf",
		add(t, "alignSelf", "Overrides the parent's `alignItems`.", self, func(c *Computed) *layout.Align { return &c.Layout.AlignSelf }),
		add(t, "justifySelf", "Overrides the parent's `justifyItems`.", self, func(c *Computed) *layout.Align { return &c.Layout.JustifySelf }))
	t.addPlace("placeContent",
		add(t, "alignContent", "Spreads flex lines or grid rows.", content, func(c *Computed) *layout.Align { return &c.Layout.AlignContent }),
		add(t, "justifyContent", "Spreads items along the main axis, or grid columns.", content, func(c *Computed) *layout.Align { return &c.Layout.JustifyContent }))
}

func (t *table) addPlace(name string, align, justify longhand[layout.Align]) {
	t.shorthand(name, "`"+align.name+"`, then `"+justify.name+"`.", form{"one or two alignments", "Multiple<" + align.typeScript + ">"}, splitPlace, align, justify)
}

func (t *table) addGrid() {
	t.begin("Grid", inLayout)
	t.addTracks("gridTemplateColumns", "The explicit columns.", func(c *Computed) **layout.TrackList { return &c.Layout.GridTemplateColumns })
	t.addTracks("gridTemplateRows", "The explicit rows.", func(c *Computed) **layout.TrackList { return &c.Layout.GridTemplateRows })
	t.addTracks("gridAutoColumns", "The sizes of further columns. No `repeat()`.", func(c *Computed) **layout.TrackList { return &c.Layout.GridAutoColumns })
	t.addTracks("gridAutoRows", "The sizes of further rows. No `repeat()`.", func(c *Computed) **layout.TrackList { return &c.Layout.GridAutoRows })
	areas := hidden(t, "gridTemplateAreas", opaque[*layout.GridAreas](), func(c *Computed) **layout.GridAreas { return &c.Layout.GridTemplateAreas })
	t.key(areas.name, "Names rectangles of cells. A dot is an empty cell.", form{"`none`, or a quoted string a row", `"none" | Text`},
		func(in input) ([]setting, error) { return areas.setTo(parseGridAreas(in.terms, in.parser.maxTracks)) }, areas)
	add(t, "gridAutoFlow", "How items with no place of their own fill the grid.", keywords(words[layout.GridAutoFlow]{
		"row": layout.FlowRow, "column": layout.FlowColumn, "col": layout.FlowColumn,
		"dense": layout.FlowRowDense, "row dense": layout.FlowRowDense, "dense row": layout.FlowRowDense,
		"column dense": layout.FlowColumnDense, "dense column": layout.FlowColumnDense,
	}), func(c *Computed) *layout.GridAutoFlow { return &c.Layout.GridAutoFlow })

	rowStart, rowEnd := t.addPlacement("gridRow", func(c *Computed) *layout.GridPlacement { return &c.Layout.GridRow })
	columnStart, columnEnd := t.addPlacement("gridColumn", func(c *Computed) *layout.GridPlacement { return &c.Layout.GridColumn })
	area := hidden(t, "gridArea", opaque[string](), func(c *Computed) *string { return &c.Layout.GridArea })
	t.key(area.name, "An area of the parent's template, or four lines.", form{"a name, or `row / column / row end / column end`", "number | Text"},
		func(in input) ([]setting, error) {
			name := ""
			if first := in.terms[0]; len(in.terms) == 1 && first.kind == termWord && !first.is("auto") {
				name, in.terms = first.text, word("auto")
			}
			lines, err := parseGridLines(in, rowStart, columnStart, rowEnd, columnEnd)
			if err != nil {
				return nil, err
			}
			return append(lines, area.set(constant(name))), nil
		}, area, rowStart, columnStart, rowEnd, columnEnd)
}

func (t *table) addTracks(name, doc string, at func(*Computed) **layout.TrackList) {
	l := hidden(t, name, opaque[*layout.TrackList](), at)
	repeats := strings.HasPrefix(name, "gridTemplate")
	t.key(name, doc, form{"tracks", `Size | "none" | Text`}, func(in input) ([]setting, error) {
		return l.setTo(parseTrackList(in.terms, repeats, in.parser.maxTracks))
	}, l)
}

func (t *table) addPlacement(name string, at func(*Computed) *layout.GridPlacement) (start, end longhand[layout.GridLine]) {
	start = hidden(t, name+"Start", opaque[layout.GridLine](), func(c *Computed) *layout.GridLine { return &at(c).Start })
	end = hidden(t, name+"End", opaque[layout.GridLine](), func(c *Computed) *layout.GridLine { return &at(c).End })
	key := func(name, doc string, f form, lines ...longhand[layout.GridLine]) *key {
		return t.key(name, doc, f, func(in input) ([]setting, error) { return parseGridLines(in, lines...) }, asParts(lines)...)
	}
	one := form{"`auto`, a line, or `span N`", "GridLine"}
	key(start.name, "Where the item starts. Negative lines count from the end.", one, start)
	key(end.name, "Where the item ends.", one, end)
	key(name, "Both ends. It beats the two keys above.", form{"`start [/ end]`", "GridLine | `${string}/${string}`"}, start, end).final = true
	return start, end
}
