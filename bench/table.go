package main

import (
	"errors"
	"time"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
)

const tableRows = 1000

// step is a Step of ui/table.tsx.
type step struct {
	Do   string `json:"do"`
	Rows int    `json:"rows"`
}

// table is one renderer of that table.
type table interface {
	run(step) (time.Duration, error)
}

// script runs steps, and gives the time of the last.
func script(t table, steps ...step) side {
	return func() (spent time.Duration, err error) {
		for _, s := range steps {
			if spent, err = t.run(s); err != nil {
				break
			}
		}
		return spent, err
	}
}

func fill(rows int) step { return step{Do: "fill", Rows: rows} }

func show() step { return step{Do: "show"} }

func create(t table) side { return script(t, fill(0), show(), fill(tableRows), show()) }

func update(t table) side {
	mount, change := create(t), script(t, step{Do: "change"}, show())
	return func() (time.Duration, error) {
		if mount != nil {
			if _, err := mount(); err != nil {
				return 0, err
			}
			mount = nil
		}
		return change()
	}
}

// embeddedTable is the table in one of koromo's engines. A step ends with the finished paint list.
type embeddedTable struct {
	*headless
	steps reactbridge.Event[step]
	clock clock
}

func newEmbeddedTable(options reactbridge.Options, c clock) *embeddedTable {
	options.Source = released{source("ui/koromo.tsx")}
	return startTable(options, c)
}

// released is an entry file, bundled as koromo build does it.
type released struct{ entry string }

func (r released) Script() (engine.Script, error) {
	return bundler.Bundle(r.entry, bundler.Options{Minify: true})
}

func startTable(options reactbridge.Options, c clock) *embeddedTable {
	t := &embeddedTable{headless: newHeadless(options), clock: c}
	t.steps = reactbridge.NewEvent[step](t.Bridge, "step")
	t.Bridge.Settle()
	return t
}

func (t *embeddedTable) run(s step) (time.Duration, error) {
	spent := t.clock.time(func() {
		t.steps.Emit(s)
		t.Bridge.Settle()
	})
	return spent, t.err
}

func jitAgainstChromium(turns int, work func(table) side) (result, error) {
	js, err := jsc.Open()
	if err != nil {
		return result{}, err
	}
	return againstChromium(reactbridge.Options{Engine: js}, turns, work)
}

func againstChromium(options reactbridge.Options, turns int, work func(table) side) (result, error) {
	ours := newEmbeddedTable(options, wallClock())
	defer ours.close()
	browser, err := startChromium()
	if err != nil {
		return result{}, err
	}
	r, err := compare(turns, work(ours), work(browser))
	return r, errors.Join(err, browser.close())
}

func againstNoTemplates() (result, error) {
	ours := newEmbeddedTable(reactbridge.Options{}, wallClock())
	defer ours.close()
	script, err := bundler.Bundle(source("ui/koromo.tsx"), bundler.Options{Minify: true, NoTemplates: true})
	if err != nil {
		return result{}, err
	}
	plain := startTable(reactbridge.Options{Source: reactbridge.Code(script.Code)}, wallClock())
	defer plain.close()
	return compare(24, create(ours), create(plain))
}
