// Package tsgen writes the TypeScript types of Go types, as encoding/json sees them.
package tsgen

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/jsonvalue"
)

// Writer gives each named struct an interface of its own. The zero value is ready.
type Writer struct {
	// Reserved lists the names that the file uses for other things.
	Reserved []string
	// Unions lists the values of some named string types. Each such type gets an alias of its own.
	Unions map[reflect.Type][]string

	names  map[reflect.Type]string
	bodies map[string]string
	open   map[reflect.Type]bool
}

// Type returns the TypeScript for a type.
func (w *Writer) Type(t reflect.Type) string {
	switch {
	case w.Unions[t] != nil:
		return w.union(t)
	case t == reflect.TypeFor[ecs.Entity]():
		return "Entity"
	case t == reflect.TypeFor[time.Time]():
		return "string"
	case t == reflect.TypeFor[json.Number]():
		return "number"
	case jsonvalue.WritesJSON(t):
		return "unknown"
	case jsonvalue.WritesText(t), t.Kind() == reflect.String:
		return "string"
	case t.Kind() == reflect.Bool:
		return "boolean"
	case t.Kind() <= reflect.Float64:
		return "number"
	case t.Kind() == reflect.Struct:
		return w.structure(t)
	}
	return w.container(t)
}

func (w *Writer) container(t reflect.Type) string {
	// A slice or a map that contains itself has no struct to name it by.
	if w.open[t] {
		return "unknown"
	}
	if w.open == nil {
		w.open = map[reflect.Type]bool{}
	}
	w.open[t] = true
	defer delete(w.open, t)
	switch t.Kind() {
	case reflect.Pointer:
		return strings.TrimSuffix(w.Type(t.Elem()), " | null") + " | null"
	case reflect.Array:
		return "ReadonlyArray<" + w.Type(t.Elem()) + ">"
	case reflect.Slice:
		if element := w.Type(t.Elem()); t.Elem().Kind() != reflect.Uint8 || element != "number" {
			return "ReadonlyArray<" + element + "> | null"
		}
		return "string | null"
	case reflect.Map:
		if w.Unions[t.Key()] != nil {
			return "Readonly<Partial<Record<" + w.union(t.Key()) + ", " + w.Type(t.Elem()) + ">>> | null"
		}
		return "Readonly<Record<string, " + w.Type(t.Elem()) + ">> | null"
	}
	return "unknown"
}

func (w *Writer) structure(t reflect.Type) string {
	if t.Name() == "" {
		return "{ " + strings.Join(w.members(t), " ") + " }"
	}
	return w.declare(t, func(name string) string {
		open := w.open
		w.open = nil
		defer func() { w.open = open }()
		return "interface " + name + " {\n" + Indent(w.members(t)) + "}"
	})
}

func (w *Writer) union(t reflect.Type) string {
	return w.declare(t, func(name string) string {
		var literals []string
		for _, value := range w.Unions[t] {
			literals = append(literals, Literal(value))
		}
		return "type " + name + " = " + strings.Join(literals, " | ") + ";"
	})
}

// declare returns a named type's name in the file. The first time, it picks that name and keeps the declaration.
func (w *Writer) declare(t reflect.Type, declaration func(name string) string) string {
	if name, known := w.names[t]; known {
		return name
	}
	if w.names == nil {
		w.names, w.bodies = map[reflect.Type]string{}, map[string]string{}
	}
	base, _, _ := strings.Cut(t.Name(), "[")
	base = strings.ToUpper(base[:1]) + base[1:]
	name := base
	for n := 2; w.bodies[name] != "" || slices.Contains(w.Reserved, name); n++ {
		name = fmt.Sprint(base, n)
	}
	w.names[t], w.bodies[name] = name, "pending"
	w.bodies[name] = declaration(name)
	return name
}

func (w *Writer) members(t reflect.Type) (members []string) {
	for _, field := range jsonvalue.Fields(t) {
		key, typ := Key(field.Name), w.Type(field.Type)
		if field.Quoted {
			_, orNull, _ := strings.Cut(typ, " ")
			typ = strings.TrimSpace("string " + orNull)
		}
		if field.Optional {
			key += "?"
		}
		members = append(members, fmt.Sprintf("readonly %s: %s;", key, typ))
	}
	return members
}

// Interfaces returns the declarations of the structs and unions that have been named so far.
func (w *Writer) Interfaces() string {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(w.bodies)) {
		fmt.Fprintf(&out, "export %s\n\n", w.bodies[name])
	}
	return out.String()
}

// Key returns a name as the key of a member.
func Key(name string) string {
	if regexp.MustCompile(`^[A-Za-z_$][\w$]*$`).MatchString(name) {
		return name
	}
	return Literal(name)
}

// Literal returns a string literal.
func Literal(text string) string {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return string(quoted)
}

// Indent puts each entry on a line of its own, one level in.
func Indent(lines []string) string {
	var out strings.Builder
	for _, line := range lines {
		out.WriteString("  " + strings.ReplaceAll(line, "\n", "\n  ") + "\n")
	}
	return out.String()
}
