package widgets

import (
	"fmt"
	"time"

	"github.com/koromo-ui/koromo/internal/edit"
	"github.com/koromo-ui/koromo/ui"
)

// clipboardPatience is how long a field holds its keys back for a clipboard that does not answer.
const clipboardPatience = 2 * time.Second

// fieldClipboard copies and pastes for a field, which never waits for the clipboard.
type fieldClipboard struct {
	field *field
	// transfer is nil unless one is under way.
	transfer *transfer
}

// transfer is a read or a write of the clipboard that is under way.
type transfer struct {
	result    <-chan ClipboardResult
	startedAt time.Duration
	// then runs if it succeeds.
	then func(text string)
	// queued holds what the player has typed meanwhile, which belongs after a paste.
	queued []func()
}

func (c *fieldClipboard) copy(cut bool) {
	selected := c.field.editor.SelectedText()
	if selected == "" {
		return
	}
	// What could not be copied is not cut.
	c.start(c.field.env.Clipboard.Write(selected), func(string) {
		if cut && c.field.editor.SelectedText() == selected {
			c.field.edit(func() { c.field.editor.Delete(edit.Grapheme, edit.Backward) })
		}
	})
}

func (c *fieldClipboard) paste() {
	c.start(c.field.env.Clipboard.Read(), func(pasted string) {
		if pasted != "" {
			c.field.Insert(pasted)
		}
	})
}

func (c *fieldClipboard) start(result <-chan ClipboardResult, then func(text string)) {
	c.transfer = &transfer{result: result, startedAt: c.field.node.Forest().Now(), then: then}
	c.field.node.Forest().Work.Ticking.Add(c.field.node)
	c.poll()
}

// postpone queues an action if a transfer is under way, and reports whether one is.
func (c *fieldClipboard) postpone(action func()) bool {
	if c.transfer == nil {
		return false
	}
	c.transfer.queued = append(c.transfer.queued, action)
	return true
}

func (c *fieldClipboard) poll() {
	t := c.transfer
	if t == nil {
		return
	}
	var result ClipboardResult
	select {
	case result = <-t.result:
	default:
		if c.field.node.Forest().Now()-t.startedAt < clipboardPatience {
			return
		}
		result.Err = fmt.Errorf("it gave no answer in %v", clipboardPatience)
	}
	c.transfer = nil
	if !c.field.node.Active() {
		return
	}
	if result.Err != nil {
		c.field.node.Report(ui.Warning, "", "the clipboard failed: "+result.Err.Error())
	} else {
		t.then(result.Text)
	}
	for _, action := range t.queued {
		// One of them may start another transfer, which the rest then wait for.
		if !c.postpone(action) {
			action()
		}
	}
}
