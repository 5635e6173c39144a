package reactbridge

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/numeral"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// propRule says how to read one prop. props_gen.go lists them all.
type propRule struct {
	key  tree.Key
	bits uint64
	read func(*propReader)
}

// propReader turns one prop's JSON, which is not null, into a tree.Prop. The table of props names its methods.
type propReader struct {
	batch  *batch
	styles *styleCache
	name   string
	json   gjson.Result
	prop   tree.Prop
}

func (r *propReader) report(message string) {
	r.batch.faults = append(r.batch.faults, fault{property: strings.Clone(r.name), message: message})
}

// expected reports a value that is ignored.
func (r *propReader) expected(what string) {
	r.report(fmt.Sprintf("%.60s is not %s", r.json.Raw, what))
}

// notice reports a value, or a part of one, that is of the wrong type and is put up with all the same.
func (r *propReader) notice(value gjson.Result, what string) {
	message := fmt.Sprintf("%.60s is not %s", value.Raw, what)
	r.batch.faults = append(r.batch.faults, fault{notice: true, property: strings.Clone(r.name), message: message})
}

// check gives a notice for each field of an object that is present and is not of a type.
func (r *propReader) check(object gjson.Result, typ gjson.Type, what string, fields ...string) {
	for _, name := range fields {
		if value := object.Get(name); value.Type != gjson.Null && value.Type != typ {
			r.notice(value, what+", as "+name+" must be")
		}
	}
}

func (r *propReader) setValue(value any) {
	r.prop.Set = true
	r.prop.Value = value
}

func (r *propReader) style() {
	parsed := r.styles.parse(r.json.Raw)
	r.setValue(parsed.sheet)
	r.batch.faults = append(r.batch.faults, parsed.faults...)
}

// truth follows JavaScript, since JSX is written as disabled={items.length && busy}.
func (r *propReader) truth() { r.truthOf("true or false") }

func (r *propReader) handler() { r.truthOf("a function") }

func (r *propReader) truthOf(what string) {
	surprising := r.json.Type == gjson.JSON || r.json.Str != ""
	if surprising {
		r.notice(r.json, what)
	}
	r.prop.Set = r.json.Type == gjson.True || r.json.Num != 0 || surprising
}

// focusable has three values. The parser also sets the flag for false.
func (r *propReader) focusable() {
	if !r.json.IsBool() {
		r.notice(r.json, "true or false")
	}
	r.prop.Set = r.json.Type == gjson.True
}

func (r *propReader) text() {
	if r.json.Type != gjson.String && r.json.Type != gjson.Number {
		r.expected("a string")
		return
	}
	r.prop.Set = true
	r.prop.Text = strings.Clone(r.json.String())
}

// word is text for a prop that the first release did not know, and so let be anything.
func (r *propReader) word() {
	if r.json.Type != gjson.String {
		r.notice(r.json, "a string")
		return
	}
	r.text()
}

func (r *propReader) attributes() {
	if !r.json.IsObject() {
		r.notice(r.json, "an object")
		return
	}
	attributes := map[string]string{}
	for name, value := range r.json.ForEach {
		attributes[strings.Clone(name.Str)] = strings.Clone(value.String())
	}
	r.setValue(attributes)
}

func (r *propReader) choice() { r.setValue(choiceOf(r.json)) }

func choiceOf(value gjson.Result) any {
	if value.Type == gjson.Number {
		return value.Num
	}
	return strings.Clone(value.String())
}

func (r *propReader) steps() {
	if !r.json.IsObject() {
		r.notice(r.json, "an object")
		return
	}
	choices := map[string]any{}
	for step, choice := range r.json.ForEach {
		choices[strings.Clone(step.Str)] = choiceOf(choice)
	}
	r.setValue(choices)
}

func (r *propReader) sound() {
	all := []ui.EventKind{ui.Hovered, ui.Focused, ui.Activated, ui.Changed, ui.Denied, ui.Opened, ui.Closed}
	sounds := map[ui.EventKind]string{}
	set := func(name gjson.Result, kinds ...ui.EventKind) {
		if name.Type != gjson.String && name.Type != gjson.False {
			r.notice(name, "a name or false")
			return
		}
		for _, kind := range kinds {
			sounds[kind] = strings.Clone(name.Str)
		}
	}
	switch {
	case r.json.IsObject():
		for key, name := range r.json.ForEach {
			if at := slices.Index(all, ui.EventKind(key.Str)); at >= 0 {
				set(name, all[at])
			} else {
				r.notice(key, "a kind of event")
			}
		}
	case r.json.Type == gjson.False || r.json.Str == "none":
		set(gjson.Result{Type: gjson.False}, all...)
	default:
		set(r.json, ui.Activated, ui.Changed, ui.Opened)
	}
	r.setValue(sounds)
}

// object keeps the JSON as it is.
func (r *propReader) object() {
	if r.json.Type != gjson.JSON {
		r.notice(r.json, "an object")
		return
	}
	r.prop.Set = true
	r.prop.Text = strings.Clone(r.json.Raw)
}

func (r *propReader) number() {
	if r.json.Type != gjson.Number || math.Abs(r.json.Num) > 1<<53 {
		r.expected("a number within ±2^53")
		return
	}
	r.prop.Set = true
	r.prop.Number = r.json.Num
}

func (r *propReader) player() {
	player := r.json.Num
	if r.json.Type != gjson.Number || player != math.Trunc(player) || player < 0 || player > ui.MaxPlayers {
		r.notice(r.json, fmt.Sprint("a whole number from 0 to ", ui.MaxPlayers))
		return
	}
	r.number()
}

// numberOrText serves both a slider and a field.
func (r *propReader) numberOrText() {
	r.prop.Number = math.NaN()
	if r.json.Type == gjson.Number {
		r.prop.Number = r.json.Num
	}
	r.text()
}

func (r *propReader) names() {
	var names []string
	for _, name := range r.json.Array() {
		if name.Type != gjson.String {
			r.expected("a list of strings")
			return
		}
		names = append(names, strings.Clone(name.Str))
	}
	r.setValue(names)
}

func (r *propReader) hotkeys() {
	r.names()
	for _, hotkey := range tree.ValueOf[[]string](&r.prop) {
		button, isPad := strings.CutPrefix(strings.ToLower(hotkey), "pad:")
		if !isPad {
			if _, err := input.CheckChord(hotkey); err != nil {
				r.report(err.Error())
			}
		} else if !slices.ContainsFunc(input.PadButtons(), func(name string) bool { return strings.EqualFold(name, button) }) {
			r.report(suggest.Unknown("pad button", button, input.PadButtons()))
		}
	}
}

// keyword looks a word up whatever its case. A value that is absent, or is no string, counts as the empty word.
func keyword[T any](value gjson.Result, meanings map[string]T) (meaning T, known bool) {
	meaning, known = meanings[strings.ToLower(value.Str)]
	return meaning, known
}

func (r *propReader) orientation() {
	vertical, known := keyword(r.json, map[string]bool{"horizontal": false, "vertical": true})
	if !known {
		r.expected("horizontal or vertical")
	}
	r.prop.Set = vertical
}

func (r *propReader) placement() {
	side, known := keyword(r.json, map[string]geom.Direction{"top": geom.Up, "bottom": geom.Down, "left": geom.Left, "right": geom.Right})
	if !known {
		r.expected("top, bottom, left or right")
		return
	}
	r.setValue(side)
}

func (r *propReader) point() {
	x, y := r.json.Get("x"), r.json.Get("y")
	if x.Type != gjson.Number || y.Type != gjson.Number {
		r.notice(r.json, "a point, with the numbers x and y")
		return
	}
	r.setValue(&geom.Vec{X: length(x), Y: length(y)})
}

func (r *propReader) inputMode() {
	modes := []ui.InputMode{ui.InputModeText, ui.InputModeNumeric, ui.InputModeDecimal, ui.InputModeTel, ui.InputModeEmail, ui.InputModeURL, ui.InputModeSearch}
	at := slices.Index(modes, ui.InputMode(strings.ToLower(r.json.Str)))
	if at < 0 {
		r.notice(r.json, "text, numeric, decimal, tel, email, url or search")
		return
	}
	r.prop.Set = true
	r.prop.Text = string(modes[at])
}

func (r *propReader) align() {
	r.prop.Number, r.prop.Set = keyword(r.json, map[string]float64{"start": 0, "center": 0.5, "end": 1})
	if !r.prop.Set {
		r.expected("start, center or end")
	}
}

func (r *propReader) nav() {
	if !r.json.IsObject() {
		r.expected("an object")
		return
	}
	nav := tree.Nav{}
	directions := map[string]geom.Direction{"up": geom.Up, "down": geom.Down, "left": geom.Left, "right": geom.Right}
	for name, target := range r.json.ForEach {
		direction, known := directions[name.Str]
		switch {
		case !known:
			r.notice(name, "up, down, left or right")
		case target.Type == gjson.String, target.Type == gjson.False:
			nav[direction] = tree.NavTarget{Name: strings.Clone(target.Str), Stay: target.Type == gjson.False}
		case target.Type != gjson.Null:
			r.notice(target, "a name or false")
		}
	}
	r.setValue(nav)
}

func (r *propReader) live() {
	const maxDigits = 20
	name := r.json.Get("source.name").String()
	format := r.json.Get("format")
	numberStyle, knownStyle := keyword(format.Get("style"), map[string]numeral.Style{
		"": numeral.Decimal, "decimal": numeral.Decimal, "percent": numeral.Percent, "time": numeral.Time, "compact": numeral.Compact,
	})
	round, knownRound := keyword(format.Get("round"), map[string]func(float64) float64{"": nil, "nearest": nil, "up": math.Ceil, "down": math.Floor})
	decimals := format.Get("decimals")
	pad := format.Get("pad").Num
	if name == "" || !knownStyle || !knownRound || min(decimals.Num, pad) < 0 || max(decimals.Num, pad) > maxDigits {
		r.expected("a live source with a known format, of 0 to 20 digits")
		return
	}
	r.check(format, gjson.Number, "a number", "decimals", "pad")
	r.check(format, gjson.String, "a string", "style", "round", "group", "point")
	live := &tree.LiveText{
		Source: tree.LiveRef{Name: strings.Clone(name), Entity: r.json.Get("source.entity").Uint()},
		Format: numeral.Format{
			Style: numberStyle, Decimals: -1, Pad: int(pad), Sign: format.Get("sign").Bool(), Round: round,
			Group: strings.Clone(format.Get("group").Str), Point: strings.Clone(format.Get("point").Str),
		},
	}
	if decimals.Type == gjson.Number {
		live.Format.Decimals = int(decimals.Num)
	}
	live.Format.Zero = r.zeroDigit(format.Get("zero"))
	r.setValue(live)
}

// zeroDigit returns the first of ten digits, which Unicode keeps in a row, or 0 for none.
func (r *propReader) zeroDigit(value gjson.Result) rune {
	zero, size := utf8.DecodeRuneInString(value.Str)
	if size == len(value.Str) && unicode.IsDigit(zero) && unicode.IsDigit(zero+9) {
		return zero
	}
	if value.Type != gjson.Null {
		r.notice(value, "a script's digit 0, as zero must be")
	}
	return 0
}

func length(v gjson.Result) float32 {
	return float32(max(-style.MaxNumber, min(v.Num, style.MaxNumber)))
}

func (r *propReader) pair(field string, fallback geom.Vec) geom.Vec {
	value := r.json.Get(field)
	x, y := value.Get("0"), value.Get("1")
	if value.Type != gjson.Null && (x.Type != gjson.Number || y.Type != gjson.Number) {
		r.notice(value, "a pair of numbers, as "+field+" must be")
	}
	if !value.IsArray() {
		return fallback
	}
	return geom.Vec{X: length(x), Y: length(y)}
}

func (r *propReader) anchor() {
	entity := r.json.Get("entity")
	x, y := r.json.Get("x"), r.json.Get("y")
	edge, known := keyword(r.json.Get("edge"), map[string]tree.Edge{"": tree.EdgeHide, "hide": tree.EdgeHide, "clamp": tree.EdgeClamp, "free": tree.EdgeFree})
	if !known || entity.Type != gjson.Number && (x.Type != gjson.Number || y.Type != gjson.Number) {
		r.expected("an entity or a point, with an edge of hide, clamp or free")
		return
	}
	r.check(r.json, gjson.Number, "a number", "z", "margin")
	r.check(r.json, gjson.String, "a string", "edge")
	r.setValue(&tree.Anchor{
		Entity:    entity.Uint(),
		HasEntity: entity.Type == gjson.Number,
		Point:     ui.WorldPoint{X: x.Num, Y: y.Num, Z: r.json.Get("z").Num},
		Offset:    r.pair("offset", geom.Vec{}),
		Origin:    r.pair("origin", geom.Vec{X: 0.5, Y: 1}),
		Edge:      edge,
		Margin:    length(r.json.Get("margin")),
	})
}
