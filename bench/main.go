// Command bench times koromo beside its baselines. docs/performance.md gives the method.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime/pprof"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/reactbridge"
)

// row is a piece of work that koromo and a baseline both do.
type row struct {
	name    string
	limit   float64
	measure func() (result, error)
}

func rows(w *window) []row {
	return []row{
		{"longest-tick", 0.06, againstOneTick},
		{"create-default", 1.2, func() (result, error) { return againstChromium(reactbridge.Options{}, 30, create) }},
		{"start-default", 0.35, againstSource},
		{"create-jit", 0.4, func() (result, error) { return jitAgainstChromium(45, create) }},
		{"update-jit", 0.5, func() (result, error) { return jitAgainstChromium(210, update) }},
		{"create-templates", 1 / 1.5, againstNoTemplates},
		{"idle-frame", 0.05, func() (result, error) { return againstPlainDraws(w, false) }},
		{"live-frame", 0.1, func() (result, error) { return againstPlainDraws(w, true) }},
		{"field-edit", 3, againstShortField},
		{"layout-10k", 0.2, againstYoga},
		{"layout-leaf", 0.02, againstFullLayout},
		{"ecs-each", 1.5, eachAgainstSlices},
		{"scale-10x", 12, againstTenth},
	}
}

// report measures figures that have no baseline.
type report struct {
	name    string
	measure func() ([]figure, error)
}

type figure struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Unit  string  `json:"unit"`
}

func reports(w *window) []report {
	return []report{
		{"cells", func() ([]figure, error) { return cellFigures(w) }},
		{"heap", heapFigures},
		{"ticks", tickFigures},
		{"click", clickFigures},
		{"demo", demoFigures},
	}
}

type options struct {
	json bool
	only string
}

func main() {
	var o options
	flag.BoolVar(&o.json, "json", false, "print a line of JSON for each row, with times in milliseconds")
	flag.StringVar(&o.only, "only", "", "run one `name` of: "+strings.Join(names(), ", "))
	profile := flag.String("cpuprofile", "", "write a CPU profile of both sides to a `file`")
	flag.Parse()
	if flag.NArg() > 0 || o.only != "" && !slices.Contains(names(), o.only) {
		fmt.Fprintf(os.Stderr, "bench: name one row, as in -only NAME; the names are %s\n", strings.Join(names(), ", "))
		os.Exit(2)
	}
	if err := withWindow(func(w *window) error { return profiled(*profile, func() error { return o.run(w, os.Stdout) }) }); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func names() (all []string) {
	for _, r := range rows(nil) {
		all = append(all, r.name)
	}
	for _, r := range reports(nil) {
		all = append(all, r.name)
	}
	return all
}

func profiled(path string, run func() error) error {
	if path == "" {
		return run()
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := pprof.StartCPUProfile(file); err != nil {
		return err
	}
	defer pprof.StopCPUProfile()
	return run()
}

// run goes on past what cannot be measured, and returns why that is.
func (o options) run(w *window, out io.Writer) error {
	if err := bundler.Install(source("."), os.Stderr); err != nil {
		return err
	}
	var failures []error
	for _, r := range rows(w) {
		if o.only != "" && o.only != r.name {
			continue
		}
		measured, err := r.measure()
		if err == nil {
			err = o.printRow(out, r, measured)
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
		}
	}
	for _, r := range reports(w) {
		// Figures have another shape than rows, so JSON has them only by name.
		if o.only != r.name && (o.only != "" || o.json) {
			continue
		}
		figures, err := r.measure()
		for _, f := range figures {
			err = errors.Join(err, o.printFigure(out, f))
		}
		if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", r.name, err))
		}
	}
	return errors.Join(failures...)
}

func (o options) printRow(out io.Writer, r row, m result) error {
	ours, baseline := milliseconds(m.ours), milliseconds(m.baseline)
	ratio := ours / baseline
	if o.json {
		return json.NewEncoder(out).Encode(struct {
			Name     string  `json:"name"`
			Ours     float64 `json:"ours"`
			Baseline float64 `json:"baseline"`
			Ratio    float64 `json:"ratio"`
		}{r.name, ours, baseline, ratio})
	}
	verdict := "within"
	if ratio > r.limit {
		verdict = "MISSES"
	}
	_, err := fmt.Fprintf(out, "%-16s ours %9.3f ms   baseline %9.3f ms   ratio %7.3f   %s %.2g\n", r.name, ours, baseline, ratio, verdict, r.limit)
	return err
}

func (o options) printFigure(out io.Writer, f figure) error {
	if o.json {
		return json.NewEncoder(out).Encode(f)
	}
	_, err := fmt.Fprintf(out, "%-62s %8.4g %s\n", f.Name, f.Value, f.Unit)
	return err
}
