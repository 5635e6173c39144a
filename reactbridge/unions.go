package reactbridge

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/koromo-ui/koromo/internal/suggest"
)

// unions holds the listed values of each type, as the script sees them. It is replaced and never changed, since
// async calls read it.
type unions map[reflect.Type][]string

// Union lists the constants of a named string type. The generated types then have a union of them in place of string,
// and a call whose argument holds another value is rejected. It panics if T is string itself, or if there are no values.
//
//	reactbridge.Union(menu, Easy, Normal, Hard)
func Union[T ~string](host Host, values ...T) {
	t := reflect.TypeFor[T]()
	if t == reflect.TypeFor[string]() || len(values) == 0 {
		panic(fmt.Sprintf("reactbridge: Union needs constants of a named string type, not %d of the type %s", len(values), t))
	}
	listed := unions{}
	maps.Copy(listed, host.bridge().unions)
	for _, value := range values {
		if text := unionText(reflect.ValueOf(value)); !slices.Contains(listed[t], text) {
			listed[t] = append(listed[t], text)
		}
	}
	host.bridge().unions = listed
}

// unionText returns a value as JSON has it.
func unionText(value reflect.Value) string {
	if marshaler, is := reflect.TypeAssert[encoding.TextMarshaler](value); is {
		if text, err := marshaler.MarshalText(); err == nil {
			return string(text)
		}
	}
	return value.String()
}

// check returns an error for the first unlisted value in a call's argument. The empty string is what a missing field
// gives, so it passes.
func (u unions) check(value reflect.Value) error {
	if len(u) == 0 {
		return nil
	}
	switch value.Kind() {
	case reflect.String:
		if listed := u[value.Type()]; listed != nil && !value.IsZero() && !slices.Contains(listed, unionText(value)) {
			return errors.New(suggest.Unknown(value.Type().Name(), unionText(value), listed))
		}
	case reflect.Pointer:
		return u.check(value.Elem())
	case reflect.Slice, reflect.Array, reflect.Map:
		for key, element := range value.Seq2() {
			if err := errors.Join(u.check(key), u.check(element)); err != nil {
				return err
			}
		}
	case reflect.Struct:
		for field, member := range value.Fields() {
			if !field.IsExported() && (!field.Anonymous || member.Kind() != reflect.Struct) {
				continue
			}
			if err := u.check(member); err != nil {
				return err
			}
		}
	}
	return nil
}
