package devtools

import (
	"fmt"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/paint"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
)

type row struct {
	name  string
	value any
}

// describe lists a node's identity, its box, and the parts of its style that differ from the defaults.
func describe(n *tree.Node) string {
	rect := n.Rect
	box := n.Box.Box()
	var states []string
	for bit, name := range style.StateNames() {
		if n.StyleState()&(1<<bit) != 0 {
			states = append(states, name)
		}
	}
	var out strings.Builder
	write := func(r row) { fmt.Fprintf(&out, "%-16s %v\n", r.name, r.value) }
	for _, r := range []row{
		{"node", fmt.Sprint(n.ID, " ", n.Type.Name)}, {"component", n.ReadExtras().Component}, {"entity", n.Entity}, {"state", strings.Join(states, " ")},
		{"at", fmt.Sprintf("%.6g, %.6g", rect.X, rect.Y)}, {"size", fmt.Sprintf("%.6g x %.6g", rect.W, rect.H)},
		{"margin", sides(box.Margin)}, {"border", sides(box.Border)}, {"padding", sides(box.Padding)},
	} {
		write(r)
	}
	out.WriteString("\n")
	defaults := styleRows(new(style.Resolver).Resolve(nil, 0, nil), rect.Size())
	for i, r := range styleRows(n.Style, rect.Size()) {
		if r != defaults[i] {
			write(r)
		}
	}
	return out.String()
}

func sides(s geom.Sides[float32]) string {
	return fmt.Sprintf("%.6g %.6g %.6g %.6g", s.Top, s.Right, s.Bottom, s.Left)
}

func styleRows(c *style.Computed, size geom.Vec) []row {
	l, font, radii := c.Layout, c.Inherited.Text.Font, c.Radii(size, 1)
	const overflows = "visible clip hidden scroll auto"
	return []row{
		{"display", word(l.Display, "flex grid block none flow-root")}, {"position", word(l.Position, "relative absolute static sticky")},
		{"top", length(l.Inset.Top)}, {"right", length(l.Inset.Right)}, {"bottom", length(l.Inset.Bottom)}, {"left", length(l.Inset.Left)},
		{"width", length(l.Width)}, {"height", length(l.Height)}, {"minWidth", length(l.MinWidth)}, {"minHeight", length(l.MinHeight)},
		{"maxWidth", length(l.MaxWidth)}, {"maxHeight", length(l.MaxHeight)}, {"aspectRatio", l.AspectRatio},
		{"flexDirection", word(l.FlexDirection, "row column row-reverse column-reverse")},
		{"flexWrap", word(l.FlexWrap, "nowrap wrap wrap-reverse")},
		{"flexGrow", l.FlexGrow}, {"flexShrink", l.FlexShrink}, {"flexBasis", length(l.FlexBasis)}, {"order", l.Order},
		{"alignItems", align(l.AlignItems)}, {"alignSelf", align(l.AlignSelf)}, {"alignContent", align(l.AlignContent)},
		{"justifyItems", align(l.JustifyItems)}, {"justifySelf", align(l.JustifySelf)}, {"justifyContent", align(l.JustifyContent)},
		{"rowGap", length(l.RowGap)}, {"columnGap", length(l.ColumnGap)}, {"gridArea", l.GridArea},
		{"overflowX", word(l.OverflowX, overflows)}, {"overflowY", word(l.OverflowY, overflows)},
		{"backgroundColor", hex(c.Color(c.BackgroundColor))}, {"backgroundImage", c.BackgroundImage},
		{"gradients", len(c.Gradients)}, {"boxShadows", len(c.BoxShadows)}, {"borderTopColor", hex(c.BorderColors().Top)},
		{"borderRadius", sides(geom.Sides[float32]{Top: radii[0].X, Right: radii[1].X, Bottom: radii[2].X, Left: radii[3].X})},
		{"outlineWidth", c.Outline.Width}, {"opacity", c.Opacity}, {"zIndex", c.ZIndex}, {"transform", c.Transform(size, 1)},
		{"pointerEvents", word(c.PointerEvents, "unset none auto")},
		{"color", hex(c.Inherited.Color)}, {"fontFamily", font.Family}, {"fontSize", font.Size}, {"fontWeight", font.Weight},
		{"italic", font.Italic}, {"lineHeight", font.LineHeight.Value}, {"letterSpacing", font.LetterSpacing},
		{"textAlign", word(c.Inherited.Text.Options.Align, "start end left right center justify")},
	}
}

func word[T ~uint8](value T, words string) string { return strings.Fields(words)[value] }

func align(a layout.Align) string {
	return word(a&^(layout.AlignSafe|layout.AlignUnsafe),
		"auto normal stretch start end flex-start flex-end self-start self-end left right center baseline space-between space-around space-evenly")
}

func length(l layout.Length) string {
	switch {
	case l.Kind != layout.KindFixed:
		return word(l.Kind, "auto - min-content max-content fit-content")
	case !l.HasPercent:
		return fmt.Sprint(l.Px)
	case l.Px == 0:
		return fmt.Sprint(l.Percent, "%")
	}
	return fmt.Sprintf("calc(%v%% + %vpx)", l.Percent, l.Px)
}

func hex(c paint.Color) string {
	channel := func(v float32) int { return int(v*255 + 0.5) }
	return fmt.Sprintf("#%02x%02x%02x%02x", channel(c.R), channel(c.G), channel(c.B), channel(c.A))
}
