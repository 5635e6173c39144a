package main

import (
	_ "embed"
	"strings"
	"text/template"

	"github.com/koromo-ui/koromo/internal/style"
)

//go:embed style.ts.tmpl
var typesTemplate string

func typeScript() (string, error) {
	t, err := template.New("types").Funcs(template.FuncMap{"union": union}).Parse(typesTemplate)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	err = t.Execute(&out, map[string]any{
		"Keys": style.Keys(), "Colors": style.ColorNames(), "Easings": style.EasingNames(), "States": style.StateNames(),
	})
	return out.String(), err
}

func union(names []string) string { return `"` + strings.Join(names, `" | "`) + `"` }
