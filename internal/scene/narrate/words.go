package narrate

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/ui"
)

// words is a full set: no field is empty.
type words ui.NarrationWords

// withEnglish fills in what a game's words lack.
func withEnglish(given ui.NarrationWords) words {
	roles := map[ui.Role]string{
		ui.RoleCheckbox: "checkbox", ui.RoleTextBox: "text field", ui.RoleRadio: "radio button", ui.RoleComboBox: "menu button",
		ui.RoleListBox: "menu", "radiogroup": "group", "tablist": "tabs", ui.RoleSpinButton: "stepper",
	}
	maps.Copy(roles, given.Roles)
	return words{
		Language:  cmp.Or(given.Language, "en"),
		Roles:     roles,
		Checked:   cmp.Or(given.Checked, "checked"),
		Unchecked: cmp.Or(given.Unchecked, "not checked"),
		On:        cmp.Or(given.On, "on"),
		Off:       cmp.Or(given.Off, "off"),
		Selected:  cmp.Or(given.Selected, "selected"),
		Disabled:  cmp.Or(given.Disabled, "unavailable"),
		Empty:     cmp.Or(given.Empty, "empty"),
		Password:  cmp.Or(given.Password, "hidden"),
		Space:     cmp.Or(given.Space, "space"),
		Percent:   cmp.Or(given.Percent, "{value} percent"),
		Position:  cmp.Or(given.Position, "{index} of {count}"),
		Deleted:   cmp.Or(given.Deleted, "{text} deleted"),
		Comma:     cmp.Or(given.Comma, ", "),
		Stop:      cmp.Or(given.Stop, ". "),
	}
}

// check returns an error for a placeholder that would be spoken as it is written.
func (w *words) check() error {
	placeholder := regexp.MustCompile(`\{+[^{}]*\}+`)
	for _, phrase := range []struct {
		text  string
		takes []string
	}{{w.Percent, []string{"{value}"}}, {w.Position, []string{"{index}", "{count}"}}, {w.Deleted, []string{"{text}"}}} {
		for _, name := range placeholder.FindAllString(phrase.text, -1) {
			if !slices.Contains(phrase.takes, name) {
				return fmt.Errorf("%q has %s, and may have only %s", phrase.text, name, strings.Join(phrase.takes, " and "))
			}
		}
	}
	return nil
}

// role returns the name of a role. A game may give an empty one, to have it go unspoken.
func (w *words) role(role ui.Role) string {
	if name, named := w.Roles[role]; named {
		return name
	}
	return string(role)
}

// clauses joins what is said of one control.
func (w *words) clauses(parts ...string) string { return strings.Join(nonEmpty(parts), w.Comma) }

// sentences joins what is said of several. A text that ends in a mark of its own gets no second one.
func (w *words) sentences(parts ...string) string {
	var line strings.Builder
	for _, part := range nonEmpty(parts) {
		switch {
		case line.Len() == 0:
		case strings.TrimRight(line.String(), ".!?:…。！？؟") != line.String():
			line.WriteString(" ")
		default:
			line.WriteString(w.Stop)
		}
		line.WriteString(part)
	}
	return line.String()
}

func nonEmpty(parts []string) []string {
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}
