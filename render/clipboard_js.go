package render

import (
	"errors"
	"syscall/js"

	"github.com/koromo-ui/koromo/internal/scene/widgets"
)

// systemClipboard can only write. A browser pastes through the input method's hidden field instead.
type systemClipboard struct{}

func newSystemClipboard() widgets.Clipboard { return systemClipboard{} }

func (systemClipboard) Read() <-chan widgets.ClipboardResult {
	return widgets.Answered(widgets.ClipboardResult{})
}

func (systemClipboard) Write(text string) <-chan widgets.ClipboardResult {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return widgets.Answered(widgets.ClipboardResult{Err: errors.New("a page has a clipboard only over HTTPS or on localhost")})
	}
	clipboard.Call("writeText", text)
	return widgets.Answered(widgets.ClipboardResult{})
}
