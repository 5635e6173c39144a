//go:build !release && !js

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/reactbridge/jsc"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

// uiOptions says where the UI's script comes from, and what runs it.
func uiOptions(engine string) (options koromo.Options, err error) {
	switch strings.ToLower(engine) {
	case "quickjs":
	case "jsc":
		options.Engine = jsc.Or(quickjs.Engine(), os.Stderr)
	default:
		return options, fmt.Errorf("-engine is quickjs or jsc, not %q", engine)
	}
	for _, folder := range []string{"cmd/demo", "."} {
		entry := filepath.Join(folder, "ui", "main.tsx")
		if _, err := os.Stat(entry); err == nil {
			options.Source = dev.Source(entry)
			return options, nil
		}
	}
	return options, errors.New("ui/main.tsx is not here: run the demo from the repository's root, or from cmd/demo")
}
