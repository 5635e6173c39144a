package uitest

import (
	"strconv"

	"github.com/koromo-ui/koromo/ui"
)

// ByRole returns the target for the nodes with a role and a label. With an empty label, the role alone counts.
func ByRole(role ui.Role, label string) string {
	if label == "" {
		return "@" + string(role)
	}
	return "@" + string(role) + ":" + strconv.Quote(label)
}

// Narrated takes the lines that the UI has spoken since the last call.
func (u *UI) Narrated() []ui.Narration {
	u.Settle()
	taken := u.narrated
	u.narrated = nil
	return taken
}

// Unlabeled returns the displayed controls that have neither a label nor any text, in tree order.
func (u *UI) Unlabeled() []Node { return u.describeAll(u.driver.Unlabeled()) }

// Unreachable returns the controls that a pad's directions do not lead to from the focus, and that have none of its
// buttons as a hotkey. It leaves out what is disabled or behind a dialog, and moves nothing.
func (u *UI) Unreachable() []Node { return u.describeAll(u.driver.Unreachable()) }
