//go:build !js

package render

import (
	"runtime"

	"github.com/koromo-ui/koromo/internal/scene/interact"
)

// page is the web page around the game. Outside a browser there is none, and Ebitengine does all that it would.
type page struct{}

func openPage(*interact.Router) *page { return new(page) }

func (*page) update() {}
func (*page) close()  {}

func (*page) hasScreenKeyboard() bool { return runtime.GOOS == "android" || runtime.GOOS == "ios" }
func (*page) composesAllTyping() bool { return false }
func (*page) hasFocus() bool          { return true }
func (*page) hasLeftField() bool      { return false }
func (*page) wakeInputMethod() bool   { return false }

func (*page) showField(interact.Editing) {}
func (*page) hideField()                 {}
