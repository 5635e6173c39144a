package widgets

import (
	"fmt"
	"time"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/ui"
)

// clipboardPatience is how long a field holds its keys back for a clipboard that does not answer.
const clipboardPatience = 2 * time.Second

// transfer is a read or a write of the clipboard that is under way.
type transfer struct {
	result    <-chan ClipboardResult
	startedAt time.Duration
	// then runs if it succeeds.
	then func(text string)
	// queued holds what the player has typed meanwhile, which belongs after a paste.
	queued []func()
}

func (f *field) copy(cut bool) {
	selected := f.editor.SelectedText()
	if selected == "" {
		return
	}
	// What could not be copied is not cut.
	f.startTransfer(f.env.Clipboard.Write(selected), func(string) {
		if cut && f.editor.SelectedText() == selected {
			f.edit(func() { f.editor.Delete(edit.Grapheme, edit.Backward) })
		}
	})
}

func (f *field) paste() {
	f.startTransfer(f.env.Clipboard.Read(), func(pasted string) {
		if pasted != "" {
			f.Insert(pasted)
		}
	})
}

func (f *field) startTransfer(result <-chan ClipboardResult, then func(text string)) {
	f.transfer = &transfer{result: result, startedAt: f.node.Forest().Now(), then: then}
	f.node.Forest().Work.Ticking.Add(f.node)
	f.pollTransfer()
}

// afterTransfer queues an action if a transfer is under way, and reports whether one is.
func (f *field) afterTransfer(action func()) bool {
	if f.transfer == nil {
		return false
	}
	f.transfer.queued = append(f.transfer.queued, action)
	return true
}

func (f *field) pollTransfer() {
	t := f.transfer
	if t == nil {
		return
	}
	var result ClipboardResult
	select {
	case result = <-t.result:
	default:
		if f.node.Forest().Now()-t.startedAt < clipboardPatience {
			return
		}
		result.Err = fmt.Errorf("it gave no answer in %v", clipboardPatience)
	}
	f.transfer = nil
	if !f.node.Active() {
		return
	}
	if result.Err != nil {
		f.node.Report(ui.Warning, "", "the clipboard failed: "+result.Err.Error())
	} else {
		t.then(result.Text)
	}
	for _, action := range t.queued {
		// One of them may start another transfer, which the rest then wait for.
		if !f.afterTransfer(action) {
			action()
		}
	}
}
