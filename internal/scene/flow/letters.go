package flow

import (
	"slices"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/text"
)

// cutter cuts the lines of a paragraph into strips, by what its spans do to them. It is scratch space.
type cutter struct {
	shaped  *text.Paragraph
	state   *tree.TextState
	numbers text.Numbering
	// effects lists the nodes that move or hide letters, and active those around the current run. Outer ones come first.
	effects []effect
	active  []*effect
	letters []text.Letter
}

// effect is a text or a span that moves or hides letters.
type effect struct {
	node *tree.Node
	// firstSpan and endSpan bound the spans in it.
	firstSpan, endSpan int32
	// first is the number of its first letter, and hiddenFrom that of the first that is not revealed.
	first, hiddenFrom int32
	// transform is the span's own, about its part of the current line.
	transform geom.Affine
}

func affectsLetters(piece, owner *tree.Node) bool {
	return piece.Style.Reveals() || piece.Player.MovesLetters() || piece != owner && piece.Style.HasTransform()
}

// cut gives n's paragraph its strips, if it needs any.
func (c *cutter) cut(n *tree.Node) {
	pieces := n.Paragraph.Pieces
	if pieces == nil {
		pieces = []*tree.Node{n}
	}
	n.Paragraph.Plays = hasSlots(n) || slices.ContainsFunc(pieces, func(piece *tree.Node) bool { return affectsLetters(piece, n) })
	if !n.Paragraph.Plays {
		return
	}
	c.shaped = tree.BreakLines(n)
	c.state = tree.WriteText(n)
	c.state.Spans = c.state.Spans[:0]
	c.state.Letters = c.state.Letters[:0]
	c.numbers.Count(c.shaped, len(pieces))
	c.findEffects(n, pieces)
	lines := c.shaped.Lines()
	for i := range lines {
		runs := c.shaped.LineRuns(&lines[i])
		for j := range c.effects {
			c.effects[j].enterLine(n, runs)
		}
		for j := range runs {
			c.cutRun(&lines[i], &runs[j])
		}
	}
	if hasSlots(n) {
		placeSlots(n)
	}
	clear(c.effects)
	c.shaped, c.state = nil, nil
}

func (c *cutter) findEffects(owner *tree.Node, pieces []*tree.Node) {
	c.effects = c.effects[:0]
	for i, piece := range pieces {
		isSlot := len(c.state.Boxes) > 0 && c.state.Boxes[i] != nil
		if isSlot || !affectsLetters(piece, owner) {
			continue
		}
		end := i + 1
		for end < len(pieces) && pieces[end].Within(piece) {
			end++
		}
		first := c.numbers.Before(i)
		count := c.numbers.Before(end) - first
		c.effects = append(c.effects, effect{
			node: piece, firstSpan: int32(i), endSpan: int32(end), first: first, hiddenFrom: first + piece.Style.Revealed(count),
		})
		if piece.Player.MovesLetters() && piece.Player.SetLetters(count) {
			piece.Forest().Work.Moving.Add(piece)
		}
	}
}

func (e *effect) holds(run *text.Run) bool { return run.Span >= e.firstSpan && run.Span < e.endSpan }

func (e *effect) enterLine(owner *tree.Node, runs []text.Run) {
	e.transform = geom.Identity()
	if e.node == owner || !e.node.Style.HasTransform() {
		return
	}
	var part geom.Rect
	for i := range runs {
		if e.holds(&runs[i]) && !runs[i].Hangs() {
			part = part.Cover(runs[i].Rect)
		}
	}
	e.transform = e.node.Style.Transform(part.Size(), 1).About(part.Min())
}

func (c *cutter) cutRun(line *text.Line, run *text.Run) {
	c.letters = c.shaped.AppendLetters(c.letters[:0], line, run, &c.numbers)
	c.active = c.active[:0]
	whole := tree.Strip{Transform: geom.Identity(), Opacity: 1}
	for i := range c.effects {
		e := &c.effects[i]
		if !e.holds(run) {
			continue
		}
		whole.Transform = whole.Transform.Mul(e.transform)
		if e.node.Style.Reveals() {
			c.letters = slices.DeleteFunc(c.letters, func(l text.Letter) bool { return l.Last >= e.hiddenFrom })
		}
		if e.node.Player.MovesLetters() {
			c.active = append(c.active, e)
		}
	}
	if len(c.letters) == 0 {
		return
	}
	whole.Run = c.shaped.Part(run, c.letters)
	switch {
	case run.Face == nil:
		c.state.Spans = append(c.state.Spans, c.animated(whole, c.letters[0].First))
		return
	case len(c.active) == 0:
		c.state.Letters = append(c.state.Letters, whole)
	default:
		c.cutLetters(run, whole)
	}
	c.state.Spans = append(c.state.Spans, whole)
}

// cutLetters gives each letter a strip of its own. Letters that are joined move as one, or the join would tear.
func (c *cutter) cutLetters(run *text.Run, strip tree.Strip) {
	for rest := c.letters; len(rest) > 0; {
		count := 1
		for count < len(rest) && rest[count].Joined {
			count++
		}
		strip.Run = c.shaped.Part(run, rest[:count])
		c.state.Letters = append(c.state.Letters, c.animated(strip, rest[0].First))
		rest = rest[count:]
	}
}

// animated returns a strip as the animations show the letter of that number.
func (c *cutter) animated(strip tree.Strip, number int32) tree.Strip {
	rect := strip.Run.Rect
	for _, e := range c.active {
		look, colored := e.node.Player.Letter(number - e.first)
		strip.Opacity *= look.Opacity
		if look.HasTransform() {
			strip.Transform = strip.Transform.Mul(look.Transform(rect.Size(), 1).About(rect.Min()))
		}
		if colored {
			strip.Color = look.Inherited.Color
			strip.Colored = true
		}
	}
	return strip
}

// stripsReach is textReach for a paragraph that has strips, from its corner.
func (f *Flow) stripsReach(n *tree.Node) (reach geom.Rect) {
	for _, strips := range [...][]tree.Strip{n.Extras.Text.Spans, n.Extras.Text.Letters} {
		for i := range strips {
			run := &strips[i].Run
			margin := max(run.Size/2, f.inkMargin(tree.PieceOf(n, run).Style))
			reach = reach.Cover(strips[i].Transform.Bounds(run.Rect.Grown(margin)))
		}
	}
	return reach
}
