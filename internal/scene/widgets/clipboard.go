package widgets

// Clipboard holds the text that fields cut, copy and paste. Its methods return at once, and each channel gives one result.
type Clipboard interface {
	Read() <-chan ClipboardResult
	Write(text string) <-chan ClipboardResult
}

// ClipboardResult is the text that was read, or why a read or a write failed.
type ClipboardResult struct {
	Text string
	Err  error
}

// Answered returns a channel that already holds a result.
func Answered(result ClipboardResult) <-chan ClipboardResult {
	answer := make(chan ClipboardResult, 1)
	answer <- result
	return answer
}

// MemoryClipboard is the clipboard of a UI that has no window.
type MemoryClipboard struct{ text string }

// Read returns what was last written.
func (c *MemoryClipboard) Read() <-chan ClipboardResult {
	return Answered(ClipboardResult{Text: c.text})
}

// Write keeps a text.
func (c *MemoryClipboard) Write(text string) <-chan ClipboardResult {
	c.text = text
	return Answered(ClipboardResult{})
}
