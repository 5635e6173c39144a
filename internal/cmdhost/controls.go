package cmdhost

import (
	"cmp"
	"strconv"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

func (v *view) tint() []string { return []string{"color", v.text("color")} }

func drawButton(v *view) piece {
	look, face := tinted+`,`+pressable+`,"fontWeight":700`, ""
	variant := v.choice("variant", "text", "filled", "tonal", "outlined")
	switch variant {
	case "filled":
		look, face = look+`,"backgroundColor":"currentColor"`, "#241703"
	case "outlined":
		look += `,"boxShadow":"inset 0 0 0 1px currentColor"`
	case "tonal":
		v.box(&v.part, covers+`,"backgroundColor":"currentColor","opacity":0.18`, "borderRadius", cmp.Or(v.amount("borderRadius", ""), "8"))
	}
	direction := "row"
	if v.choice("iconPosition", "leading", "trailing") == "trailing" {
		direction = "row-reverse"
	}
	content := v.box(&v.part, centred+`,"minWidth":80,"height":44,"padding":"0 16px","gap":6`, "flexDirection", direction, "color", face)
	if name := v.text("icon"); name != "" {
		v.icon(content, name, v.numberOr("fontSize", 14)*1.3, 600)
	}
	v.label(content, v.text("title"), oneLine)
	return piece{look: look, own: v.font()}
}

func drawSwitch(v *view) piece {
	track := v.add(&v.part, piece{flags: tree.Part, look: `"width":51,"height":31,"flexShrink":0,"padding":3,"borderRadius":16,` +
		`"backgroundColor":` + edge + `,"transition":"backgroundColor 120ms","checked":{"backgroundColor":"currentColor"}`})
	v.add(track, piece{
		flags: tree.Part, own: []string{"backgroundColor", v.text("thumbColor")},
		look: `"width":25,"borderRadius":13,"backgroundColor":` + ink + `,"translate":0,"transition":"translate 120ms ease-out","checked":{"translate":20}`,
	})
	return piece{
		look: tinted + `,"cursor":"pointer","borderRadius":16`, own: v.tint(), flags: flagIf(v.value.number != 0, tree.Checked),
		hears: tree.EventChange.Set(), act: func(e *tree.Event) {
			on, _ := e.Value.(bool)
			v.change(value{number: oneIf(on)}, "change", fields{"value": on})
		},
	}
}

const fill = `"position":"absolute","left":0,"top":0,"bottom":0,"borderRadius":2,"backgroundColor":"currentColor"`

// setRange gives the control its ends. That makes it take its value again, so the value must be the present one.
func (v *view) setRange(least, most float64) {
	v.control.set(
		tree.Prop{Key: tree.KeyMin, Set: true, Number: least}, tree.Prop{Key: tree.KeyMax, Set: true, Number: most},
		tree.Prop{Key: tree.KeyStep, Set: true}, tree.Prop{Key: tree.KeyValue, Set: true, Number: v.value.number},
	)
}

func drawSlider(v *view) piece {
	v.control = v.add(&v.part, piece{
		kind: widgets.Slider, flags: tree.CapturesPointer,
		look:  spreads + `,"width":180,"height":32,"margin":"0 10px","alignItems":"center","cursor":"pointer"`,
		hears: tree.EventChange.Set(), act: func(e *tree.Event) {
			number, _ := e.Value.(float64)
			v.change(value{number: number}, "change", fields{"value": number})
		},
	})
	track := v.box(v.control, `"flexGrow":1,"height":4,"borderRadius":2,"backgroundColor":`+edge, "backgroundColor", v.text("maximumTrackColor"))
	v.add(track, piece{kind: widgets.SliderFill, look: fill, own: []string{"backgroundColor", v.text("minimumTrackColor")}})
	v.add(v.control, piece{
		kind: widgets.SliderThumb, flags: tree.Part, own: []string{"backgroundColor", v.text("thumbColor")},
		look: `"position":"absolute","top":6,"translate":"-50% 0","width":20,"height":20,"borderRadius":10,"backgroundColor":` + ink +
			`,"boxShadow":"0 1px 4px #00000099","focusVisible":{"outline":"2px solid #8fd3ff","outlineOffset":2}`,
	})
	v.setRange(v.numberOr("minimumValue", 0), v.numberOr("maximumValue", 1))
	return piece{look: tinted, own: v.tint()}
}

// drawProgressBar uses a slider that takes no input, since that moves its fill with no new style.
func drawProgressBar(v *view) piece {
	v.control = v.add(&v.part, piece{
		kind: widgets.Slider, flags: tree.Disabled,
		look: spreads + `,"width":200,"minHeight":4,"alignSelf":"stretch","borderRadius":2,"pointerEvents":"none","backgroundColor":` + edge,
	})
	v.add(v.control, piece{kind: widgets.SliderFill, look: fill + `,"pointerEvents":"none"`})
	return piece{look: tinted, own: v.tint()}
}

func (v *view) spinner(parent *part) {
	v.box(parent, `"width":20,"height":20,"flexShrink":0,"borderRadius":10,"borderWidth":2.5,"borderColor":"currentColor",`+
		`"borderTopColor":"transparent","animation":{"keyframes":{"to":{"rotate":360}},"duration":900,"iterations":"infinite"}`)
}

func drawActivityIndicator(v *view) piece {
	if room := v.box(&v.part, `"width":20,"height":20`); v.flag("animating") {
		v.spinner(room)
	}
	return piece{look: tinted + `,` + centred, own: v.tint()}
}

func drawStepper(v *view) piece {
	least, most, step := v.numberOr("minimumValue", 0), v.numberOr("maximumValue", 100), v.numberOr("stepValue", 1)
	clamp := func(number float64) float64 { return max(least, min(number, most)) }
	v.stepButtons(v.box(&v.part, `"borderRadius":8,"backgroundColor":`+raised), func(direction int) {
		// Three steps of 0.1 should read 0.3.
		next, _ := strconv.ParseFloat(strconv.FormatFloat(clamp(v.value.number)+float64(direction)*step, 'g', 14, 64), 64)
		if next = clamp(next); next != v.value.number {
			v.change(value{number: next}, "change", fields{"value": next})
		}
	}, "", v.value.number <= least, v.value.number >= most)
	return piece{look: tinted}
}

// stepButtons adds a minus, a caption and a plus. One that is at its end dims, but keeps any focus that it has.
func (v *view) stepButtons(parent *part, step func(direction int), caption string, atLeast, atMost bool) {
	const look = pressable + `,"width":47,"height":32,"checked":{"opacity":0.35}`
	v.icon(v.button(parent, look, flagIf(atLeast, tree.Checked), func() { step(-1) }), "remove", 18, 600)
	v.label(parent, caption, `"alignSelf":"center","color":`+ink)
	v.icon(v.button(parent, look, flagIf(atMost, tree.Checked), func() { step(1) }), "add", 18, 600)
}

const typed = `"fontSize":14,"color":` + ink + `,"caretColor":` + accent + `,"placeholderColor":` + muted

// field describes a text field whose edits send an event.
func (v *view) field(look, event string) piece {
	return piece{
		kind: widgets.Field, look: look, hears: tree.EventChange.Set() | tree.EventSubmit.Set(),
		act: func(e *tree.Event) {
			text, _ := e.Value.(string)
			if e.Kind == tree.EventSubmit {
				v.emit("submit", fields{"value": text})
			} else {
				v.change(value{text: text}, event, fields{"value": text})
			}
		},
	}
}

func (v *view) setPlaceholder() {
	v.control.set(tree.Prop{Key: tree.KeyPlaceholder, Set: true, Text: v.text("placeholder")})
}

func drawTextInput(v *view) piece {
	self := v.field(plain+`,`+typed+`,`+sunken+`,"padding":"9px 12px","focused":{"boxShadow":"inset 0 0 0 1px #f5b041"}`, "change")
	self.own = append(v.font(), "placeholderColor", v.text("placeholderColor"))
	self.flags = flagIf(v.wire.Kind() == cmdbuf.TextEditor, tree.Multiline) |
		flagIf(v.flag("secureTextEntry"), tree.Password) | flagIf(!v.flag("editable"), tree.ReadOnly)
	v.control = &v.part
	v.setPlaceholder()
	v.control.set(tree.Prop{Key: tree.KeyInputMode, Set: true, Text: string(inputModeOf(v.text("keyboardType")))})
	return self
}

func inputModeOf(keyboardType string) ui.InputMode {
	return map[string]ui.InputMode{
		"numeric": ui.InputModeNumeric, "decimal": ui.InputModeDecimal, "email": ui.InputModeEmail, "phone": ui.InputModeTel, "url": ui.InputModeURL,
	}[keyboardType]
}

func drawSearchBar(v *view) piece {
	v.control = v.add(&v.part, v.field(spreads+`,`+typed+`,`+sunken+`,"borderRadius":18,"alignSelf":"stretch",`+
		`"padding":"9px 12px 9px 36px","focused":{"boxShadow":"inset 0 0 0 1px #f5b041"}`, "input"))
	v.setPlaceholder()
	v.icon(v.box(&v.part, `"position":"absolute","left":12,"pointerEvents":"none","color":`+muted), "search", 16, 600)
	return piece{look: tinted}
}
