package style

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

const (
	defaultMaxTracks = 10_000
	maxValueBytes    = 1 << 20
	// maxErrors ends parsing, because finding what was meant is slow.
	maxErrors = 256
)

// Error is a fault in one key of a style.
type Error struct {
	// Key is the path to the key, such as "hover.color". It is empty if the style as a whole is at fault.
	Key string
	// Value is the key's JSON, shortened.
	Value string
	Err   error
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s: %s: %v", cmp.Or(e.Key, "style"), e.Value, e.Err)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }

// Parser parses styles within limits. The zero value has the default ones.
type Parser struct {
	// MaxGridTracks limits the tracks in each axis of a grid. 0 means 10,000.
	MaxGridTracks int

	// transitions is nil in a parser that shares none.
	transitions *transitionLists
}

// NewParser returns a parser whose sheets share their lists of transitions.
func NewParser(maxGridTracks int) Parser {
	return Parser{MaxGridTracks: maxGridTracks, transitions: new(transitionLists)}
}

// Parse parses a style within the default limits.
func Parse(data []byte) (*Sheet, []error) { return Parser{}.Parse(data) }

// Parse reads an object, or nested arrays of objects in which later keys win and null and false are skipped.
// It always returns a Sheet: each error, an *Error, costs one key at most. Any goroutine may call it.
func (limits Parser) Parse(data []byte) (*Sheet, []error) {
	p := &parser{table: theTable, maxTracks: cmp.Or(limits.MaxGridTracks, defaultMaxTracks), transitions: limits.transitions}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var style any
	err := decoder.Decode(&style)
	if _, end := decoder.Token(); err == nil && !errors.Is(end, io.EOF) {
		err = errors.New("more follows the first value")
	}
	if err != nil {
		return &Sheet{layers: 1}, []error{&Error{Value: shorten(string(data)), Err: fmt.Errorf("invalid JSON: %w", err)}}
	}
	sheet := p.sheet(style, "", wholeStyle)
	sheet.viewport = p.viewport
	if p.directional {
		mirror := &parser{table: p.table, maxTracks: p.maxTracks, transitions: p.transitions, rtl: true}
		sheet.rtl = mirror.sheet(style, "", wholeStyle)
		sheet.bindings = append(sheet.bindings, sheet.rtl.bindings...)
	}
	return sheet, p.errors
}

// parser is the state of one call to Parse.
type parser struct {
	table       *table
	maxTracks   int
	transitions *transitionLists
	errors      []error
	viewport    bool
	objects     int
	// uniformKeys holds a key for each name that shaderUniforms has had.
	uniformKeys map[string]*key
	// directional says that a key's meaning has depended on rtl, the direction that the style is being read for.
	directional, rtl bool
}

// directed returns what a key, which may be nil, means in the parser's direction.
func (p *parser) directed(k *key) *key {
	if k == nil || k.rtl == nil {
		return k
	}
	if p.directional = true; p.rtl {
		return k.rtl
	}
	return k
}

// scope says what an object may hold.
type scope uint8

const (
	wholeStyle scope = iota
	stateStyle       // no states
	keyframe         // nor motion, nor bindings
)

// slot is where a key stands. A later declaration in a slot replaces the earlier.
type slot struct {
	key   *key
	state State
}

func (p *parser) sheet(style any, path string, s scope) *Sheet {
	slots := map[slot]declaration{}
	p.collect(slots, style, path, s, 0)
	sheet := &Sheet{layers: 1, declarations: slices.SortedFunc(maps.Values(slots), func(a, b declaration) int {
		return cmp.Or(b.breadth()-a.breadth(), cmp.Compare(a.state, b.state), a.key.order-b.key.order, cmp.Compare(a.key.name, b.key.name))
	})}
	for _, d := range sheet.declarations {
		sheet.states |= d.state
		sheet.motion = sheet.motion || d.binding != nil || d.key.isMotion()
		if d.binding != nil {
			sheet.bindings = append(sheet.bindings, d.binding)
		}
	}
	for i := range sheet.declarations {
		d := &sheet.declarations[i]
		for later := Disabled; later > d.state; later >>= 1 {
			if sheet.states&later != 0 && slots[slot{d.key, later}].key != nil {
				d.replacedBy |= later
			}
		}
	}
	return sheet
}

// breadth puts shorthands before the longhands that they cover.
func (d declaration) breadth() int {
	if d.key.final {
		return 0
	}
	return len(d.settings)
}

// supersedes reports whether d sets all that a key of an earlier object in the array does.
func (d declaration) supersedes(earlier declaration) bool {
	return earlier.object < d.object && earlier.state == d.state && !slices.ContainsFunc(earlier.settings, func(old setting) bool {
		return !old.incidental && !slices.ContainsFunc(d.settings, func(set setting) bool { return set.property == old.property })
	})
}

func (p *parser) collect(slots map[slot]declaration, style any, path string, s scope, state State) {
	switch style := style.(type) {
	case []any:
		for _, item := range style {
			p.collect(slots, item, path, s, state)
		}
	case map[string]any:
		p.objects++
		object := p.objects
		for _, name := range slices.Sorted(maps.Keys(style)) {
			p.collectKey(slots, name, style[name], join(path, name), s, declaration{state: state, object: object})
		}
	default:
		if style != nil && style != false {
			p.report(path, style, errors.New("expected an object, or an array of objects"))
		}
	}
}

func (p *parser) collectKey(slots map[slot]declaration, name string, value any, path string, s scope, d declaration) {
	k := p.directed(p.table.byName[name])
	bit := slices.Index(StateNames(), name)
	switch {
	case len(p.errors) > maxErrors:
	case bit >= 0 && s != wholeStyle:
		p.report(path, value, errors.New("a state's style belongs at the top of a style"))
	case bit >= 0 && value == nil:
		maps.DeleteFunc(slots, func(at slot, _ declaration) bool { return at.state == 1<<bit })
	case bit >= 0:
		p.collect(slots, value, path, stateStyle, 1<<bit)
	case k == nil:
		p.report(path, value, unknownKey(name, append(p.table.names(), StateNames()...)))
	case k.name == uniformsKey:
		p.collectUniforms(slots, value, path, s, d)
	default:
		d.key = k
		p.declare(slots, value, path, s, d)
	}
}

// declare gives a declaration's key a value, or with nil unsets it.
func (p *parser) declare(slots map[slot]declaration, value any, path string, s scope, d declaration) {
	k := d.key
	var err error
	switch {
	case value == nil:
		delete(slots, slot{k, d.state})
	case s == keyframe && (k.isMotion() || isBinding(value)):
		err = errors.New("a keyframe takes plain values only")
	case isBinding(value) && !k.isMotion():
		d.binding, err = p.binding(k, value, path)
		if d.binding != nil {
			d.settings = d.binding.outputs[0]
		}
	default:
		d.settings, err = p.settings(k, value, path)
	}
	if err != nil {
		p.report(path, value, err)
	}
	if d.settings != nil {
		maps.DeleteFunc(slots, func(_ slot, earlier declaration) bool { return d.supersedes(earlier) })
		slots[slot{k, d.state}] = d
	}
}

// settings parses a plain value. With an error, it gives settings only if they are still of use.
func (p *parser) settings(k *key, value any, path string) ([]setting, error) {
	in := input{json: value, parser: p, path: path}
	if s, ok := value.(string); ok {
		if len(s) > maxValueBytes {
			return nil, fmt.Errorf("is longer than the limit of %d bytes", maxValueBytes)
		}
		if keyword := strings.ToLower(strings.TrimSpace(s)); keyword == "initial" || keyword == "inherit" || keyword == "unset" {
			return p.reset(k, keyword)
		}
	}
	if !k.verbatim {
		var err error
		if in.terms, err = p.terms(value); err != nil {
			return nil, err
		}
	}
	return k.parse(in)
}

// reset gives the settings of a keyword that every key takes.
func (p *parser) reset(k *key, keyword string) ([]setting, error) {
	if keyword == "inherit" && !k.inherits() {
		return nil, errors.New("this key does not inherit")
	}
	inherit, defaults := k.inherits() && keyword != "initial", p.table.initial
	settings := make([]setting, len(k.sets))
	for i, property := range k.sets {
		settings[i] = setting{property: property, apply: func(c *Computed, x *context) {
			if inherit {
				property.field.assign(c, &Computed{Inherited: x.parent})
			} else {
				property.field.assign(c, defaults)
			}
		}}
	}
	return settings, nil
}

// terms reads a JSON number or string as one or more terms.
func (p *parser) terms(value any) (terms, error) {
	switch value := value.(type) {
	case json.Number:
		t, err := numberTerm(string(value), "")
		return terms{t}, err
	case string:
		ts, err := lex(value)
		if err == nil && len(ts) == 0 {
			err = errors.New("is empty")
		}
		p.viewport = p.viewport || ts.any(usesViewport)
		return ts, err
	}
	return nil, errors.New("expected a number or a string")
}

func (p *parser) report(path string, value any, err error) {
	if len(p.errors) == maxErrors {
		err = fmt.Errorf("goes past the limit of %d faults, so the rest of the style is ignored", maxErrors)
	}
	if len(p.errors) <= maxErrors {
		p.errors = append(p.errors, &Error{Key: path, Value: shorten(canonical(value)), Err: err})
	}
}

// fields checks that value is an object with known keys only.
func fields(value any, known ...string) (map[string]any, error) {
	object, ok := value.(map[string]any)
	if !ok {
		return nil, errors.New("expected an object with " + strings.Join(known, ", "))
	}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("unknown field %q%s", shorten(name), didYouMean(name, known))
		}
	}
	return object, nil
}

// canonical encodes a decoded value again, with its keys sorted and its numbers as they were written.
func canonical(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // What was decoded always encodes.
	return strings.TrimSuffix(out.String(), "\n")
}

func join(path, name string) string {
	if path == "" {
		return shorten(name)
	}
	return path + "." + shorten(name)
}

func shorten(s string) string {
	const limit = 60
	if len(s) <= limit {
		return s
	}
	return strings.ToValidUTF8(s[:limit], "") + "…"
}
