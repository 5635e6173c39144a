package narrate

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// ranged is a slider.
type ranged interface{ Range() ui.Slider }

// control returns all that is said of a node as the focus comes to it.
func (w *words) control(n *tree.Node) string {
	role := tree.RoleOf(n)
	if role == "" {
		// A box of text takes the focus so that it can be read.
		return w.sentences(append([]string{tree.SemanticsOf(n).Label}, tree.AppendTexts(nil, n)...)...)
	}
	disabled := ""
	if n.Is(tree.Inert) {
		disabled = w.Disabled
	}
	return w.sentences(w.clauses(nameOf(n), w.role(role), w.value(n), w.position(n), disabled), w.hint(n))
}

// nameOf returns a control's label, unless that is only its value again.
func nameOf(n *tree.Node) string {
	if showsValue(n) {
		return tree.SemanticsOf(n).Label
	}
	return tree.LabelOf(n)
}

// showsValue reports whether the text in a control is its value, as a Select's is.
func showsValue(n *tree.Node) bool {
	role := tree.RoleOf(n)
	return role == ui.RoleComboBox || role == ui.RoleSpinButton
}

func (w *words) value(n *tree.Node) string {
	if text := tree.SemanticsOf(n).ValueText; text != "" {
		return text
	}
	checked := n.State&style.Checked != 0
	slider, slides := tree.As[ranged](n)
	switch role := tree.RoleOf(n); {
	case showsValue(n):
		return strings.TrimSpace(strings.Join(textsOf(n, nil), " "))
	case slides:
		return w.number(slider.Range())
	case tree.HasTextSource(n):
		return w.fieldText(n)
	case role == ui.RoleCheckbox:
		return either(checked, w.Checked, w.Unchecked)
	case role == ui.RoleSwitch:
		return either(checked, w.On, w.Off)
	}
	return either(checked, w.Selected, "")
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// number speaks a range of 0 to 1 or to 100 as a percentage. In any other, the number itself means something.
func (w *words) number(slider ui.Slider) string {
	spell := func(value float64) string { return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64) }
	if slider.Min != 0 || slider.Max != 1 && slider.Max != 100 {
		return spell(slider.Value)
	}
	return strings.ReplaceAll(w.Percent, "{value}", spell(slider.Value/slider.Max*100))
}

func (w *words) fieldText(n *tree.Node) string {
	text, _ := tree.TextOf(n)
	if text != "" && n.Has(tree.Password) {
		return w.Password
	}
	return cmp.Or(text, w.Empty)
}

// edit says what was typed into a field, or else what was deleted from it.
func (w *words) edit(n *tree.Node, before, after string) string {
	deleted, typed := []rune(before), []rune(after)
	for len(deleted) > 0 && len(typed) > 0 && deleted[0] == typed[0] {
		deleted, typed = deleted[1:], typed[1:]
	}
	for len(deleted) > 0 && len(typed) > 0 && deleted[len(deleted)-1] == typed[len(typed)-1] {
		deleted, typed = deleted[:len(deleted)-1], typed[:len(typed)-1]
	}
	speak := func(text []rune) string {
		if n.Has(tree.Password) {
			return w.Password
		}
		return cmp.Or(strings.TrimSpace(string(text)), w.Space)
	}
	if len(typed) > 0 {
		return speak(typed)
	}
	return strings.ReplaceAll(w.Deleted, "{text}", speak(deleted))
}

// position says where a choice lies among its siblings. One that has none may be a row of a virtual list, which does not know.
func (w *words) position(n *tree.Node) string {
	if !tree.IsChoice(n) {
		return ""
	}
	index, count := 0, 0
	for sibling := range n.Parent.Children() {
		if sibling.Is(tree.Displayed) && tree.RoleOf(sibling) == tree.RoleOf(n) {
			count++
		}
		if sibling == n {
			index = count
		}
	}
	if count < 2 {
		return ""
	}
	return strings.NewReplacer("{index}", strconv.Itoa(index), "{count}", strconv.Itoa(count)).Replace(w.Position)
}

// hint returns the words of the tooltip that the focus will show, which has yet to be displayed.
func (w *words) hint(n *tree.Node) string {
	var texts []string
	for owner := n; owner != nil && texts == nil; owner = owner.ParentInLayer() {
		if !owner.Is(tree.HasHint) {
			continue
		}
		for child := range owner.Children() {
			if tree.IsHint(child) {
				texts = append(texts, textsOf(child, nil)...)
			}
		}
	}
	name := nameOf(n)
	return w.sentences(slices.DeleteFunc(texts, func(text string) bool { return text == name })...)
}

// textsOf lists the paragraphs below top that are in its layer, up to the first node that ends matches. ends may be nil.
func textsOf(top *tree.Node, ends func(*tree.Node) bool) (texts []string) {
	ended := false
	top.Visit(func(n *tree.Node) bool {
		hidden := n.Has(tree.Hidden) || top.Is(tree.Displayed) && !n.Is(tree.Displayed)
		if ended || hidden || !n.Alive() || n != top && n.Kind == tree.Portal {
			return false
		}
		ended = ends != nil && n != top && ends(n)
		if !ended && n.IsText() {
			texts = append(texts, strings.TrimSpace(tree.SpokenText(n)))
		}
		return !n.IsText()
	})
	return nonEmpty(texts)
}

// groupsOf lists the dialogs, menus and labelled boxes around a node, from the outside in.
func groupsOf(n *tree.Node) (groups []*tree.Node) {
	for p := n.Parent; p != nil; p = p.Parent {
		semantics := tree.SemanticsOf(p)
		if (semantics.Label != "" || semantics.Role != "") && !p.IsControl() || isBareDialog(p) {
			groups = append(groups, p)
		}
	}
	slices.Reverse(groups)
	return groups
}

// isBareDialog reports whether n is a portal that traps the focus, and is not just the backdrop of a dialog or a menu.
func isBareDialog(n *tree.Node) bool {
	if n.Kind != tree.Portal || !n.Has(tree.FocusScope) {
		return false
	}
	for child := range n.Children() {
		if tree.RoleOf(child) == ui.RoleDialog {
			return false
		}
	}
	for only := n.First; only != nil && only.Parent.Last == only; only = only.First {
		if tree.RoleOf(only) == ui.RoleListBox {
			return false
		}
	}
	return true
}

// group returns what is said on entering one. A dialog's message is the text ahead of its first control.
// next is the name of what will be said after it, which a row's caption would only repeat.
func (w *words) group(n *tree.Node, next string) string {
	semantics := tree.SemanticsOf(n)
	role := semantics.Role
	if role == "" && n.Kind == tree.Portal {
		role = ui.RoleDialog
	}
	if role != ui.RoleDialog {
		return w.clauses(semantics.Label, w.role(role))
	}
	message := textsOf(n, func(d *tree.Node) bool { return d.IsControl() || tree.SemanticsOf(d).Label != "" })
	title := semantics.Label
	if title == "" && len(message) > 0 {
		title = message[0]
	}
	message = slices.DeleteFunc(message, func(text string) bool { return text == title || text == next })
	return w.sentences(append([]string{w.clauses(title, w.role(role))}, message...)...)
}
