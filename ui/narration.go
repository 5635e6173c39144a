package ui

// Narration is one line for the game to speak, such as "Volume, slider, 60 percent".
type Narration struct {
	Text string
	// Language is that of the [NarrationWords], and is "en" by default.
	Language string
	// Player is the one whom the line is for, or 0 for everyone.
	Player int
	// Interrupt says that the line replaces those that interrupted before it, which are out of date. A line without it
	// is news, and should be spoken whole.
	Interrupt bool
}

// NarrationWords is what narration adds to the UI's own labels. An empty field is the English that is given beside it.
type NarrationWords struct {
	// Language is a BCP 47 tag, for the game to choose a voice by.
	Language string `json:"language"` // en
	// Roles names koromo's roles and the game's own. One that it lacks has its English name, or is spoken as it is written.
	Roles map[Role]string `json:"roles"`

	Checked   string `json:"checked"`   // checked
	Unchecked string `json:"unchecked"` // not checked
	On        string `json:"on"`        // on
	Off       string `json:"off"`       // off
	Selected  string `json:"selected"`  // selected
	Disabled  string `json:"disabled"`  // unavailable
	Empty     string `json:"empty"`     // empty
	// Password stands for a password's text, and for each character that is typed into it or deleted.
	Password string `json:"password"` // hidden
	Space    string `json:"space"`    // space
	Percent  string `json:"percent"`  // {value} percent
	Position string `json:"position"` // {index} of {count}
	Deleted  string `json:"deleted"`  // {text} deleted
	// Comma lies between what is said of one control, and Stop between that and what is said of the next.
	Comma string `json:"comma"` // ", "
	Stop  string `json:"stop"`  // ". "
}
