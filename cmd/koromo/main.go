// Command koromo starts, builds and debugs a game's UI. docs/cli.md describes it.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

// console is a command's standard streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

type command struct {
	name, arguments, summary string
	// declare adds the command's flags, and returns what runs it.
	declare func(*flag.FlagSet) func(console, []string) error
}

func commands() []command {
	return []command{
		{"init", "[flags] DIR", "make a game, or add a UI to an existing module", declareInit},
		{"build", "[flags] [ENTRY]", "write the production bundle and its assets, for go:embed", declareBuild},
		{"serve", "[flags] [PACKAGE]", "build a game for the browser, and serve it on loopback", declareServe},
		{"preview", "[flags] FILE", "open a component in a window, with a mock for its game", declarePreview},
		{"inspect", "[flags] FILE", "run a UI with no display, and print its tree", declareInspect},
		{"decode", "-format FORMAT", "print the messages that standard input gives in hex", declareDecode},
	}
}

// wrongCall is a mistake in the arguments.
type wrongCall string

func (w wrongCall) Error() string { return string(w) }

// errReported ends a command whose errors have been printed already.
var errReported = errors.New("errors were reported")

func main() { os.Exit(run(console{os.Stdin, os.Stdout, os.Stderr}, os.Args[1:])) }

func run(c console, args []string) (status int) {
	for _, cmd := range commands() {
		if len(args) > 0 && args[0] == cmd.name {
			return cmd.run(c, args[1:])
		}
	}
	fmt.Fprintln(c.err, "Usage:")
	for _, cmd := range commands() {
		fmt.Fprintf(c.err, "  koromo %-28s %s\n", cmd.name+" "+cmd.arguments, cmd.summary)
	}
	if len(args) == 1 && (args[0] == "help" || args[0] == "-h" || args[0] == "-help" || args[0] == "--help") {
		return 0
	}
	return 2
}

func (cmd command) run(c console, args []string) (status int) {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(c.err)
	flags.Usage = func() {
		fmt.Fprintf(c.err, "Usage: koromo %s %s\n", cmd.name, cmd.arguments)
		flags.PrintDefaults()
	}
	action := cmd.declare(flags)
	// Flags may follow a file's name too.
	var names []string
	for ; len(args) > 0; args = flags.Args()[min(1, flags.NArg()):] {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return 0
		} else if err != nil {
			return 2
		}
		names = append(names, flags.Args()[:min(1, flags.NArg())]...)
	}
	err := action(c, names)
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintf(c.err, "koromo %s: %v\n", cmd.name, err)
	}
	if _, wrong := errors.AsType[wrongCall](err); wrong {
		return 2
	}
	return 1
}
