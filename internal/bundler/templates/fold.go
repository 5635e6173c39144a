package templates

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// prefix starts each name that folding adds to a module.
const prefix = "$fold"

var (
	callHead      = regexp.MustCompile(`/\* @__PURE__ \*/ (jsxs?\d*)\(`)
	runtimeImport = regexp.MustCompile(`(?m)^import \{.*\} from "react/jsx-runtime";$`)
)

// Fold rewrites a module, and reports whether it had anything to fold. runtime is the path that imports template.ts.
func Fold(code, runtime string) (string, bool) {
	imported := runtimeImport.FindStringIndex(code)
	if imported == nil || strings.Contains(code, prefix) {
		return code, false
	}
	m, err := parseModule(code)
	if err != nil {
		return code, false // esbuild knows syntax that this parser does not
	}
	runs := m.findRuns()
	if len(runs) == 0 {
		return code, false
	}
	folded := []byte(code)
	declarations := fmt.Sprintf("import { template as %s } from %s;", prefix, strconv.Quote(runtime))
	for i, r := range runs {
		name := prefix + strconv.Itoa(i)
		declarations += fmt.Sprintf("var %s = /* @__PURE__ */ %s(%s);", name, prefix, shapeOf(r.parts))
		r.head.overwrite(folded, name)
		blankHeads(folded, r.parts)
	}
	// The import's line has no mappings, so it can grow.
	return string(folded[:imported[1]]) + declarations + string(folded[imported[1]:]), true
}

// span is the head of a call: the bytes before its opening parenthesis.
type span struct{ start, end int }

func (s span) overwrite(code []byte, name string) {
	copy(code[s.start:s.end], fmt.Sprintf("%*s", s.end-s.start, name))
}

func blankHeads(code []byte, parts []part) {
	for _, p := range parts {
		p.head.overwrite(code, "")
		blankHeads(code, p.parts)
	}
}

// shapeOf writes what template.ts calls a Shape.
func shapeOf(parts []part) string {
	var list []string
	for _, p := range parts {
		list = append(list, fmt.Sprintf("[%q, %t, %s]", p.name, p.styleOnly, shapeOf(p.parts)))
	}
	return "[" + strings.Join(list, ", ") + "]"
}
