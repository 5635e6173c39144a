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

// Matches reports whether a key press is the chord. A character ignores its case and, unless the chord asks for it, Shift.
func (c Chord) Matches(key string, held Modifiers) bool {
	if IsCharacter(c.Key) && c.Modifiers&Shift == 0 {
		held &^= Shift
	}
	return held == c.Modifiers && strings.EqualFold(key, c.Key)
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
