package render

import (
	"os"
	"testing"
)

func TestWindowsClipboardStartsEmptyAndKeepsAnyText(t *testing.T) {
	if os.Getenv("KOROMO_OWN_DISPLAY") == "" {
		t.Skip("it would replace the user's clipboard: make test-wine runs it on one of its own")
	}
	clipboard := newSystemClipboard()
	if read := <-clipboard.Read(); read.Text != "" || read.Err != nil {
		t.Errorf("an empty clipboard gave %+v", read)
	}
	const text = "pavé 海老 🦐"
	written := <-clipboard.Write(text)
	if read := <-clipboard.Read(); written.Err != nil || read.Err != nil || read.Text != text {
		t.Errorf("writing gave %+v, and reading %+v", written, read)
	}
}
