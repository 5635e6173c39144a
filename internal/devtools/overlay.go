package devtools

import (
	"fmt"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/ui"
)

const (
	mostErrors = 5
	mostLines  = 12
	mostBytes  = 2000
)

// overlay lists errors along the top of the screen, and leaves the rest of it to the last good UI.
type overlay struct {
	view
	errors  []ui.Diagnostic
	more    int
	changed bool
}

func (o *overlay) add(d ui.Diagnostic) {
	switch {
	case d.Severity < ui.Error:
		return
	case len(o.errors) < mostErrors:
		o.errors = append(o.errors, d)
	default:
		o.more++
	}
	o.changed = true
}

func (o *overlay) clear() { o.errors, o.more, o.changed = nil, 0, true }

func (o *overlay) update() {
	if !o.changed {
		return
	}
	o.changed = false
	if o.hide(); len(o.errors) == 0 {
		return
	}
	panel := o.box(o.show(), `{"position":"absolute","left":16,"right":16,"top":16,"maxHeight":"70%","overflowY":"auto",
		"flexDirection":"column","gap":14,"padding":18,"background":"#1b1014","border":"2px solid #ff5d6c","borderRadius":10,
		"boxShadow":"0 8px 32px #000a","fontFamily":"Go Mono","fontSize":14,"color":"#f3e3e6","lineBreak":"break-word"}`)
	for _, d := range o.errors {
		o.entry(o.box(panel, `{"flexDirection":"column","gap":8,"flexShrink":0}`), d)
	}
	hint := "Save a fix to go on. Escape hides this."
	if o.more > 0 {
		hint = fmt.Sprintf("%d more in the log. %s", o.more, hint)
	}
	o.text(panel, `{"color":"#a58d92","flexShrink":0}`, hint)
}

func (o *overlay) entry(parent *tree.Node, d ui.Diagnostic) {
	place := d
	place.Message = ""
	o.text(parent, `{"color":"#ffc46b"}`, strings.TrimSuffix(place.String(), ": "))
	o.text(parent, `{"color":"#ff8793","fontSize":17,"fontWeight":"bold"}`, excerpt(d.Message))
	if d.CodeFrame != "" {
		o.text(parent, `{"background":"#0007","padding":10,"borderRadius":6,"lineBreak":"no-wrap","overflow":"hidden"}`, excerpt(d.CodeFrame))
	}
	for _, stack := range []string{d.ComponentStack, d.Stack} {
		if stack = ownFrames(stack); stack != "" {
			o.text(parent, `{"color":"#bfa9ad","fontSize":12}`, excerpt(stack))
		}
	}
}

// ownFrames drops the lines of a stack that lie in packages or have no source.
func ownFrames(stack string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(stack, "\n"), func(line string) bool {
		return line == "" || strings.Contains(line, "node_modules/") || strings.Contains(line, "(<anonymous>)") || strings.Contains(line, "(native)")
	}), "\n")
}

func excerpt(text string) string {
	lines := strings.SplitN(strings.Trim(text[:min(len(text), mostBytes)], "\n"), "\n", mostLines+1)
	if len(lines) > mostLines {
		lines[mostLines] = "…"
	}
	return strings.ToValidUTF8(strings.Join(lines, "\n"), "")
}
