package reactbridge

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/storage"
	"github.com/koromo-ui/koromo/ui"
)

// MainRoot is the root that every UI starts with.
const MainRoot = "main"

// Options configures a UI. Each field is optional.
type Options struct {
	// Source gives the script. Without one, only [Bridge.Push] makes nodes.
	Source Source
	// Engine runs the script. The default is QuickJS, or in a browser a Worker.
	Engine engine.Engine
	// Assets holds the images and fonts. The default is the Source's own.
	Assets fs.FS
	Fonts  []ui.Font
	// Storage is where the script's localStorage is kept, such as [storage.User]. Without one, it ends with the script.
	Storage storage.Home

	Scaling ui.Scaling
	// Root describes the main root.
	Root   ui.RootOptions
	Camera ui.Camera
	Limits ui.Limits
	// Budget is how long a frame may wait for JavaScript to answer its input. Zero means 2 ms, and less than zero not at all.
	Budget time.Duration
	// CommitBudget is how long a tick may work on a commit of 1,000 new nodes or more, and how long a frame may work
	// on new glyphs and images. The last picture stays until all is ready. Zero means 3 ms, and less than zero no limit.
	CommitBudget time.Duration
	// NoNavigation leaves Tab, the arrows, the D-pad and the stick to the game, except inside a focus scope such as a Modal.
	NoNavigation bool

	// OnDiagnostic hears of each fault once, on the game's goroutine. The default logs it.
	OnDiagnostic func(ui.Diagnostic)
	// OnNotice hears once of each mistake that koromo puts up with, and that its first release passed over in silence,
	// such as a prop of the wrong type. These are kept from OnDiagnostic so that they fail no test. The default logs them.
	OnNotice func(ui.Diagnostic)
	// OnNarration hears each line to speak, as the focus moves or a value changes. It must not wait for the speech.
	// With nil, none is composed.
	OnNarration func(ui.Narration)
	// OnKeyboard hears of a pad's confirm button on a field, and reports whether the game has opened its platform's
	// keyboard. If not, the field opens that of a KeyboardProvider around it, or else submits its value.
	OnKeyboard func(ui.KeyboardRequest) (opened bool)
	// Console takes the script's console output, on the game's goroutine. The default is standard error.
	Console io.Writer
	// Record takes each BRRP frame as it is applied. koromo inspect replays such a file.
	Record io.Writer
}

// Source gives a UI its script: see [Built], and package dev. A Source that has a method Assets() fs.FS also gives the
// assets, and one that is an ecs.Plugin is built into the app.
type Source interface {
	// Script is called at the start and for each restart.
	Script() (engine.Script, error)
}

// Code is a Source: a bundled ES module.
type Code string

// Script returns the module.
func (c Code) Script() (engine.Script, error) {
	return engine.Script{Name: "app.js", Code: string(c)}, nil
}

// Built returns the Source for a folder that koromo build has written, such as one in an embed.FS.
func Built(fsys fs.FS, dir string) Source { return built{fsys, dir} }

type built struct {
	fsys fs.FS
	dir  string
}

func (b built) Script() (engine.Script, error) {
	folder, err := fs.Sub(b.fsys, b.dir)
	if err != nil {
		return engine.Script{}, err
	}
	code, err := fs.ReadFile(folder, "app.js")
	if err != nil {
		return engine.Script{}, fmt.Errorf("%q holds no built UI; run koromo build: %w", b.dir, err)
	}
	// The map and the bytecode are optional.
	sourceMap, _ := fs.ReadFile(folder, "app.js.map")
	bytecode, _ := fs.ReadFile(folder, "app.bytecode")
	return engine.Script{Name: "app.js", Code: string(code), SourceMap: sourceMap, Bytecode: bytecode}, nil
}

func (b built) Assets() fs.FS {
	// Script reports a bad folder name.
	assets, _ := fs.Sub(b.fsys, path.Join(b.dir, "assets"))
	return assets
}
