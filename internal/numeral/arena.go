package numeral

import "strings"

// Arena makes short strings in shared blocks, so that a number which changes in each frame seldom allocates.
type Arena struct{ block strings.Builder }

// String returns a copy of some digits.
func (a *Arena) String(digits []byte) string {
	const blockBytes = 1024
	if a.block.Cap()-a.block.Len() < len(digits) {
		a.block.Reset()
		a.block.Grow(blockBytes)
	}
	a.block.Write(digits)
	return a.block.String()[a.block.Len()-len(digits):]
}
