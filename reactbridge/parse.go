package reactbridge

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// batch is a frame whose props and styles have been parsed. Its ops share its two lists.
type batch struct {
	ops    []parsedOp
	props  []tree.Prop
	faults []fault
}

type parsedOp struct {
	*brrp.Op
	typ     *tree.Type
	refusal *fault

	firstProp, endProp, firstFault, endFault int32
	thenDestroyed                            bool
}

// parser is safe for concurrent use.
type parser struct {
	limits ui.Limits
	types  map[string]*tree.Type
	text   *tree.Type
	rules  map[string]propRule

	mu     sync.Mutex
	styles styleCache
	reader propReader

	unknownProps unknownProps
}

func newParser(limits ui.Limits, env *widgets.Env) *parser {
	types := map[string]*tree.Type{}
	for name, class := range widgets.ClassesByWireName() {
		types[name] = env.NewType(class, name)
	}
	return &parser{
		limits: limits,
		types:  types,
		text:   env.NewType(widgets.BareText, "#text"),
		rules:  propRules(),
		styles: styleCache{parser: style.NewParser(limits.GridTracks)},
	}
}

func (p *parser) parse(frame brrp.Frame) *batch {
	p.mu.Lock()
	defer p.mu.Unlock()
	b := &batch{ops: make([]parsedOp, len(frame.Ops)), props: make([]tree.Prop, 0, len(frame.Ops))}
	for i := range frame.Ops {
		op := &b.ops[i]
		op.Op = &frame.Ops[i]
		op.firstProp, op.firstFault = int32(len(b.props)), int32(len(b.faults))
		p.parseOp(b, op)
		op.endProp, op.endFault = int32(len(b.props)), int32(len(b.faults))
		if i > 0 && op.Code == brrp.DestroyNode && op.ID == frame.Ops[i-1].ID {
			b.ops[i-1].thenDestroyed = true
		}
	}
	p.reader = propReader{}
	return b
}

func (p *parser) parseOp(b *batch, op *parsedOp) {
	if limit := p.limits.StringBytes; len(op.Data) > limit {
		op.refusal = refused(fmt.Errorf("a string is longer than the limit of %d bytes (Limits.StringBytes)", limit))
		return
	}
	switch op.Code {
	case brrp.CreateText, brrp.UpdateText:
		op.typ = p.text
		b.props = append(b.props, tree.Prop{Key: tree.KeyContent, Set: true, Text: strings.Clone(op.Data)})
	case brrp.CreateNode:
		op.typ = p.types[op.Type]
		if op.typ == nil {
			op.refusal = &fault{message: unknownType(op.Type, slices.Sorted(maps.Keys(p.types)))}
			return
		}
		p.parseProps(b, op.Data)
	case brrp.UpdateNode:
		p.parseProps(b, op.Data)
	}
}

func (p *parser) parseProps(b *batch, data string) {
	if data == "{}" || data == "" || p.parseUsualProps(b, data) {
		return
	}
	if err := checkObject(data); err != nil {
		b.faults = append(b.faults, fault{severity: ui.Error, property: "props", message: err.Error()})
		return
	}
	props := gjson.Parse(data)
	props.ForEach(func(key, value gjson.Result) bool {
		name := key.Str
		// An image's source has two names, and clients send null for whichever they do not use.
		if name == "image" && props.Get("src").Type != gjson.String {
			name = "src"
		} else if name == "src" && value.Type == gjson.Null && props.Get("image").Type == gjson.String {
			return true
		}
		if rule, known := p.rules[name]; known {
			p.parseProp(b, rule, key.Str, value)
		} else if value.Type != gjson.Null {
			b.faults = append(b.faults, p.unknownProps.fault(name))
		}
		return true
	})
}

// parseUsualProps is the short way for what most nodes have: a style that has been parsed before, and perhaps a text
// with no escapes. It reports whether the props were just that.
func (p *parser) parseUsualProps(b *batch, data string) bool {
	rest, hasStyle := strings.CutPrefix(data, `{"style":`)
	rest, closed := strings.CutSuffix(rest, "}")
	styleJSON, quoted, hasText := strings.Cut(rest, `,"content":"`)
	text, ended := strings.CutSuffix(quoted, `"`)
	if !hasStyle || !closed || hasText && (!ended || strings.ContainsFunc(text, needsEscape)) {
		return false
	}
	parsed, known := p.styles.parsed[styleJSON]
	if !known || len(parsed.faults) > 0 {
		return false
	}
	b.props = append(b.props, tree.Prop{Key: tree.KeyStyle, Set: true, Value: parsed.sheet})
	if hasText {
		b.props = append(b.props, tree.Prop{Key: tree.KeyContent, Set: true, Text: strings.Clone(text)})
	}
	return true
}

func needsEscape(r rune) bool { return r < ' ' || r == '"' || r == '\\' }

func (p *parser) parseProp(b *batch, rule propRule, name string, value gjson.Result) {
	p.reader = propReader{batch: b, styles: &p.styles, name: name, json: value, prop: tree.Prop{Key: rule.key, Bits: rule.bits}}
	if value.Type != gjson.Null {
		rule.read(&p.reader)
	}
	if name == "focusable" {
		b.props = append(b.props, tree.Prop{Key: tree.KeyFlag, Bits: uint64(tree.Unfocusable), Set: value.Type == gjson.False})
	}
	b.props = append(b.props, p.reader.prop)
}

func checkObject(data string) error {
	// The fast check recurses, so it only gets what is too short to nest deeply.
	if len(data) > 4096 || !gjson.Valid(data) {
		var syntax *json.SyntaxError
		if err := json.Unmarshal([]byte(data), new(json.RawMessage)); errors.As(err, &syntax) {
			return fmt.Errorf("not JSON, at byte %d: %w", syntax.Offset, err)
		}
	}
	if !strings.HasPrefix(strings.TrimSpace(data), "{") {
		return fmt.Errorf("%.60s is not a JSON object", data)
	}
	return nil
}
