package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Chord is a key with the modifiers to hold, written as in "Control+Shift+z".
type Chord struct {
	Modifiers Modifiers
	Key       string
}

// ParseChord splits the modifiers from the key. "Space" stands for " ".
func ParseChord(text string) Chord {
	var chord Chord
	for {
		name, rest, found := strings.Cut(text, "+")
		if !found || rest == "" || ModifierOf(name) == 0 {
			break
		}
		chord.Modifiers |= ModifierOf(name)
		text = rest
	}
	if chord.Key = text; text == "Space" {
		chord.Key = " "
	}
	return chord
}

// Matches reports whether a key press is the chord, by its meaning or its place. Case is ignored, and so is Shift on a key
// that gives a character, unless the chord asks for it.
func (c Chord) Matches(key, code string, held Modifiers) bool {
	if IsCharacter(KeyOf(c.Key)) && c.Modifiers&Shift == 0 {
		held &^= Shift
	}
	return held&^ModifierOf(key) == c.Modifiers && (strings.EqualFold(key, c.Key) || strings.EqualFold(code, c.Key))
}

// MatchesUnderModifiers reports whether a chord of one key would match but for the modifiers that are held, as while
// a player crouches or sprints. Shift turns 1 into !, so a key that is no letter then also counts by its place.
func (c Chord) MatchesUnderModifiers(key, code string, held Modifiers) bool {
	shifted := held&Shift != 0 && !strings.HasPrefix(code, "Key") && KeyOf(code) == c.Key
	return c.Modifiers == 0 && (shifted || c.Matches(key, code, 0))
}

// IsCharacter reports whether a DOM key is a character rather than a name such as "Enter".
func IsCharacter(key string) bool { return utf8.RuneCountInString(key) == 1 }

// Punctuation pairs the codes of a US keyboard's other keys with their characters, plain and shifted.
func Punctuation() [][3]string {
	return [][3]string{
		{"Space", " ", " "}, {"Minus", "-", "_"}, {"Equal", "=", "+"}, {"BracketLeft", "[", "{"}, {"BracketRight", "]", "}"},
		{"Backslash", `\`, "|"}, {"Semicolon", ";", ":"}, {"Quote", "'", `"`}, {"Backquote", "`", "~"},
		{"Comma", ",", "<"}, {"Period", ".", ">"}, {"Slash", "/", "?"},
	}
}

// KeyOf returns the DOM key that a physical key gives on a US keyboard. Any other name is returned as it is.
func KeyOf(code string) string {
	if side := strings.TrimSuffix(strings.TrimSuffix(code, "Left"), "Right"); ModifierOf(side) != 0 {
		return side
	}
	for _, row := range Punctuation() {
		if row[0] == code {
			return row[1]
		}
	}
	for _, prefix := range []string{"Key", "Digit", "Numpad"} {
		if rest, has := strings.CutPrefix(code, prefix); has && len(rest) == 1 {
			return strings.ToLower(rest)
		}
	}
	return strings.Replace(code, "NumpadEnter", "Enter", 1)
}

// CodeOf returns the physical key that gives a DOM key on a US keyboard.
func CodeOf(key string) string {
	r, _ := utf8.DecodeRuneInString(key)
	switch {
	case ModifierOf(key) != 0:
		return key + "Left"
	case len(key) == 1 && unicode.IsLetter(r):
		return "Key" + strings.ToUpper(key)
	case len(key) == 1 && unicode.IsDigit(r):
		return "Digit" + key
	}
	for _, row := range Punctuation() {
		if key == row[1] || key == row[2] {
			return row[0]
		}
	}
	return key
}
