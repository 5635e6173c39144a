package input

import (
	"fmt"
	"slices"
	"strings"
)

// keyNames lists the keys that have a name, and the codes of all.
func keyNames() []string {
	names := strings.Fields("Enter Tab Escape Backspace Delete Insert Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft " +
		"ArrowRight Space Shift Control Ctrl Alt Meta CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu " +
		"ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight IntlBackslash " +
		"NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEqual NumpadEnter")
	for _, row := range Punctuation() {
		names = append(names, row[0])
	}
	for letter := 'A'; letter <= 'Z'; letter++ {
		names = append(names, "Key"+string(letter))
	}
	for n := range 10 {
		names = append(names, fmt.Sprint("Digit", n), fmt.Sprint("Numpad", n))
	}
	for n := 1; n <= 24; n++ {
		names = append(names, fmt.Sprint("F", n))
	}
	return names
}

// CheckChord returns a chord with its names in their proper case, or an error if one names no key.
func CheckChord(text string) (string, error) {
	names, parts := keyNames(), strings.Split(text, "+")
	if text == "+" || strings.HasSuffix(text, "++") {
		parts = append(parts[:len(parts)-2], "+")
	}
	for i, part := range parts {
		if at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, part) }); at >= 0 {
			parts[i] = names[at]
		} else if !IsCharacter(part) {
			return "", fmt.Errorf("%q is neither a character nor the DOM name of a key, such as Enter, ArrowUp or KeyW", part)
		}
		if i < len(parts)-1 && ModifierOf(parts[i]) == 0 {
			return "", fmt.Errorf("%q is none of Shift, Control, Alt and Meta", part)
		}
	}
	return strings.Join(parts, "+"), nil
}

// KeyNames holds what is printed on the keys that differ from a US keyboard's, by their codes. It is never changed, so
// that a new pointer means a new layout.
type KeyNames struct{ ByCode map[string]string }

// Of returns a key's name, or nothing if it is as on a US keyboard. k may be nil.
func (k *KeyNames) Of(code string) string {
	if k == nil {
		return ""
	}
	return k.ByCode[code]
}
