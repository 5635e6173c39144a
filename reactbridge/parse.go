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

	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// maxCachedStyleBytes bounds the JSON of the styles that are remembered.
const maxCachedStyleBytes = 1 << 20

// batch is a frame whose props and styles have been parsed. Its ops share its two lists.
type batch struct {
	ops    []parsedOp
	props  []scene.Prop
	faults []fault
}

type parsedOp struct {
	*brrp.Op
	typ     *scene.Type
	refusal *fault

	firstProp, endProp, firstFault, endFault int32
	thenDestroyed                            bool
}

// parser is safe for concurrent use.
type parser struct {
	limits ui.Limits
	types  map[string]*scene.Type
	text   *scene.Type
	rules  map[string]propRule

	mu         sync.Mutex
	styles     map[string]parsedStyle
	styleBytes int
}

type parsedStyle struct {
	sheet  *style.Sheet
	faults []fault
}

func newParser(limits ui.Limits) parser {
	types := map[string]*scene.Type{}
	for name, kind := range map[string]scene.Kind{
		"bevy-node": scene.Box, "view": scene.Box, "bevy-button": scene.Button, "bevy-text": scene.Text,
		"bevy-image": scene.Image, "bevy-checkbox": scene.Checkbox, "bevy-slider": scene.DragSlider,
		"bevy-slider-thumb": scene.SliderThumb, "bevy-text-input": scene.KeySink,
		"koromo-span": scene.Span, "koromo-inline-image": scene.InlineImage, "koromo-slider": scene.Slider,
		"koromo-slider-fill": scene.SliderFill, "koromo-text-input": scene.Field,
		"koromo-portal": scene.Portal, "koromo-tooltip": scene.Tooltip,
	} {
		types[name] = &scene.Type{Name: name, Kind: kind}
	}
	return parser{
		limits: limits, types: types, text: &scene.Type{Name: "#text", Kind: scene.BareText},
		rules: propRules(), styles: map[string]parsedStyle{},
	}
}

func (p *parser) parse(frame brrp.Frame) *batch {
	p.mu.Lock()
	defer p.mu.Unlock()
	b := &batch{ops: make([]parsedOp, len(frame.Ops)), props: make([]scene.Prop, 0, len(frame.Ops))}
	for i := range frame.Ops {
		op := &b.ops[i]
		op.Op, op.firstProp, op.firstFault = &frame.Ops[i], int32(len(b.props)), int32(len(b.faults))
		p.parseOp(b, op)
		op.endProp, op.endFault = int32(len(b.props)), int32(len(b.faults))
		if i > 0 && op.Code == brrp.DestroyNode && op.ID == frame.Ops[i-1].ID {
			b.ops[i-1].thenDestroyed = true
		}
	}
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
		b.props = append(b.props, scene.Prop{Key: scene.KeyContent, Set: true, Text: strings.Clone(op.Data)})
	case brrp.CreateNode:
		if op.typ = p.types[op.Type]; op.typ == nil {
			op.refusal = &fault{message: scene.Unknown("node type", op.Type, slices.Sorted(maps.Keys(p.types)))}
			return
		}
		p.parseProps(b, op.Data)
	case brrp.UpdateNode:
		p.parseProps(b, op.Data)
	}
}

func (p *parser) parseProps(b *batch, data string) {
	if data == "{}" || data == "" {
		return
	}
	if err := checkObject(data); err != nil {
		b.faults = append(b.faults, fault{severity: ui.Error, property: "props", message: err.Error()})
		return
	}
	props := gjson.Parse(data)
	props.ForEach(func(key, value gjson.Result) bool {
		rule, known := p.rules[key.Str]
		// Clients send null for whichever of the two names of an image's source they do not use.
		if !known || key.Str == "image" && props.Get("src").Type == gjson.String ||
			key.Str == "src" && value.Type == gjson.Null && props.Get("image").Type == gjson.String {
			return true
		}
		prop := scene.Prop{Key: rule.key, Bits: rule.bits}
		switch {
		case rule.key == scene.KeyStyle:
			parsed := p.style(value)
			prop.Value, b.faults = parsed.sheet, append(b.faults, parsed.faults...)
		case key.Str == "focusable":
			b.props = append(b.props, scene.Prop{Key: scene.KeyFlag, Bits: uint64(scene.Unfocusable), Set: value.Type == gjson.False})
			prop.Set = value.Type == gjson.True
		case value.Type != gjson.Null:
			var expected string
			if prop, expected = rule.read(prop, value); expected != "" {
				b.faults = append(b.faults, fault{property: strings.Clone(key.Str), message: fmt.Sprintf("%.60s is not %s", value.Raw, expected)})
			}
		}
		b.props = append(b.props, prop)
		return true
	})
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

func (p *parser) style(value gjson.Result) parsedStyle {
	parsed, cached := p.styles[value.Raw]
	if cached || value.Type == gjson.Null {
		return parsed
	}
	var errs []error
	parsed.sheet, errs = style.Parser{MaxGridTracks: p.limits.GridTracks}.Parse([]byte(value.Raw))
	for _, err := range errs {
		parsed.faults = append(parsed.faults, styleFault(err))
	}
	if p.styleBytes += len(value.Raw); p.styleBytes > maxCachedStyleBytes {
		clear(p.styles)
		p.styleBytes = len(value.Raw)
	}
	p.styles[strings.Clone(value.Raw)] = parsed
	return parsed
}

func styleFault(err error) fault {
	f := fault{property: "style", message: err.Error()}
	if keyed := (*style.Error)(nil); errors.As(err, &keyed) && keyed.Key != "" {
		f.property, f.message = "style."+keyed.Key, keyed.Value+": "+keyed.Err.Error()
	}
	return f
}
