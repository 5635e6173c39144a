package reactbridge

import (
	"math"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/ui"
)

// propReader fills a prop in from a value that is not null, or says what it expected instead.
type propReader func(scene.Prop, gjson.Result) (prop scene.Prop, expected string)

type propRule struct {
	key  scene.Key
	bits uint64
	read propReader
}

func propRules() map[string]propRule {
	rules := map[string]propRule{
		"style":       {key: scene.KeyStyle},
		"value":       {key: scene.KeyValue, read: readValue},
		"live":        {key: scene.KeyLive, read: readLive},
		"nav":         {key: scene.KeyNav, read: readNav},
		"anchor":      {key: scene.KeyAnchor, read: readAnchor},
		"orientation": {key: scene.KeyFlag, bits: uint64(scene.Vertical), read: readOrientation},
		"placement":   {key: scene.KeyPlacement, read: readPlacement},
		"align":       {key: scene.KeyAlign, read: readAlign},
	}
	add := func(read propReader, keys map[string]scene.Key) {
		for name, key := range keys {
			rules[name] = propRule{key: key, read: read}
		}
	}
	add(readText, map[string]scene.Key{
		"content": scene.KeyContent, "src": scene.KeySource, "image": scene.KeySource, "testID": scene.KeyTestID,
		"navID": scene.KeyNavID, "debugName": scene.KeyComponent, "painter": scene.KeyPainter, "dragKind": scene.KeyDragKind,
		"defaultValue": scene.KeyDefaultValue, "placeholder": scene.KeyPlaceholder,
	})
	add(readNames, map[string]scene.Key{"dropKinds": scene.KeyDropKinds, "hotkeys": scene.KeyHotkeys, "components": scene.KeyBundles})
	add(readNumber, map[string]scene.Key{
		"scrollStep": scene.KeyScrollStep, "revision": scene.KeyRevision, "min": scene.KeyMin, "max": scene.KeyMax,
		"step": scene.KeyStep, "maxLength": scene.KeyMaxLength, "offset": scene.KeyOffset, "delay": scene.KeyDelay,
	})
	for name, flag := range map[string]scene.Flag{
		"hidden": scene.Hidden, "disabled": scene.Disabled, "checked": scene.Checked, "part": scene.Part,
		"focusable": scene.Focusable, "autoFocus": scene.AutoFocus, "focusScope": scene.FocusScope,
		"capturesKeys": scene.CapturesKeys, "capturesPointer": scene.CapturesPointer, "multiline": scene.Multiline,
		"password": scene.Password, "readOnly": scene.ReadOnly, "matchWidth": scene.MatchWidth,
	} {
		rules[name] = propRule{key: scene.KeyFlag, bits: uint64(flag), read: readTruth}
	}
	for kind := range scene.EventKinds {
		rules["on"+eventName(kind)] = propRule{key: scene.KeyHandler, bits: uint64(kind.Set()), read: readTruth}
	}
	return rules
}

// readTruth follows JavaScript, since JSX is written as disabled={items.length && busy}.
func readTruth(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	p.Set = v.Type == gjson.True || v.Type == gjson.JSON || v.Num != 0 || v.Str != ""
	return p, ""
}

func readText(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	if v.Type != gjson.String && v.Type != gjson.Number {
		return p, "a string"
	}
	p.Set, p.Text = true, strings.Clone(v.String())
	return p, ""
}

func readNumber(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	if v.Type != gjson.Number || math.Abs(v.Num) > 1<<53 {
		return p, "a number within ±2^53"
	}
	p.Set, p.Number = true, v.Num
	return p, ""
}

// readValue serves both a slider and a field.
func readValue(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	if p.Number = math.NaN(); v.Type == gjson.Number {
		p.Number = v.Num
	}
	return readText(p, v)
}

func readNames(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	var names []string
	for _, name := range v.Array() {
		if name.Type != gjson.String {
			return p, "a list of strings"
		}
		names = append(names, strings.Clone(name.Str))
	}
	p.Set, p.Value = true, names
	return p, ""
}

func keywordIndex(v gjson.Result, keywords ...string) int {
	return slices.Index(keywords, strings.ToLower(v.Str))
}

func readOrientation(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	at := keywordIndex(v, "horizontal", "vertical")
	if p.Set = at == 1; at < 0 {
		return p, "horizontal or vertical"
	}
	return p, ""
}

func readPlacement(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	at := keywordIndex(v, "top", "bottom", "left", "right")
	if at < 0 {
		return p, "top, bottom, left or right"
	}
	p.Set, p.Bits = true, uint64(scene.Up)+uint64(at)
	return p, ""
}

func readAlign(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	at := keywordIndex(v, "start", "center", "end")
	if at < 0 {
		return p, "start, center or end"
	}
	p.Set, p.Number = true, float64(at)/2
	return p, ""
}

func readNav(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	if !v.IsObject() {
		return p, "an object"
	}
	nav := new(scene.Nav)
	for i, name := range []string{"up", "down", "left", "right"} {
		to := &nav[scene.Up+scene.Direction(i)]
		to.Name, to.Stay = strings.Clone(v.Get(name).Str), v.Get(name).Type == gjson.False
	}
	p.Set, p.Value = true, nav
	return p, ""
}

func readLive(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	source, format := scene.ParseLiveRef(v.Get("source")), v.Get("format")
	numberStyle := keywordIndex(format.Get("style"), "", "decimal", "percent", "time", "compact")
	round := keywordIndex(format.Get("round"), "", "nearest", "up", "down")
	decimals, pad := format.Get("decimals"), format.Get("pad").Num
	if source.Name == "" || numberStyle < 0 || round < 0 || min(decimals.Num, pad) < 0 || max(decimals.Num, pad) > 20 {
		return p, "a live source with a known format, of 0 to 20 digits"
	}
	live := &scene.LiveText{Source: source, Format: scene.NumberFormat{
		Style: scene.NumberStyle(max(0, numberStyle-1)), Decimals: -1, Pad: int(pad), Sign: format.Get("sign").Bool(),
		Group: strings.Clone(format.Get("group").Str), Point: strings.Clone(format.Get("point").Str),
		Round: []func(float64) float64{nil, nil, math.Ceil, math.Floor}[round],
	}}
	if live.Source.Name = strings.Clone(source.Name); decimals.Type == gjson.Number {
		live.Format.Decimals = int(decimals.Num)
	}
	p.Set, p.Value = true, live
	return p, ""
}

func length(v gjson.Result) float32 {
	return float32(max(-style.MaxNumber, min(v.Num, style.MaxNumber)))
}

func readPair(v gjson.Result, fallback geom.Vec) geom.Vec {
	if !v.IsArray() {
		return fallback
	}
	return geom.Vec{X: length(v.Get("0")), Y: length(v.Get("1"))}
}

func readAnchor(p scene.Prop, v gjson.Result) (scene.Prop, string) {
	entity, edge := v.Get("entity"), keywordIndex(v.Get("edge"), "", "hide", "clamp", "free")
	if edge < 0 || entity.Type != gjson.Number && (v.Get("x").Type != gjson.Number || v.Get("y").Type != gjson.Number) {
		return p, "an entity or a point, with an edge of hide, clamp or free"
	}
	p.Set, p.Value = true, &scene.Anchor{
		Entity: entity.Uint(), HasEntity: entity.Type == gjson.Number,
		Point:  ui.WorldPoint{X: v.Get("x").Num, Y: v.Get("y").Num, Z: v.Get("z").Num},
		Offset: readPair(v.Get("offset"), geom.Vec{}), Origin: readPair(v.Get("origin"), geom.Vec{X: 0.5, Y: 1}),
		Edge: scene.Edge(max(0, edge-1)), Margin: length(v.Get("margin")),
	}
	return p, ""
}
