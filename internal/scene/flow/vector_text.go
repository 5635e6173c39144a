package flow

import (
	"fmt"
	"strings"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/svg"
	"github.com/koromo-ui/koromo/internal/text"
	"github.com/koromo-ui/koromo/ui"
)

// maxVectorText bounds the bytes of the words between two tags of an <svg>, each letter of which becomes a path.
const maxVectorText = 4096

// words returns the element of a bare text in a <text> or a <tspan>. It is shaped again only if it has changed.
func (c *composer) words(n *tree.Node) *svg.Element {
	extras := n.WriteExtras()
	if extras.Vector == nil {
		extras.Vector = &tree.VectorState{Element: svg.Element{Owner: n}}
	}
	state := extras.Vector
	style := &n.Style.Inherited.Text
	source := tree.WordsSource{Text: tree.LineText(n), Font: style.Font, Direction: style.Options.Direction, Fonts: c.fonts.Generation()}
	if source != state.Words {
		state.Words = source
		state.Element.SetWords(shapeWords(n.Parent, c.fonts, source))
		c.rebuilt = true
	}
	return &state.Element
}

func shapeWords(owner *tree.Node, fonts *text.Library, source tree.WordsSource) svg.Words {
	if len(source.Text) > maxVectorText {
		owner.Report(ui.Warning, "children", fmt.Sprintf("a text in an <svg> is not drawn, since it is past the limit of %d bytes", maxVectorText))
		return svg.Words{}
	}
	var paragraph text.Paragraph
	// SVG has one line to a text.
	span := text.Span{Text: strings.NewReplacer("\r\n", " ", "\n", " ", "\r", " ").Replace(source.Text), Style: source.Font}
	paragraph.Set(fonts, []text.Span{span}, text.Options{Direction: source.Direction, Wrap: text.WrapNone})
	outline := paragraph.Outline()
	if outline.Partial {
		owner.Report(ui.Warning, "children", "a glyph that is a picture is not drawn in an <svg>; lay a Text over it")
	}
	return svg.Words{
		Path: outline.Path, Advance: outline.Advance, Ascent: outline.Ascent, Descent: outline.Descent, XHeight: outline.XHeight,
		Size: source.Font.Size, RightToLeft: source.Direction == text.DirectionRTL,
	}
}
