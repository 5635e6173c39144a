package cmdbuf

import (
	"fmt"
	"slices"
)

//go:generate go test -run TestTypeScript -update

// Kind is what a node is.
type Kind uint8

// The kinds, in the order of their codes.
const (
	View Kind = iota
	Text
	RawText
	Image
	ScrollView
	TextInput
	StackView
	TabBar
	Switch
	Slider
	ActivityIndicator
	ProgressBar
	Button
	Modal
	Alert
	Icon
	SegmentedControl
	Stepper
	SearchBar
	Picker
	DatePicker
	NavigationBar
	TextEditor
	WebView
	MapView
	VideoView
)

func (k Kind) valid() bool { return int(k) < len(kinds) }

func (k Kind) String() string {
	if !k.valid() {
		return fmt.Sprintf("kind %d", uint8(k))
	}
	return kinds[k].name
}

func (k Kind) defaultOf(name string) Value {
	for i := range kinds[k].props {
		if p := &kinds[k].props[i]; p.name == name {
			return p.unset
		}
	}
	return Value{}
}

type kindSpec struct {
	name   string
	alias  string // the writer's and the tag's name for it, if that differs
	props  []prop
	events []event
}

// prop has a type in TypeScript, and a value that stands in while it is unset.
type prop struct {
	name, tsType string
	unset        Value
}

// event has its payload's fields in TypeScript.
type event struct{ name, payload string }

func each(tsType string, names []string) []prop {
	props := make([]prop, len(names))
	for i, name := range names {
		props[i] = prop{name: name, tsType: tsType}
	}
	return props
}

func texts(names ...string) []prop   { return each("string", names) }
func numbers(names ...string) []prop { return each("number", names) }
func lists(names ...string) []prop   { return each("readonly string[]", names) }

func number(name string, unset float64) []prop { return []prop{{name, "number", numberValue(unset)}} }
func toggle(name string, unset bool) []prop    { return []prop{{name, "boolean", boolValue(unset)}} }

// choice makes a prop whose default is its first word.
func choice(name string, words ...string) []prop {
	union := fmt.Sprintf("%q", words[0])
	for _, word := range words[1:] {
		union += fmt.Sprintf(" | %q", word)
	}
	return []prop{{name, union, stringValue(words[0])}}
}

func join(props ...[]prop) []prop { return slices.Concat(props...) }

const (
	point   = "x: number; y: number"
	gesture = `state: "begin" | "move" | "end" | "cancel"`
)

// common is what every kind but RawText has.
var common = kindSpec{
	props: join(
		texts("backgroundColor", "borderColor", "testID"),
		numbers("opacity", "borderWidth", "borderRadius", "borderTopLeftRadius", "borderTopRightRadius",
			"borderBottomRightRadius", "borderBottomLeftRadius", "translateX", "translateY", "scale", "scaleX", "scaleY",
			"rotate", "animate", "animateDelay"),
		choice("animateEasing", "ease-out", "linear", "ease-in", "ease-in-out"),
		choice("cursor", "default", "pointer", "text", "crosshair", "grab", "grabbing", "not-allowed"),
		toggle("accessible", false),
		texts("accessibilityLabel", "accessibilityHint", "accessibilityRole", "accessibilityValue"),
		each("Readonly<Record<string, boolean | string>>", []string{"accessibilityState"}),
	),
	events: []event{
		{"press", point}, {"doublePress", point}, {"longPress", point},
		{"swipeLeft", point}, {"swipeRight", point}, {"swipeUp", point}, {"swipeDown", point},
		{"hover", "hovered: boolean; " + point},
		{"pan", point + "; translationX: number; translationY: number; velocityX: number; velocityY: number; " + gesture},
		{"pinch", "scale: number; velocity: number; " + gesture},
		{"rotate", "rotation: number; velocity: number; " + gesture},
		{"focus", "value?: string"}, {"blur", "value?: string"},
		{"layout", point + "; width: number; height: number"},
		{"safeArea", "top: number; right: number; bottom: number; left: number"},
	},
}

var (
	enabled  = toggle("enabled", true)
	items    = join(lists("items"), number("selectedIndex", 0))
	font     = join(texts("color"), number("fontSize", 14), each(`"normal" | "bold" | number | `+"`${number}`", []string{"fontWeight"}))
	lineFont = join(font, texts("fontFamily"), choice("textAlign", "left", "center", "right", "justify"))

	textChange   = event{"change", "value: string"}
	textSubmit   = event{"submit", "value: string"}
	numberChange = []event{{"change", "value: number"}}
	indexChange  = []event{{"change", "index: number"}}
	indexSelect  = []event{{"select", "index: number"}}
)

// kinds is the one table of kinds. The TypeScript in js/src/commands and js/src/angular is generated from it.
var kinds = [...]kindSpec{
	View: {name: "View"},
	Text: {name: "Text", props: join(lineFont, choice("fontStyle", "normal", "italic"),
		numbers("letterSpacing", "lineHeight", "numberOfLines"), choice("textDecoration", "none", "underline", "lineThrough"))},
	RawText: {name: "RawText"},
	Image: {name: "Image", events: []event{{"load", "width: number; height: number"}}, props: join(texts("source"),
		choice("resizeMode", "contain", "cover", "stretch", "center"), numbers("intrinsicWidth", "intrinsicHeight"))},
	ScrollView: {name: "ScrollView", events: []event{{"scroll", point}, {"refresh", ""}}, props: join(toggle("horizontal", false),
		toggle("scrollEnabled", true), toggle("showsScrollIndicator", true), toggle("bounces", true), toggle("refreshing", false))},
	TextInput: {name: "TextInput", events: []event{textChange, textSubmit}, props: join(lineFont,
		texts("value", "placeholder", "placeholderColor", "returnKeyType", "autoCapitalize"),
		toggle("editable", true), toggle("secureTextEntry", false), toggle("autoCorrect", true),
		choice("keyboardType", "default", "numeric", "decimal", "email", "phone", "url"))},
	StackView: {name: "StackView", events: []event{{"back", ""}}, props: choice("transition", "none", "push", "pop")},
	TabBar:    {name: "TabBar", events: indexSelect, props: join(items, lists("icons"), texts("color", "unselectedColor"))},
	Switch: {name: "Switch", events: []event{{"change", "value: boolean"}},
		props: join(enabled, toggle("on", false), texts("color", "thumbColor"))},
	Slider: {name: "Slider", events: numberChange, props: join(enabled, number("value", 0), number("minimumValue", 0),
		number("maximumValue", 1), texts("color", "minimumTrackColor", "maximumTrackColor", "thumbColor"))},
	ActivityIndicator: {name: "ActivityIndicator", props: join(toggle("animating", true), texts("color"))},
	ProgressBar:       {name: "ProgressBar", props: join(number("progress", 0), texts("color"))},
	Button: {name: "Button", props: join(enabled, font, texts("title", "icon"),
		choice("variant", "text", "filled", "tonal", "outlined"), choice("iconPosition", "leading", "trailing"))},
	Modal: {name: "Modal", events: []event{{"dismiss", ""}},
		props: join(toggle("visible", false), choice("presentation", "fullScreen", "sheet"))},
	Alert: {name: "Alert", events: indexSelect,
		props: join(toggle("visible", false), texts("title", "message"), lists("buttons"), toggle("sheet", false))},
	Icon:             {name: "Icon", props: join(texts("name", "color"), number("iconSize", 24), number("iconWeight", 400))},
	SegmentedControl: {name: "SegmentedControl", events: indexChange, props: join(enabled, items, texts("color"))},
	Stepper: {name: "Stepper", events: numberChange,
		props: join(enabled, number("value", 0), number("minimumValue", 0), number("maximumValue", 100), number("stepValue", 1))},
	SearchBar: {name: "SearchBar", events: []event{{"input", "value: string"}, textSubmit},
		props: join(enabled, texts("value", "placeholder"))},
	Picker: {name: "Picker", alias: "Select", events: indexChange, props: join(enabled, items)},
	DatePicker: {name: "DatePicker", events: numberChange,
		props: join(enabled, numbers("value"), choice("mode", "date", "time", "dateAndTime"))},
	NavigationBar: {name: "NavigationBar", events: []event{{"back", ""}},
		props: join(texts("title", "backTitle"), toggle("showsBack", false))},
	TextEditor: {name: "TextEditor", alias: "Textarea", events: []event{textChange},
		props: join(texts("value", "color"), toggle("editable", true))},
	WebView: {name: "WebView", props: texts("url", "html")},
	MapView: {name: "MapView",
		props: join(number("latitude", 0), number("longitude", 0), number("zoom", 12), toggle("showsUser", false))},
	VideoView: {name: "VideoView", props: join(texts("url"), toggle("playing", false), toggle("muted", false))},
}
