package bundler

import (
	"encoding/json"
	"strings"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// chunk is a part of a script. Its source map describes body, and may be absent.
type chunk struct {
	head, body, tail string
	sourceMap        json.RawMessage
}

// join makes one script, whose source map has a section for each chunk.
func join(name string, chunks []*chunk) engine.Script {
	var code strings.Builder
	sections := []any{}
	line := 0
	write := func(text string) {
		code.WriteString(text + "\n")
		line += strings.Count(text, "\n") + 1
	}
	for _, c := range chunks {
		write(c.head)
		if c.sourceMap != nil && !strings.Contains(string(c.sourceMap), `"mappings": ""`) {
			sections = append(sections, map[string]any{"offset": map[string]int{"line": line, "column": 0}, "map": c.sourceMap})
		}
		write(c.body)
		write(c.tail)
	}
	script := engine.Script{Name: name, Code: code.String()}
	if len(sections) > 0 {
		script.SourceMap = []byte(toJSON(map[string]any{"version": 3, "sections": sections}))
	}
	return script
}

// toJSON is for values that always marshal. Its text is JavaScript too.
func toJSON(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}
