package entities

import (
	"encoding/json"
	"errors"
	"fmt"
	"image/color"
	"maps"
	"reflect"
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

const (
	// maxStyleDepth is far beyond any real style, and stops a map that holds itself.
	maxStyleDepth = 32
	// maxCachedBytes bounds the JSON of the styles that are remembered.
	maxCachedBytes = 256 << 10
)

func (e *Entities) applyStyle(n *tree.Node) {
	keys, _ := valueOf[ui.Style](e, n)
	e.styles.changed.MarkSeen(n.Entity)
	if len(keys) == 0 {
		e.overlayOf(n).SetSheet(nil)
		return
	}
	data, faults := encodeStyle(keys)
	parsed := e.sheets.parse(data)
	e.overlayOf(n).SetSheet(parsed.sheet)
	for _, err := range append(faults, parsed.faults...) {
		if keyed, ok := errors.AsType[*style.Error](err); ok {
			e.forest.Report(fault(n, "ui.Style."+keyed.Key, fmt.Sprint(keyed.Value, ": ", keyed.Err)))
		}
	}
}

// sheets parses each style's JSON once, so that equal nodes share a sheet.
type sheets struct {
	parser style.Parser
	known  map[string]parsedSheet
	bytes  int
}

type parsedSheet struct {
	sheet  *style.Sheet
	faults []error
}

func (s *sheets) parse(data string) parsedSheet {
	if parsed, known := s.known[data]; known {
		return parsed
	}
	s.bytes += len(data)
	if s.known == nil || s.bytes > maxCachedBytes {
		s.known = map[string]parsedSheet{}
		s.bytes = len(data)
	}
	sheet, faults := s.parser.Parse([]byte(data))
	s.known[data] = parsedSheet{sheet, faults}
	return s.known[data]
}

// encodeStyle returns a style as JSON, without the keys whose values have none.
func encodeStyle(keys ui.Style) (data string, faults []error) {
	object := make(map[string]any, len(keys))
	for _, key := range slices.Sorted(maps.Keys(keys)) {
		value, err := plainValue(keys[key], key, 0)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		object[key] = value
	}
	encoded, _ := json.Marshal(object) // Each leaf has been encoded already.
	return string(encoded), faults
}

// plainValue rewrites a value as maps, slices and encoded leaves. An error is a *style.Error.
func plainValue(value any, path string, depth int) (any, error) {
	if depth > maxStyleDepth {
		return nil, &style.Error{Key: path, Value: fmt.Sprintf("%T", value), Err: fmt.Errorf("is nested more than %d deep", maxStyleDepth)}
	}
	v := reflect.ValueOf(value)
	if v.Kind() == reflect.Pointer && v.IsNil() {
		return json.RawMessage("null"), nil
	}
	switch value := value.(type) {
	case color.Color:
		c := color.NRGBAModel.Convert(value).(color.NRGBA)
		return fmt.Sprintf("#%02x%02x%02x%02x", c.R, c.G, c.B, c.A), nil
	case ui.Live:
		return plainValue(liveObject(value), path, depth+1)
	case json.Marshaler:
		return encodeLeaf(value, path)
	}
	var err error
	switch {
	case v.Kind() == reflect.Map && v.Type().Key().Kind() == reflect.String:
		object := make(map[string]any, v.Len())
		for key, item := range v.Seq2() {
			object[key.String()], err = plainValue(item.Interface(), path+"."+key.String(), depth+1)
			if err != nil {
				return nil, err
			}
		}
		return object, nil
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		list := make([]any, v.Len())
		for i := range list {
			list[i], err = plainValue(v.Index(i).Interface(), path, depth+1)
			if err != nil {
				return nil, err
			}
		}
		return list, nil
	}
	return encodeLeaf(value, path)
}

func encodeLeaf(value any, path string) (any, error) {
	data, err := json.Marshal(value)
	if err != nil {
		return nil, &style.Error{Key: path, Value: fmt.Sprintf("%T", value), Err: err}
	}
	return json.RawMessage(data), nil
}

// liveObject is a live value as a script would send it.
func liveObject(live ui.Live) map[string]any {
	object := map[string]any{"$live": map[string]any{"name": live.Name, "entity": live.Entity}}
	if live.Input != nil {
		object["input"] = live.Input
	}
	if live.Output != nil {
		object["output"] = live.Output
	}
	return object
}
