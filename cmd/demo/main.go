// Demo is Deep Fry, an arena game on koromo's ECS whose menus and HUD are React: go run ./cmd/demo
//
// Save a file in cmd/demo/ui while it runs to see the change, and press F12 for the inspector.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/reactbridge/storage"
)

func main() {
	engine := flag.String("engine", "quickjs", "the JavaScript engine: quickjs or jsc")
	record := flag.String("record", "", "a `file` to save the UI's frames in, which koromo inspect replays")
	saves := flag.String("saves", "", "a `folder` for the settings and the best score, in place of the user's own")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	home := storage.User("deep-fry")
	if *saves != "" {
		home = storage.Folder(*saves)
	}
	if err := play(*engine, *record, home); err != nil {
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
}

func play(engine, record string, home storage.Home) (err error) {
	options, err := uiOptions(engine)
	if err != nil {
		return err
	}
	if record != "" {
		file, createErr := os.Create(record)
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		options.Record = file
	}
	ebiten.SetWindowTitle("Deep Fry")
	ebiten.SetWindowSize(designWidth, designHeight)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false) // The sand covers it.
	options.Storage = home
	g := newGame(options, &realPlatform{})
	if err := g.ui.Run(g.view.draw); !errors.Is(err, koromo.ErrNoDisplay) {
		return err
	}
	g.ui.Close()
	fmt.Println("There is no display, so the demo plays itself with no window.")
	return playHeadless(options, os.Stdout)
}
