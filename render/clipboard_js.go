package render

import (
	"errors"
	"syscall/js"
)

// systemClipboard can only write. A browser pastes through the input method's hidden field instead.
type systemClipboard struct{}

func (systemClipboard) Read() (string, error) { return "", nil }

func (systemClipboard) Write(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.New("a page has a clipboard only over HTTPS or on localhost")
	}
	clipboard.Call("writeText", text)
	return nil
}
