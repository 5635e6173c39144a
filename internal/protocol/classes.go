package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// class is a row of the table of the sorts of node.
type class struct {
	// Name is its widgets.Class, and follows "Host" in the name of its TypeScript component.
	Name string
	// Types lists its names on the wire. koromo's own client uses the first.
	Types []string
	// Kind is its tree.Kind. The default is Box.
	Kind string
	// Role follows "Role" in the name of its ui.Role, if it is a control.
	Role string
	// New names its constructor in package widgets, if it has a behaviour.
	New string
	// Props lists its own props and handlers. A TypeScript type may follow a colon.
	Props []string
	Doc   string
}

// member is one of a class's props or handlers.
type member struct{ Name, Type string }

// Members finds the class's props in the other tables.
func (c class) Members() ([]member, error) {
	known := map[string]string{}
	for _, p := range props() {
		known[p.Name] = p.TypeScript()
	}
	for _, e := range events() {
		known["on"+e.Name] = "Handler<" + e.Type + ">"
	}
	var members []member
	for _, listed := range c.Props {
		name, own, _ := strings.Cut(listed, ": ")
		usual, found := known[name]
		if !found {
			return nil, fmt.Errorf("the class %s lists %q, which is no prop or handler", c.Name, name)
		}
		members = append(members, member{name, cmp.Or(own, usual)})
	}
	return members, nil
}

func classes() []class {
	slider := []string{"value: number", "min", "max", "step", "orientation", "revision", "onChange: Handler<ChangeEvent<number>>"}
	image := []string{"src", "onLoad", "onError"}
	portal := []string{"placement", "align", "offset", "matchWidth", "minOwnerWidth"}
	return []class{
		{
			Name: "Box", Types: []string{"bevy-node", "view"},
			Props: []string{"scrollsToFit", "keepsSize", "listShape", "listSlot", "onListRange", "radial", "aimsByRightStick"},
			Doc: "A box. With `scrollsToFit` it scrolls, but only while its children reach past its bottom. With `keepsSize` it does not grow " +
				"past a size that it has. `listShape` makes it the content of a virtual list, and `listSlot` a cell in that. " +
				"In a `radial` box, the pointer and the left stick (with `aimsByRightStick` the right one) go to the child control that lies their way from its centre.",
		},
		{
			Name: "Button", Types: []string{"bevy-button"}, Role: "Button", Props: []string{"choice"},
			Doc: "A box that takes the focus and stops the pointer. Enter, Space and a pad's confirm button click it. `choice` is the value in its `ui.Event`s.",
		},
		{
			Name: "Text", Types: []string{"bevy-text"}, Kind: "Text", Props: []string{"content", "live", "selectable"},
			Doc: "A paragraph of its content, then its bare texts, spans and inline images. Other children are boxes, " +
				"which for koromo's own client sit in the line unless they are absolute.",
		},
		{
			Name: "Span", Types: []string{"koromo-span"}, Kind: "Span", Props: []string{"content", "live"},
			Doc: "Inline text. Spans nest, and take styles and pointer handlers.",
		},
		{Name: "BareText", Kind: "BareText", Doc: "A text with no element of its own."},
		{Name: "Image", Types: []string{"bevy-image"}, Kind: "Image", Props: image, Doc: "A picture. `image` is another name for `src`."},
		{Name: "InlineImage", Types: []string{"koromo-inline-image"}, Kind: "InlineImage", Props: image, Doc: "A picture in a line of text."},
		{
			Name: "Vector", Types: []string{"koromo-svg"}, Kind: "Vector", Props: []string{"attributes"},
			Doc: "An outermost `<svg>`. `attributes` holds SVG's as strings, apart from those that are style keys.",
		},
		{
			Name: "Shape", Types: []string{"koromo-shape"}, Kind: "Shape", Props: []string{"tag", "attributes"},
			Doc: "An element inside an `<svg>`, such as the `tag` `path`.",
		},
		{
			Name: "Checkbox", Types: []string{"bevy-checkbox"}, Role: "Checkbox", New: "newCheckbox",
			Props: []string{"checked", "revision", "onChange: Handler<ChangeEvent<boolean>>"},
			Doc:   "A button that flips `checked` and sends `change`.",
		},
		{
			Name: "DragSlider", Types: []string{"bevy-slider"}, Role: "Slider", New: "newDragSlider", Props: slider,
			Doc: "A slider that moves by dragging, unrounded.",
		},
		{
			Name: "Slider", Types: []string{"koromo-slider"}, Role: "Slider", New: "newSlider", Props: slider,
			Doc: "A slider that also jumps to a press, and rounds to `step` unless that is 0. Upright, it grows upwards, and in `rtl` leftwards.",
		},
		{Name: "SliderThumb", Types: []string{"bevy-slider-thumb"}, New: "newSliderThumb", Doc: "The host sets its `left` (upright: `top`) as a percentage."},
		{Name: "SliderFill", Types: []string{"koromo-slider-fill"}, New: "newSliderFill", Doc: "The host sets its `width` (upright: `height`) as a percentage."},
		{
			Name: "Stepper", Types: []string{"koromo-stepper"}, Role: "SpinButton", New: "newStepper",
			Props: []string{"choice", "steps", "onStep"},
			Doc:   "A control that sends `step` for left, right, Home, End and a click on its first or last child. `steps` has the choice that each step leads to, if any.",
		},
		{Name: "KeySink", Types: []string{"bevy-text-input"}, Role: "TextBox", New: "newKeySink", Doc: "A focusable box that gets every key."},
		{
			Name: "Field", Types: []string{"koromo-text-input"}, Role: "TextBox", New: "newField",
			Props: []string{
				"value: string", "defaultValue", "placeholder", "inputMode", "multiline", "password", "maxLength", "readOnly", "editing", "revision",
				"onChange: Handler<ChangeEvent<string>>", "onSubmit", "onSelect", "onKeyboardRequest",
			},
			Doc: "A field that the host edits and draws. With `editing` it shows its caret while the focus is elsewhere, as on a keyboard in a portal inside it.",
		},
		{
			Name: "Portal", Types: []string{"koromo-portal"}, Kind: "Portal", Props: slices.Concat(portal, []string{"at", "onDismiss"}),
			Doc: "A box on the top layer, outside all clipping. It fills the viewport, or with a `placement` (`top`, `bottom`, `left` or `right`) " +
				"sits beside its parent and stays on screen. `align` is `start`, `center` or `end`. It is as wide as its parent with `matchWidth`, and no narrower with `minOwnerWidth`. " +
				"With `at` it sits beside that point of the viewport instead.",
		},
		{
			Name: "Tooltip", Types: []string{"koromo-tooltip"}, Kind: "Portal", New: "newTooltip", Props: slices.Concat(portal, []string{"delay"}),
			Doc: "A portal that shows `delay` ms after its parent is hovered or holds a focus ring, or on a long press, and takes no input unless its `pointerEvents` is `auto`.",
		},
	}
}
