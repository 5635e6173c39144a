package jsonvalue

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

const digitsAdvice = "JavaScript would round it; tag its field `json:\",string\"`"

// Encode is json.Marshal, but refuses an integer that JavaScript cannot hold.
func Encode(value any) ([]byte, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	for _, literal := range longIntegers(data) {
		// A float is written with the digits that JavaScript would print for it, so only an integer can differ.
		if number, _ := strconv.ParseFloat(literal, 64); strconv.FormatFloat(number, 'f', -1, 64) != literal {
			return nil, fmt.Errorf("the integer %s is too long: %s", literal, digitsAdvice)
		}
	}
	return data, nil
}

// Decode reads a script's JSON into a value, and refuses what has another shape or may have lost digits.
func Decode(text string, into reflect.Value) error {
	t := into.Type()
	if strings.TrimSpace(text) == "null" && !nullable(t) {
		return fmt.Errorf("there are none, and a %s is needed", t)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into.Addr().Interface()); err != nil {
		return err
	}
	for _, literal := range longIntegers([]byte(text)) {
		if number, _ := strconv.ParseFloat(literal, 64); number >= 1<<53 && holdsIntegers(t, map[reflect.Type]bool{}) {
			return fmt.Errorf("the integer %s is too long: %s", literal, digitsAdvice)
		}
	}
	return nil
}

func nullable(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.Interface, reflect.Slice, reflect.Map:
		return true
	}
	return t.Kind() == reflect.Struct && t.NumField() == 0
}

func holdsIntegers(t reflect.Type, seen map[reflect.Type]bool) bool {
	if seen[t] {
		return false
	}
	switch seen[t] = true; t.Kind() {
	case reflect.Int, reflect.Int64, reflect.Uint, reflect.Uint64:
		return true
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return holdsIntegers(t.Elem(), seen)
	case reflect.Struct:
		for _, field := range Fields(t) {
			if !field.Quoted && holdsIntegers(field.Type, seen) {
				return true
			}
		}
	}
	return false
}

// longIntegers lists, without their signs, the integers of 16 digits or more in valid JSON.
func longIntegers(data []byte) (found []string) {
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '"':
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
		case c >= '0' && c <= '9':
			start, whole := i, true
			for ; i < len(data) && strings.IndexByte("0123456789.eE+-", data[i]) >= 0; i++ {
				whole = whole && data[i] >= '0' && data[i] <= '9'
			}
			if whole && i-start >= 16 {
				found = append(found, string(data[start:i]))
			}
		}
	}
	return found
}
