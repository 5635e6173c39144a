package style

import "sync"

// FillParent returns the sheet of a box that is as large as what holds it.
func FillParent() *Sheet { return fillParent() }

// ScrollsVertically returns the sheet of overflowY: auto.
func ScrollsVertically() *Sheet { return scrollsVertically() }

var (
	fillParent        = builtin(`{"width":"100%","height":"100%"}`)
	scrollsVertically = builtin(`{"overflowY":"auto"}`)
)

func builtin(json string) func() *Sheet {
	return sync.OnceValue(func() *Sheet {
		sheet, _ := Parse([]byte(json)) // a constant has no faults
		return sheet
	})
}
