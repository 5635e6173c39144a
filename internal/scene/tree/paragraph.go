package tree

import (
	"math"

	"github.com/koromo-ui/koromo/internal/layout"
	"github.com/koromo-ui/koromo/internal/text"
)

// WidthSlack keeps the rounding of "width less padding" from wrapping a line that was measured to fit.
const WidthSlack = 1.0 / 128

// Paragraph is the shaped text of a node and of the inline nodes that it owns.
type Paragraph struct {
	Shaped text.Paragraph
	// Pieces holds the node of each span. It is nil where the owner is the only one.
	Pieces []*Node
	Empty  bool
	// Plays says that the strips of the node's [TextState] are shown in place of the runs.
	Plays bool
}

// Measure sizes the text for layout.
func (p *Paragraph) Measure(c layout.Constraints) layout.Measurement {
	if p.Empty {
		return layout.Measurement{}
	}
	width := c.Width.Size + WidthSlack
	switch c.Width.Mode {
	case layout.SpaceMaxContent:
		width = float32(math.Inf(1))
	case layout.SpaceMinContent:
		width = p.Shaped.MinContentWidth()
	}
	size, baseline := p.Shaped.Measure(width)
	return layout.Measurement{Size: size, Baseline: baseline}
}

// IsText reports whether the node's content is words.
func (n *Node) IsText() bool { return n.Kind == Text || n.Kind == Span || n.Kind == BareText }

// IsInline reports whether the node is a piece of its parent's line or drawing, with no box of its own.
func (n *Node) IsInline() bool {
	if n.Kind == Shape {
		return n.Parent != nil && IsVector(n.Parent)
	}
	if n.Kind == BareText && n.Parent != nil && n.Parent.Kind == Shape {
		return true
	}
	return (n.Kind == Span || n.Kind == BareText || n.Kind == InlineImage) &&
		n.Parent != nil && (n.Parent.Kind == Text || n.Parent.Kind == Span)
}

// JoinsPrevious reports whether the node is a bare text that its neighbour's paragraph shows.
func JoinsPrevious(n *Node) bool {
	return n.Kind == BareText && n.Prev != nil && n.Prev.Kind == BareText && !n.Root.Dialect.SeparateBareTexts
}

// TextOwner returns the node whose paragraph or drawing shows n. For a node with a box of its own, that is n.
func (n *Node) TextOwner() *Node {
	for n.IsInline() {
		n = n.Parent
	}
	for JoinsPrevious(n) {
		n = n.Prev
	}
	return n
}

// PieceOf returns the node that a run of owner's paragraph belongs to.
func PieceOf(owner *Node, run *text.Run) *Node {
	if owner.Paragraph.Pieces == nil {
		return owner
	}
	return owner.Paragraph.Pieces[run.Span]
}

// BreakLines returns n's paragraph, broken at its final width. It waits for this call, so a text out of view is spared it.
func BreakLines(n *Node) *text.Paragraph {
	n.Paragraph.Shaped.Layout(n.ContentRect().W + WidthSlack)
	return &n.Paragraph.Shaped
}

// SetContent changes a text node's own words. It does nothing to another node.
func SetContent(n *Node, content string) {
	if !n.IsText() || n.Content == content {
		return
	}
	n.Content = content
	n.Forest().Observer.TextChanged(n, content)
	if n.Is(Displayed) {
		n.MarkText()
	}
}

// TextOf returns what a text node shows, inline descendants included, or the text that a widget keeps.
func TextOf(n *Node) (content string, isText bool) {
	if source, ok := As[TextSource](n); ok {
		return source.Text(), true
	}
	if !n.IsText() {
		return "", false
	}
	content = n.Content
	for c := n.First; c != nil; c = c.Next {
		if c.IsInline() && c.Alive() && !c.Has(Hidden) {
			piece, _ := TextOf(c)
			content += piece
		}
	}
	return content, true
}

// LineText returns what reads as one text with n: for a bare text, its neighbours too. It is empty for those neighbours.
func LineText(n *Node) string {
	if JoinsPrevious(n) {
		return ""
	}
	content, _ := TextOf(n)
	for next := n.Next; n.Kind == BareText && next != nil && JoinsPrevious(next); next = next.Next {
		content += next.Content
	}
	return content
}

// DrawnText is LineText, except that a field gives what it draws: masked, with any composition, or its placeholder.
func DrawnText(n *Node) string {
	if source, ok := As[TextSource](n); ok && n.Style != nil {
		span, _ := source.Span(text.Options{})
		return span.Text
	}
	return LineText(n)
}

// AppendTexts appends the paragraphs that are shown in a subtree, in tree order.
func AppendTexts(texts []string, n *Node) []string {
	if !n.Shown() {
		return texts
	}
	if n.IsText() || HasTextSource(n) {
		if content := LineText(n); content != "" {
			return append(texts, content)
		}
		return texts
	}
	for child := range n.Children() {
		texts = AppendTexts(texts, child)
	}
	return texts
}

// CountLines returns the number of lines that a displayed text node takes.
func CountLines(n *Node) int {
	owner := n.TextOwner()
	if !n.Is(Displayed) || owner.Paragraph == nil || owner.Paragraph.Empty && !HasTextSource(n) {
		return 0
	}
	shaped := BreakLines(owner)
	lines := shaped.Lines()
	if owner == n {
		return len(lines)
	}
	count := 0
	for i := range lines {
		runs := shaped.LineRuns(&lines[i])
		for j := range runs {
			if PieceOf(owner, &runs[j]).Within(n) {
				count++
				break
			}
		}
	}
	return count
}
