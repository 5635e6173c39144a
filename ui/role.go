package ui

// Role says what sort of thing a node is to a player, in ARIA's words. A node's role prop may give any other word.
// As a component, it is that prop for a spawned node.
type Role string

// The roles of koromo's own widgets.
const (
	RoleButton   Role = "button"
	RoleCheckbox Role = "checkbox"
	RoleSwitch   Role = "switch"
	RoleSlider   Role = "slider"
	RoleTextBox  Role = "textbox"
	RoleRadio    Role = "radio"
	RoleTab      Role = "tab"
	// RoleSpinButton is a Stepper.
	RoleSpinButton Role = "spinbutton"
	// RoleComboBox is a Select's button, RoleListBox its menu and RoleOption a row of that.
	RoleComboBox Role = "combobox"
	RoleListBox  Role = "listbox"
	RoleOption   Role = "option"
	RoleDialog   Role = "dialog"
)
