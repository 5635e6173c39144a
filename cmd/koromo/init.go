package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"

	"github.com/koromo-ui/koromo/internal/starter"
)

const nextForNewGame = `
Made a game in %[1]s. In that folder:

    go run .         play it, and save %[2]s/Menu.tsx to see it change
    go test ./...    test its UI, with no display
`

const nextForExistingGame = `
Added %[2]s to the module in %[1]s. Add this to your game, and run it from that folder:

    import (
        "github.com/koromo-ui/koromo"

        %[4]q
    )

    // Among the game's fields:
    menu  *koromo.UI
    state %[3]s.State

    // Before ebiten.RunGame:
    g.menu = koromo.New(koromo.Options{Source: %[3]s.Source()})
    g.state.Bind(g.menu)

    // First in Update:
    g.menu.Update()

    // Last in Draw:
    g.menu.Draw(screen)
`

func declareInit(flags *flag.FlagSet) func(console, []string) error {
	var options starter.Options
	flags.StringVar(&options.UI, "ui", "ui", "the `name` of the UI's folder and Go package")
	flags.StringVar(&options.Module, "module", "", "the `path` of a new module (default example.com/ and the name of DIR)")
	flags.StringVar(&options.Checkout, "from", "", "the `folder` of a checkout of koromo to depend on (default: where this tool came from)")
	flags.StringVar(&options.Tarball, "npm", "", "the `file` that npm pack has made of koromo (default: the tool packs its own)")
	return func(c console, names []string) error {
		if len(names) != 1 {
			return wrongCall("name one DIR: a new game's folder, or that of an existing module")
		}
		if !starter.ValidUI(options.UI) {
			return wrongCall(fmt.Sprintf("-ui %q will not do for a Go package; use small letters, as in gameui", options.UI))
		}
		project, err := starter.Plan(names[0], options)
		if err != nil {
			return err
		}
		ctx, stop := interruptible()
		defer stop()
		if err := project.Create(ctx, c.err); err != nil {
			return err
		}
		if project.New {
			fmt.Fprintf(c.out, nextForNewGame, project.Root, project.Folder)
			return nil
		}
		fmt.Fprintf(c.out, nextForExistingGame, project.Root, project.Folder, project.Package, project.ImportPath)
		if _, err := os.Stat(filepath.Join(project.Root, "vendor", "modules.txt")); err == nil {
			fmt.Fprintln(c.out, "\nThen run `go mod vendor`, since this module has a vendor folder.")
		}
		return nil
	}
}
