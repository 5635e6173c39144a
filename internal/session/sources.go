package session

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-sourcemap/sourcemap"

	"github.com/koromo-ui/koromo/internal/imported"
	"github.com/koromo-ui/koromo/internal/session/codeframe"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

const (
	keptScripts = 64 // hot reloads whose source maps are kept, beside the first script's
	keptFrames  = 40
)

var (
	// framePattern matches "at f (place)", "at place" and JavaScriptCore's "f@place".
	framePattern = regexp.MustCompile(`^\s*(?:at )?(.*?) ?[(@]?([^\s(@]+):(\d+):(\d+)\)?\s*$`)
	placePattern = regexp.MustCompile(`([^\s(@]+):(\d+):(\d+)`)
)

// sources turns the engine's places into the user's.
type sources struct {
	scripts []script
	loads   int
	// texts are those of the last script that carried any.
	texts imported.Texts
}

type script struct {
	alias, name string // to the engine, and to the user
	mapping     func() (*sourcemap.Consumer, error)
}

type place struct {
	file         string
	line, column int
	content      string
}

func (p place) String() string { return fmt.Sprintf("%s:%d:%d", p.file, p.line, p.column) }

// add returns the name and the code to give the engine. The name is unique, and safe in any engine's stack traces.
func (s *sources) add(loaded engine.Script) (alias, code string) {
	added := script{name: cmp.Or(loaded.Name, "app.js")}
	added.alias = url.QueryEscape(added.name)
	s.loads++
	if s.loads > 1 {
		added.alias += "~" + strconv.Itoa(s.loads)
	}
	if data := loaded.SourceMap; len(data) > 0 {
		added.mapping = sync.OnceValues(func() (*sourcemap.Consumer, error) { return sourcemap.Parse("", data) })
	}
	if len(s.scripts) > keptScripts {
		s.scripts = slices.Delete(s.scripts, 1, 2)
	}
	s.scripts = append(s.scripts, added)
	code, texts := imported.CutTexts(strings.TrimPrefix(loaded.Code, "\uFEFF"))
	s.texts = cmp.Or(texts, s.texts)
	if strings.HasPrefix(code, "#!") { // allowed only on the first line
		code = "//" + code[2:]
	}
	return added.alias, "\n" + strings.ToValidUTF8(code, "\uFFFD")
}

// locate maps an alias, a line and a column. The error says that the script's source map is of no use.
func (s *sources) locate(match []string) (p place, known bool, err error) {
	defer func() {
		if cause := recover(); cause != nil { // the library trusts a map's indices
			known, err = true, unreadableMap(p.file, cause)
		}
	}()
	i := slices.IndexFunc(s.scripts, func(s script) bool { return s.alias == match[0] })
	if i < 0 {
		return p, false, nil
	}
	p.file = s.scripts[i].name
	p.line, _ = strconv.Atoi(match[1])
	p.column, _ = strconv.Atoi(match[2])
	p.line-- // add has put an empty line in front of the code
	if p.line < 1 || s.scripts[i].mapping == nil {
		return p, p.line >= 1, nil
	}
	mapping, err := s.scripts[i].mapping()
	if err != nil {
		return p, true, unreadableMap(p.file, err)
	}
	if file, _, line, column, ok := mapping.Source(p.line, p.column-1); ok && file != "" {
		p = place{file, line, column + 1, mapping.SourceContent(file)}
	}
	return p, true, nil
}

func unreadableMap(name string, cause any) error {
	return fmt.Errorf("the source map of %s could not be read: %v", name, cause)
}

// mapPlaces maps the places in a text, such as a logged error's.
func (s *sources) mapPlaces(text string) string {
	if !slices.ContainsFunc(s.scripts, func(s script) bool { return strings.Contains(text, s.alias) }) {
		return text
	}
	return placePattern.ReplaceAllStringFunc(text, func(found string) string {
		if p, known, _ := s.locate(placePattern.FindStringSubmatch(found)[1:]); known {
			return p.String()
		}
		return found
	})
}

// mapStack writes a stack in one form for all engines, with only the scripts' frames, and returns their places.
func (s *sources) mapStack(stack string) (mapped string, places []place, mapErr error) {
	var lines []string
	for line := range strings.Lines(stack) {
		match := framePattern.FindStringSubmatch(strings.TrimSuffix(line, "\n"))
		if match == nil {
			continue
		}
		p, known, err := s.locate(match[2:])
		if !known {
			continue
		}
		mapErr = cmp.Or(mapErr, err)
		line = fmt.Sprintf("    at %s (%s)", cmp.Or(match[1], "<anonymous>"), p)
		if len(lines) > 0 && lines[len(lines)-1] == line { // recursion
			continue
		}
		lines = append(lines, line)
		places = append(places, p)
		if len(lines) == keptFrames {
			break
		}
	}
	return strings.Join(lines, "\n"), places, mapErr
}

func (s *sources) fault(message, stack, componentStack string) Fault {
	mapped, places, err := s.mapStack(stack)
	if err != nil {
		message += " (" + err.Error() + ")"
	}
	fault := Fault{Message: message, Stack: cmp.Or(mapped, s.mapPlaces(stack)), ComponentStack: s.mapPlaces(componentStack)}
	_, components, _ := s.mapStack(componentStack)
	places = append(places, components...)
	if len(places) == 0 {
		return fault
	}
	isOwn := func(p place) bool { return !strings.Contains(p.file, "node_modules/") }
	// A place with no source, in a script that has a map, is in what the bundler added.
	own := slices.IndexFunc(places, func(p place) bool { return isOwn(p) && p.content != "" })
	if own < 0 {
		own = slices.IndexFunc(places, isOwn)
	}
	p := places[max(own, 0)]
	fault.File, fault.Line, fault.Column = p.file, p.line, p.column
	fault.CodeFrame = codeframe.Around(p.content, p.line, p.column)
	return fault
}
