package bundler

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/koromo-ui/koromo/internal/suggest"
)

// settings is the key "koromo" of the package.json nearest to the entry. It lies there, and not in a flag, so that the
// game in development, its tests and its release all get the same. docs/bundling.md describes it.
type settings struct {
	locales    []string
	conditions []string
	// devToolsPort is where React DevTools listens, or 0 if it is off.
	devToolsPort int
	// reactCompiler holds the compiler's options as JSON, and is empty if it is off.
	reactCompiler string
	templates     bool
}

func readSettings(dir string) (settings, error) {
	// A script has a browser's globals but no DOM, as a worker has.
	s := settings{conditions: []string{"worker"}, templates: true}
	root, found := findUp(dir, "package.json")
	if !found {
		return s, nil
	}
	var manifest struct{ Koromo json.RawMessage }
	readManifest(root, &manifest)
	if manifest.Koromo == nil {
		return s, nil
	}
	if err := s.parse(manifest.Koromo); err != nil {
		return s, fmt.Errorf(`dev: "koromo" in %s: %w`, filepath.Join(root, "package.json"), err)
	}
	return s, nil
}

func (s *settings) parse(text json.RawMessage) error {
	readers := map[string]struct {
		read    func(value []byte) error
		example string
	}{
		"locales":       {func(value []byte) error { return json.Unmarshal(value, &s.locales) }, `a list such as ["en", "pt-BR"]`},
		"conditions":    {func(value []byte) error { return json.Unmarshal(value, &s.conditions) }, `a list such as ["worker"]`},
		"templates":     {func(value []byte) error { return json.Unmarshal(value, &s.templates) }, "true or false"},
		"reactCompiler": {s.readCompiler, "true, false or an object of the compiler's options"},
		"reactDevTools": {s.readDevTools, "true, false or a port from 1 to 65535"},
	}
	var values map[string]json.RawMessage
	if json.Unmarshal(text, &values) != nil {
		return errors.New("it must be an object")
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		reader, known := readers[key]
		if !known {
			return errors.New(suggest.Unknown("setting", key, slices.Sorted(maps.Keys(readers))))
		}
		if reader.read(values[key]) != nil {
			return fmt.Errorf("%s must be %s", key, reader.example)
		}
	}
	return nil
}

func (s *settings) readCompiler(value []byte) error {
	switch string(value) {
	case "false", "null":
		return nil
	case "true":
		value = []byte("{}")
	}
	s.reactCompiler = string(value)
	return json.Unmarshal(value, new(map[string]any))
}
