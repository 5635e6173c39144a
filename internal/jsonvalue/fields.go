// Package jsonvalue looks at Go values as encoding/json does, on their way to and from a script.
package jsonvalue

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"unicode"
)

// Field is one key of a struct's JSON.
type Field struct {
	Name string
	Type reflect.Type
	// Optional says that the key may be absent, and Quoted that its value is written inside a string.
	Optional, Quoted bool

	index               []int
	tagged              bool
	omitEmpty, omitZero bool
}

// Fields lists a struct type's keys in order, with those of embedded structs, by the rules of encoding/json.
func Fields(t reflect.Type) []Field {
	all := collectFields(t, nil, false, nil)
	return slices.DeleteFunc(slices.Clone(all), func(f Field) bool {
		return slices.ContainsFunc(all, func(rival Field) bool {
			if rival.Name != f.Name || slices.Equal(rival.index, f.index) {
				return false
			}
			return len(rival.index) < len(f.index) || len(rival.index) == len(f.index) && (rival.tagged || !f.tagged)
		})
	})
}

func collectFields(t reflect.Type, path []int, optional bool, enclosing []reflect.Type) (fields []Field) {
	if slices.Contains(enclosing, t) {
		return nil
	}
	for i := range t.NumField() {
		field := t.Field(i)
		tag, index := field.Tag.Get("json"), append(slices.Clone(path), i)
		options := strings.Split(tag, ",")
		if strings.ContainsFunc(options[0], barredFromNames) {
			options[0] = ""
		}
		inner := field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		embedded := field.Anonymous && inner.Kind() == reflect.Struct
		switch {
		case tag == "-" || !field.IsExported() && !embedded:
		case embedded && options[0] == "":
			fields = append(fields, collectFields(inner, index, optional || inner != field.Type, append(enclosing, t))...)
		default:
			f := Field{Name: options[0], Type: field.Type, index: index, tagged: options[0] != ""}
			if !f.tagged {
				f.Name = field.Name
			}
			f.omitZero = slices.Contains(options[1:], "omitzero")
			f.omitEmpty = slices.Contains(options[1:], "omitempty") && field.Type.Kind() != reflect.Struct
			f.Optional = optional || f.omitZero || f.omitEmpty
			f.Quoted = slices.Contains(options[1:], "string") && (inner.Kind() <= reflect.Float64 || inner.Kind() == reflect.String)
			fields = append(fields, f)
		}
	}
	return fields
}

// barredFromNames reports whether a character makes encoding/json ignore the name in a tag.
func barredFromNames(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
}

// WritesJSON reports whether a type has its own MarshalJSON.
func WritesJSON(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[json.Marshaler]())
}

// WritesText reports whether a type has its own MarshalText, and so is written as a string.
func WritesText(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextMarshaler]())
}
