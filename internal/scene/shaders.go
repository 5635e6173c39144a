package scene

import "github.com/koromo-ui/koromo/ui"

// Shader is one of the game's shaders. Package render makes and runs them.
type Shader interface {
	// File is its path among the assets, or empty if the game gave its source.
	File() string
	// Reload reads and compiles that file again. It reports nothing.
	Reload()
	// Fault says why its latest source cannot be used, or is nil.
	Fault() *ui.Diagnostic
}
