//go:build !js

package render

// wakeInputMethod has nothing to do: on a desktop a session starts when it is asked for.
func wakeInputMethod() bool { return false }

// isPaste is false, since a desktop pastes from the clipboard.
func isPaste(string) bool { return false }
