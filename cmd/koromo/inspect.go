package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/devsource"
	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/preview"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
	"github.com/koromo-ui/koromo/ui"
)

// maxScreenSide is that of the largest image that a graphics card is sure to take.
const maxScreenSide = 16384

// inspection is one run of koromo inspect.
type inspection struct {
	console
	size, engine, script, png, assets string
	scale                             float64
	each                              bool
	mocking

	driver *drive.Driver
	failed bool
}

func declareInspect(flags *flag.FlagSet) func(console, []string) error {
	in := new(inspection)
	flags.StringVar(&in.size, "size", "1280x720", "the viewport in logical pixels")
	flags.Float64Var(&in.scale, "scale", 1, "device pixels per logical pixel")
	flags.StringVar(&in.engine, "engine", "quickjs", "quickjs or jsc")
	flags.BoolVar(&in.each, "each", false, "print after every frame of a .brrp")
	flags.StringVar(&in.script, "script", "", "a `file` of steps to run; then only its dumps print")
	flags.StringVar(&in.png, "png", "", "a `file` to save the final picture in; this needs a display")
	flags.StringVar(&in.assets, "assets", "", "the `folder` of images and fonts (default: assets beside FILE, or else FILE's folder)")
	in.declare(flags)
	return func(c console, names []string) error {
		if len(names) != 1 {
			return wrongCall("name one FILE: an app's entry or bundle, a .brrp or a .cmdbuf")
		}
		in.console = c
		return in.run(names[0])
	}
}

func parseSize(text string) (width, height int, err error) {
	w, h, _ := strings.Cut(strings.ToLower(text), "x")
	width, _ = strconv.Atoi(w)
	height, _ = strconv.Atoi(h)
	if min(width, height) < 1 || max(width, height) > maxScreenSide {
		return 0, 0, fmt.Errorf("%q is not a size such as 1280x720, of at most %d a side", text, maxScreenSide)
	}
	return width, height, nil
}

func (in *inspection) run(file string) error {
	width, height, err := parseSize(in.size)
	if err != nil {
		return wrongCall("-size: " + err.Error())
	}
	if inRange := in.scale >= 0.01 && in.scale <= 100; !inRange {
		return wrongCall("-scale must be from 0.01 to 100")
	}
	if sameFile(in.png, file) || sameFile(in.png, in.script) || sameFile(in.png, cmp.Or(in.subject.Mock, preview.MockBeside(file))) {
		return wrongCall(fmt.Sprintf("-png would overwrite %s, which is being read", in.png))
	}
	options, load, err := in.prepare(file)
	if err != nil {
		return wrongCall(err.Error())
	}
	steps, err := readScript(in.script)
	if err != nil {
		return wrongCall(err.Error())
	}
	if at := slices.IndexFunc(steps, func(s step) bool { return s.needsMock }); at >= 0 && in.subject.Mock == "" {
		return wrongCall(fmt.Sprintf("%s:%d: state needs a mock, and none lies beside %s", in.script, steps[at].line, file))
	}
	app := ecs.NewApp()
	defer app.Close()
	in.driver = drive.New(reactbridge.New(app, options))
	if in.mocked() {
		in.game.Bind(in.driver.Bridge)
	}
	in.driver.Resize(width, height, in.scale)
	if err := load(); err != nil {
		in.fail(err)
	}
	in.driver.Bridge.Settle()
	if in.script == "" && !in.each {
		in.dump()
	}
	for _, step := range steps {
		if err := step.run(in); err != nil {
			in.fail(fmt.Errorf("%s:%d: %w", in.script, step.line, err))
		}
	}
	if in.png != "" {
		if err := savePicture(app, in.png); err != nil {
			in.fail(fmt.Errorf("-png: %w", err))
		}
	}
	if in.failed {
		return errReported
	}
	return nil
}

// prepare returns the options for a file, and what feeds it to the UI.
func (in *inspection) prepare(file string) (options reactbridge.Options, load func() error, err error) {
	options = reactbridge.Options{Assets: os.DirFS(in.assetsFor(file)), Console: in.err, OnDiagnostic: in.report, OnNotice: in.report}
	switch strings.ToLower(in.engine) {
	case "quickjs":
	case "jsc":
		options.Engine = jsc.Or(quickjs.Engine(), in.err)
	default:
		return options, nil, fmt.Errorf("-engine is quickjs or jsc, not %q", in.engine)
	}
	data, err := os.ReadFile(file)
	in.subject.File = file
	if mock := preview.MockBeside(file); in.subject.Mock == "" && isScript(file) && (in.mocked() || preview.IsMock(mock)) {
		in.subject.Mock = mock
	}
	switch extension := strings.ToLower(filepath.Ext(file)); {
	case in.mocked():
		in.each = false
		err = in.useMock(&options)
		return options, func() error { return nil }, err
	case isScript(file):
		options.Source, in.each = dev.Static(file), false
		return options, func() error { return nil }, err
	case extension == ".brrp":
		return options, func() error { return in.replay(data) }, err
	case extension == ".cmdbuf":
		in.each = false
		return options, func() error { return in.driver.Bridge.PushCommands(reactbridge.MainRoot, data) }, err
	default:
		return options, nil, fmt.Errorf("%s is none of .tsx, .ts, .jsx, .js, .mjs, .brrp and .cmdbuf", file)
	}
}

func (in *inspection) mocked() bool {
	return in.subject.Mock != "" || in.subject.Component != "" || in.game.State != ""
}

// useMock gives the options the source and the assets that koromo preview would have.
func (in *inspection) useMock(options *reactbridge.Options) error {
	if err := in.check(); err != nil {
		return err
	}
	front, err := in.subject.Front()
	assets := cmp.Or(in.assets, preview.Assets(in.subject.File))
	options.Source, options.Assets = devsource.Static(in.subject.File, bundler.Options{Front: front, Assets: assets}), nil
	return err
}

func (in *inspection) assetsFor(file string) string {
	if in.assets != "" {
		return in.assets
	}
	beside := filepath.Join(filepath.Dir(file), "assets")
	if _, err := os.Stat(beside); err == nil {
		return beside
	}
	return filepath.Dir(file)
}

// replay applies frames that lie back to back. After one that does not decode, the next cannot be found.
func (in *inspection) replay(data []byte) error {
	bridge := in.driver.Bridge
	bridge.RemoveRoot(reactbridge.MainRoot)
	for start, number := 0, 1; start < len(data); number++ {
		frame, size, err := brrp.DecodeFirst(data[start:])
		if err == nil && frame.Root != "" && in.driver.Scene.Root(frame.Root) == nil {
			err = bridge.AddRoot(frame.Root, ui.RootOptions{})
		}
		if err == nil {
			err = bridge.Push(data[start : start+size])
		}
		if err != nil {
			err = fmt.Errorf("frame %d, which starts at byte %d: %w", number, start, err)
			if size == 0 {
				return err
			}
			in.fail(err)
		}
		if bridge.Settle(); in.each && in.script == "" {
			in.dump()
		}
		start += size
	}
	return nil
}

func (in *inspection) report(d ui.Diagnostic) {
	in.failed = in.failed || d.Severity >= ui.Error
	fmt.Fprintln(in.err, d)
	for _, detail := range []string{d.CodeFrame, d.Stack, d.ComponentStack} {
		if detail != "" {
			fmt.Fprintln(in.err, strings.Trim(detail, "\n"))
		}
	}
}

func (in *inspection) fail(err error) {
	in.report(ui.Diagnostic{Severity: ui.Error, Message: err.Error()})
}

func (in *inspection) dump() {
	if err := printJSON(in.out, in.driver.Dump()); err != nil {
		in.fail(err)
	}
}
