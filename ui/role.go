package ui

// Role says what sort of control a node is, in ARIA's words. It is empty for a node that is no control.
type Role string

// The roles.
const (
	RoleButton   Role = "button"
	RoleCheckbox Role = "checkbox"
	RoleSlider   Role = "slider"
	RoleTextBox  Role = "textbox"
)
