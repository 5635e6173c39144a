package widgets

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/interact"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

// Selection is what the player has selected in a selectable text. It is the gesture that does so, too.
type Selection struct {
	env *Env
	// node is nil while no text has been pressed. content is its words, and editor finds the words and lines in those.
	node    *tree.Node
	content string
	editor  edit.Editor

	// press began the selection, and start and end bound what it selected by itself.
	press      interact.Press
	start, end int

	// written will answer the last copy, which was from the node copied.
	written <-chan ClipboardResult
	copied  *tree.Node
}

// NewSelection returns the selection of a scene.
func NewSelection(env *Env) *Selection {
	s := &Selection{env: env}
	s.editor.Configure(edit.Options{Multiline: true})
	return s
}

// Grab places the selection, or for a second click or a finger selects a word, and for a third a line.
func (s *Selection) Grab(text *tree.Node, press interact.Press) interact.Gesture {
	extends := press.Shift && text == s.node
	s.press = press
	if !extends {
		s.Clear()
		s.node = text
		s.read()
		s.start, s.end = s.unitAt(press.At)
	}
	s.Move(press.At)
	return s
}

func (s *Selection) read() {
	s.content = shownWords(s.node)
	s.editor.SetValue(withPlainBreaks(s.content))
}

// shownWords returns the text that a paragraph's byte offsets refer to.
func shownWords(n *tree.Node) string {
	var words strings.Builder
	n.Visit(func(piece *tree.Node) bool {
		shown := piece == n || piece.IsInline() && piece.Is(tree.Displayed)
		if shown && piece.IsText() {
			words.WriteString(piece.Content)
		}
		return shown
	})
	return words.String()
}

// withPlainBreaks puts spaces for the characters that an editor would drop or change, so that its offsets stay the text's.
func withPlainBreaks(content string) string {
	plain := []byte(content)
	for at, r := range content {
		if r == utf8.RuneError || r == 0xFEFF || r != '\n' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			_, size := utf8.DecodeRuneInString(content[at:])
			copy(plain[at:], strings.Repeat(" ", size))
		}
	}
	return string(plain)
}

// unitAt returns the place, the word or the line under a point.
func (s *Selection) unitAt(at geom.Vec) (start, end int) {
	offset := s.env.Flow.LinesNow(s.node).CaretAt(at.Sub(s.node.ContentRect().Min())).Offset
	switch {
	case s.press.Touch || s.press.Clicks == 2:
		return s.editor.WordAt(offset)
	case s.press.Clicks > 2:
		return s.editor.LineAt(offset)
	}
	return offset, offset
}

// Move extends the selection to a point.
func (s *Selection) Move(at geom.Vec) {
	if s.node != nil {
		start, end := s.unitAt(at)
		s.show(min(start, s.start), max(end, s.end))
	}
}

// Hold does nothing.
func (*Selection) Hold(geom.Vec) {}

// End copies what a finger has selected, since it has no keys to do that with.
func (s *Selection) End() {
	if s.press.Touch && s.node != nil {
		s.copy()
	}
}

func (s *Selection) show(from, to int) {
	tree.WriteText(s.node).Selection = [2]int{min(from, len(s.content)), min(to, len(s.content))}
	s.node.Root.NeedsPaint = true
}

// Command selects all for "a", and copies for "c".
func (s *Selection) Command(letter string) bool {
	if s.node != nil && letter == "a" {
		s.show(0, len(s.content))
		return true
	}
	return s.node != nil && letter == "c" && s.copy()
}

func (s *Selection) copy() (copied bool) {
	selection := s.node.Extras.Text.Selection
	if selection[0] == selection[1] {
		return false
	}
	s.written = s.env.Clipboard.Write(s.content[selection[0]:selection[1]])
	s.copied = s.node
	return true
}

// Clear ends the selection.
func (s *Selection) Clear() {
	if s.node != nil {
		s.show(0, 0)
		s.node = nil
	}
}

// Follow reports a copy that has failed, and ends a selection whose words have changed or gone. It runs before shaping.
func (s *Selection) Follow() {
	select {
	case result := <-s.written:
		if result.Err != nil {
			s.copied.Report(ui.Warning, "", "the clipboard failed: "+result.Err.Error())
		}
		s.written, s.copied = nil, nil
	default:
	}
	switch {
	case s.node == nil:
	case !s.node.Active() || !s.node.Has(tree.Selectable):
		s.Clear()
	case s.node.Forest().Work.Reshape.Has(s.node):
		upToEnd := s.content[:s.node.Extras.Text.Selection[1]]
		s.read()
		if !strings.HasPrefix(s.content, upToEnd) {
			s.Clear()
		}
	}
}
