package tests

import (
	"errors"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/ui"
)

// slowClipboard answers when the test tells it to.
type slowClipboard chan widgets.ClipboardResult

func (c slowClipboard) Read() <-chan widgets.ClipboardResult { return c }

func (c slowClipboard) Write(string) <-chan widgets.ClipboardResult { return c }

func TestTheGameRunsOnWhileTheClipboardIsSlow(t *testing.T) {
	t.Parallel()
	s := mount(t, `const App = () => <TextInput testID="f" autoFocus onSubmit={(v) => log(v)} />;`)
	clipboard := make(slowClipboard, 1)
	s.scene().Widgets.Clipboard = clipboard
	s.Key("a", "Control+v", "c", "Enter")
	s.Wait(time.Second)
	s.fieldIs("#f", "a", 1)
	clipboard <- widgets.ClipboardResult{Text: "b"}
	s.Ticks(1)
	s.fieldIs("#f", "abc", 3)
	s.logged("abc")

	s.Key("Control+a", "Control+x")
	clipboard <- widgets.ClipboardResult{Err: errors.New("no owner")}
	s.reported(ui.Warning, "the clipboard failed: no owner")
	s.fieldIs("#f", "abc", 3)

	s.Key("End", "Control+v", "d")
	s.Wait(3 * time.Second)
	s.reported(ui.Warning, "no answer in 2s")
	s.fieldIs("#f", "abcd", 4)
}
