package style

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"testing"
)

type corpusNode struct {
	Style    json.RawMessage
	Children []corpusNode
}

func TestLayoutCasesParse(t *testing.T) {
	for _, name := range []string{"taffy.jsonl", "game-ui.jsonl"} {
		data, err := os.ReadFile("../../../shared/layout/" + name)
		if errors.Is(err, fs.ErrNotExist) {
			t.Skip("../shared/layout is absent")
		} else if err != nil {
			t.Fatal(err)
		}
		r, nodes := newResolver(), 0
		var visit func(corpusNode)
		visit = func(n corpusNode) {
			nodes++
			r.Resolve(mustParse(t, string(n.Style)), 0, nil)
			for _, child := range n.Children {
				visit(child)
			}
		}
		for line := range bytes.Lines(data) {
			var c struct{ Root corpusNode }
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			visit(c.Root)
		}
		t.Logf("%s: %d styles", name, nodes)
	}
}
