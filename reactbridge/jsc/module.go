//go:build linux && amd64 && !android

package jsc

import (
	"regexp"
	"slices"
	"strings"
)

// defaultName holds the value of `export default`, and with its "=" is as long as those words.
const defaultName = "$koromoExport"

const name = `[\pL\pN_$]+`

var (
	moduleWords = regexp.MustCompile(`^(?:(import\.meta\b)` +
		`|(export\s+default\s+)(?:async\s+)?(?:function\b[\s*]*|class\s+)(` + name + `)` +
		`|(export\s+default\b)` +
		`|(export\s*\{[\s,\pL\pN_$]*\})` +
		`|(export\s+)(?:const|let|var|function|class|async)\b)`)
	renamedDefault = regexp.MustCompile(`(` + name + `)\s+as\s+default\s*[,}]`)
	notNewline     = regexp.MustCompile(`[^\r\n]`)
)

// edit replaces the code from start to end with text that fills as many lines and columns.
type edit struct {
	start, end int
	text       string
	exports    string // the variable that it makes the default export, if any
}

// asFunction turns a module with no imports into an async function that returns its default export, since the C API
// evaluates only scripts. Every line and column stays where it was.
//
// Words such as "export default" also turn up in strings and comments. The engine's own parser tells them apart: only
// the real ones are a syntax error in a function.
func asFunction(code string, compiles func(string) bool) string {
	edits := findEdits(code)
	for i := len(edits) - 1; i >= 0; i-- {
		if others := slices.Delete(slices.Clone(edits), i, i+1); compiles(wrap(code, others)) {
			edits = others
		}
	}
	return wrap(code, edits)
}

func findEdits(code string) (edits []edit) {
	for at := 0; ; at += len("port") {
		found := strings.Index(code[at:], "port")
		if found < 0 {
			return edits
		}
		at += found
		start := max(at-len("ex"), 0)
		if len(edits) > 0 && start < edits[len(edits)-1].end || !strings.HasSuffix(code[:at], "ex") && !strings.HasSuffix(code[:at], "im") {
			continue
		}
		match := moduleWords.FindStringSubmatch(code[start:])
		if match == nil || start > 0 && strings.ContainsAny(code[start-1:start], "._$abcdefghijklmnopqrstuvwxyz") {
			continue
		}
		meta, declaration, declared, expression, list, named := match[1], match[2], match[3], match[4], match[5], match[6]
		words := meta + declaration + expression + list + named
		e := edit{start: start, end: start + len(words), text: notNewline.ReplaceAllString(words, " "), exports: declared}
		switch {
		case meta != "":
			e.text = "$koromoMeta"
		case expression != "" || declared == "extends":
			e.text, e.exports = defaultName+"="+strings.TrimLeft(e.text, " "), defaultName
		case list != "":
			e.text = ";" + e.text[1:]
			if renamed := renamedDefault.FindStringSubmatch(list); renamed != nil {
				e.exports = renamed[1]
			}
		}
		edits = append(edits, e)
	}
}

func wrap(code string, edits []edit) string {
	var out strings.Builder
	out.WriteString(`(async function () { "use strict"; let ` + defaultName + `, $koromoMeta = {};`)
	done, exported := 0, defaultName
	for _, e := range edits {
		out.WriteString(code[done:e.start])
		out.WriteString(e.text)
		done = e.end
		if e.exports != "" {
			exported = e.exports
		}
	}
	out.WriteString(code[done:] + "\n;return { default: " + exported + " }; })")
	return out.String()
}
