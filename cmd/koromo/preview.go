package main

import (
	"cmp"
	"flag"
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	game "github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/devsource"
	"github.com/koromo-ui/koromo/internal/devtools"
	"github.com/koromo-ui/koromo/internal/display"
	"github.com/koromo-ui/koromo/internal/preview"
)

// mocking is the flags that preview and inspect share, and the game that they make.
type mocking struct {
	subject preview.Subject
	game    preview.Game
}

func (m *mocking) declare(flags *flag.FlagSet) {
	flags.StringVar(&m.subject.Mock, "mock", "", "the mock's `file` (default: NAME.mock.ts or .tsx beside FILE)")
	flags.StringVar(&m.subject.Component, "component", "", "the `name` of the export to show, where FILE has several")
	flags.StringVar(&m.game.State, "state", "", "the `name` of the mock's state to show (default: its first)")
}

// check returns a wrong call unless the files are there, and are scripts.
func (m *mocking) check() error {
	for _, file := range []string{m.subject.File, cmp.Or(m.subject.Mock, m.subject.File)} {
		if !isScript(file) {
			return wrongCall(file + " is none of .tsx, .ts, .jsx, .js and .mjs")
		}
		if _, err := os.Stat(file); err != nil {
			return wrongCall(err.Error())
		}
	}
	return nil
}

func isScript(file string) bool {
	return slices.Contains([]string{".tsx", ".ts", ".jsx", ".js", ".mjs"}, strings.ToLower(filepath.Ext(file)))
}

func declarePreview(flags *flag.FlagSet) func(console, []string) error {
	m := new(mocking)
	m.declare(flags)
	size := flags.String("size", "1280x720", "the window in logical pixels")
	assets := flags.String("assets", "", "the `folder` of images and fonts (default: the nearest assets at or above FILE)")
	return func(c console, names []string) error {
		if len(names) != 1 {
			return wrongCall("name one FILE that exports a component, or an app")
		}
		width, height, err := parseSize(*size)
		if err != nil {
			return wrongCall("-size: " + err.Error())
		}
		m.subject.File = names[0]
		m.subject.Mock = cmp.Or(m.subject.Mock, preview.MockBeside(names[0]))
		if err := cmp.Or(m.check(), display.Check()); err != nil {
			return err
		}
		if err := bundler.Install(filepath.Dir(names[0]), c.err); err != nil {
			return err
		}
		front, err := m.subject.Front()
		if err != nil {
			return err
		}
		if m.subject.Mock == "" {
			fmt.Fprintf(c.err, "koromo: no mock lies beside %s, so its stores keep their initial values\n", names[0])
		}
		ebiten.SetWindowSize(width, height)
		return m.runWindow(c, bundler.Options{Front: front, Assets: cmp.Or(*assets, preview.Assets(names[0])), Log: c.err})
	}
}

func (m *mocking) runWindow(c console, options bundler.Options) error {
	screen := game.New(game.Options{Source: devsource.Watched(m.subject.File, options), Console: c.err})
	m.game.Bind(screen.Bridge)
	bar := devtools.NewStateBar(screen.App(), func(name string) { m.game.State = name })
	m.game.OnStates = bar.SetStates

	ebiten.SetWindowTitle(filepath.Base(m.subject.File) + " - koromo preview")
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	// Both a dark panel and white text stand out from this grey.
	return screen.Run(func(world *ebiten.Image) { world.Fill(color.RGBA{58, 63, 74, 255}) })
}
