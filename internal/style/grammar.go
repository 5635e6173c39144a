package style

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/suggest"
)

// context is what relative values refer to.
type context struct {
	fontSize float32
	viewport geom.Vec
	parent   *Inherited
	resolver *Resolver
}

// lazy is a value that has been checked, and waits for its context.
type lazy[T any] func(*context) T

func constant[T any](v T) lazy[T] { return func(*context) T { return v } }

// parseFunc reads a value. It gives both a value and an error when it falls back on something near.
type parseFunc[T any] func(terms) (lazy[T], error)

// form describes a value to people and to TypeScript.
type form struct{ syntax, typeScript string }

// grammar is all that the table needs to know about one kind of value.
type grammar[T any] struct {
	form
	parse parseFunc[T]
	codec codec[T]
}

var errOneValue = errors.New("expected one value")

// single makes a parseFunc of a function that reads exactly one term.
func single[T any](read func(term) (lazy[T], error)) parseFunc[T] {
	return func(ts terms) (lazy[T], error) {
		if len(ts) != 1 {
			return nil, errOneValue
		}
		return read(ts[0])
	}
}

// fixed makes a parseFunc of a function that reads one term, whose value needs no context.
func fixed[T any](read func(term) (T, error)) parseFunc[T] {
	return single(func(t term) (lazy[T], error) {
		v, err := read(t)
		if err != nil {
			return nil, err
		}
		return constant(v), nil
	})
}

// parseEach reads each part with the same function, and stops at the first error.
func parseEach[T any](parts []terms, limit int, parse parseFunc[T]) (lazy[[]T], error) {
	if len(parts) > limit {
		return nil, fmt.Errorf("has %d entries; the limit is %d", len(parts), limit)
	}
	items := make([]lazy[T], len(parts))
	for i, part := range parts {
		var err error
		if items[i], err = parse(part); err != nil {
			return nil, err
		}
	}
	return resolveAll(items), nil
}

func resolveAll[T any](items []lazy[T]) lazy[[]T] {
	return func(x *context) []T {
		values := make([]T, len(items))
		for i, item := range items {
			values[i] = item(x)
		}
		return values
	}
}

// apart makes a part of each term.
func (ts terms) apart() []terms { return slices.Collect(slices.Chunk(ts, 1)) }

// words maps keywords to values.
type words[T any] map[string]T

func (w words[T]) names() []string { return slices.Sorted(maps.Keys(w)) }

// squash drops what differs between the spellings of a name: spaceBetween, space-between.
func squash(name string) string {
	return strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(name, "-", ""), " ", ""))
}

// find looks up the keyword that the terms spell.
func (w words[T]) find(ts ...term) (value T, ok bool) {
	typed := spell(ts)
	if value, ok = w[typed]; ok || typed == "" {
		return value, ok
	}
	typed = squash(typed)
	for name, v := range w {
		if squash(name) == typed {
			return v, true
		}
	}
	return value, false
}

func (w words[T]) parse(ts terms) (lazy[T], error) {
	if v, ok := w.find(ts...); ok {
		return constant(v), nil
	}
	names := w.names()
	if _, near := suggest.Nearest(spell(ts), names); near {
		return nil, expected("a keyword", ts, names)
	}
	return nil, errors.New("expected one of " + strings.Join(names, ", "))
}

// spell joins terms that are all words, and otherwise gives "".
func spell(ts terms) string {
	names := make([]string, len(ts))
	for i, t := range ts {
		if t.kind != termWord {
			return ""
		}
		names[i] = t.name
	}
	return strings.Join(names, " ")
}

// expected says what should have stood in place of the terms, and which known name they resemble.
func expected(what string, ts terms, known []string) error {
	typed := spell(ts)
	if len(ts) == 1 && ts[0].kind == termFunction {
		typed = ts[0].name
	}
	return errors.New("expected " + what + didYouMean(typed, known))
}

func didYouMean(typed string, known []string) string {
	if name, ok := suggest.Nearest(typed, known); ok {
		return fmt.Sprintf("; did you mean %q?", name)
	}
	return ""
}

func (w words[T]) form() form {
	names := w.names()
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return form{"`" + strings.Join(names, "` `") + "`", strings.Join(quoted, " | ")}
}

func keywords[T comparable](w words[T]) grammar[T] {
	return grammar[T]{w.form(), w.parse, discrete[T]()}
}

// or returns the grammar with some keywords besides.
func (g grammar[T]) or(w words[T]) grammar[T] {
	parse, extra := g.parse, w.form()
	g.form = form{g.syntax + ", " + extra.syntax, g.typeScript + " | " + extra.typeScript}
	g.parse = func(ts terms) (lazy[T], error) {
		if v, ok := w.find(ts...); ok {
			return constant(v), nil
		}
		v, err := parse(ts)
		if v == nil {
			if hint := didYouMean(spell(ts), w.names()); hint != "" {
				err = errors.New("unknown keyword" + hint)
			}
		}
		return v, err
	}
	return g
}
