package main

// prop is a row of the table of props.
type prop struct {
	// Name is the one on the wire. A row with none is for front ends that are written in Go.
	Name string
	// Key follows "Key" in the name of its tree.Key. A boolean prop has a Flag in its place.
	Key, Flag string
	// Reader names the method of reactbridge's propReader that reads its JSON. A flag's default is "truth".
	Reader string
	// Holds says which field of a tree.Prop has the value, where the reader does not make that plain.
	Holds string
	// Type is for TypeScript. The default follows from the reader.
	Type string
	Doc  string
	// Common puts it on every element. Otherwise a class of node lists it.
	Common bool
}

// ReaderName returns the row's reader, or its default.
func (p prop) ReaderName() string {
	if p.Reader == "" {
		return "truth"
	}
	return p.Reader
}

// TypeScript returns the row's type, or its default.
func (p prop) TypeScript() string {
	if p.Type != "" {
		return p.Type
	}
	return map[string]string{"truth": "boolean", "text": "string", "number": "number", "names": "readonly string[]"}[p.ReaderName()]
}

// Field returns the field of a tree.Prop that has the row's value.
func (p prop) Field() string {
	if p.Holds != "" {
		return p.Holds
	}
	return map[string]string{"text": "Text", "number": "Number", "names": "Value is a []string"}[p.Reader]
}

func props() []prop { return append(commonProps(), classProps()...) }

func commonProps() []prop {
	rows := []prop{
		{Name: "style", Key: "Style", Reader: "style", Holds: "Value is a *style.Sheet", Type: "StyleProp", Doc: "Style keys, or a list of such objects. Lists may nest."},
		{Name: "testID", Key: "TestID", Reader: "text", Doc: "A name for tests, scripts and `nav`."},
		{
			Name: "components", Key: "Bundles", Reader: "names", Type: "readonly BundleName[]",
			Doc: "Bundles of components that the game registered, to put on the node's entity.",
		},
		{Name: "painter", Key: "Painter", Reader: "text", Type: "PainterName", Doc: "A function of the game's that draws the content box."},
		{
			Name: "painterProps", Key: "PainterProps", Reader: "object", Holds: "Text is JSON", Type: "object",
			Doc: "Plain data for the painter.",
		},
		{
			Name: "anchor", Key: "Anchor", Reader: "anchor", Holds: "Value is an *Anchor", Type: "(AnchorOptions & ({ entity: Entity } | WorldPoint))",
			Doc: "Pins the node to an entity or a point of the world.",
		},
		{Name: "hidden", Flag: "Hidden", Doc: "As `display: none`."},
		{Name: "disabled", Flag: "Disabled", Doc: "The node and all in it take no input, and have the `disabled` style."},
		{Name: "checked", Flag: "Checked", Doc: "Turns on the `checked` style."},
		{Name: "part", Flag: "Part", Doc: "Also takes the states of the nearest widget or focusable ancestor."},
		{
			Name: "focusable", Flag: "Focusable", Reader: "focusable", Type: "boolean",
			Doc: "Makes any node focusable, and clickable by keys. `false` takes a widget out of the focus order.",
		},
		{Name: "autoFocus", Flag: "AutoFocus", Doc: "Takes the focus when it is first shown."},
		{Name: "focusScope", Flag: "FocusScope", Doc: "Traps the focus while it is shown, and then gives it back."},
		{
			Name: "nav", Key: "Nav", Reader: "nav", Holds: "Value is a Nav",
			Type: `{ readonly [D in "up" | "down" | "left" | "right"]?: string | false | undefined }`,
			Doc:  "Where each of `up`, `down`, `left` and `right` leads: a `testID` or `navID`, or `false` to stay.",
		},
		{
			Name: "player", Key: "Player", Reader: "player", Holds: "Number", Type: "number",
			Doc: "Gives the node and all in it to one player, from 1, with a focus and a ring colour of their own. 0 gives it back to everyone.",
		},
		{Name: "navID", Key: "NavID", Reader: "text", Doc: "A name for `nav`."},
		{
			Name: "hotkeys", Key: "Hotkeys", Reader: "hotkeys", Holds: "Value is a []string", Type: "readonly (`pad:${PadButton}` | (string & {}))[]",
			Doc: "Keys (`\"i\"`, `\"KeyI\"`, `\"Control+s\"`) and pad buttons (`\"pad:start\"`) that call `onHotkey` while the node is shown " +
				"and no focus scope shuts it out.",
		},
		{Name: "capturesKeys", Flag: "CapturesKeys", Doc: "While focused, it gets every key and pad button, and none navigates."},
		{Name: "capturesPointer", Flag: "CapturesPointer", Doc: "A touch that starts here never scrolls an ancestor."},
		{Name: "contextMenu", Flag: "ContextMenu", Doc: "A long press, the menu key and a pad's north button send `contextmenu` here too, and a right click moves the focus."},
		{Name: "dragKind", Key: "DragKind", Reader: "text", Doc: "Makes the node draggable. It is drawn under the pointer, in its `pressed` style."},
		{Name: "dropKinds", Key: "DropKinds", Reader: "names", Doc: "The kinds that may be dropped here. A drag over the node turns on its `hover` style."},
		{Name: "role", Key: "Role", Reader: "word", Holds: "Text", Type: "string", Doc: "What the node is to a player, in ARIA's words, for narration and the game's `ui.Event`s."},
		{Name: "label", Key: "Label", Reader: "word", Holds: "Text", Type: "string", Doc: "What narration and the game's `ui.Event`s call it. The default is the text that it shows."},
		{Name: "valueText", Key: "ValueText", Reader: "word", Holds: "Text", Type: "string", Doc: "What narration says for its value."},
		{
			Name: "sound", Key: "Sound", Reader: "sound", Holds: "Value is a map[ui.EventKind]string",
			Type: `string | false | { readonly [K in "hovered" | "focused" | "activated" | "changed" | "denied" | "opened" | "closed"]?: string | false | undefined }`,
			Doc:  "The sound in its `ui.Event`s: a name for being activated, changed or opened, `false` for silence, or an object with either for each kind.",
		},
		{Name: "scrollStep", Key: "ScrollStep", Reader: "number", Doc: "Calls `onScroll` only when the offset crosses a multiple of this."},
	}
	for i := range rows {
		rows[i].Common = true
	}
	return rows
}

func classProps() []prop {
	return []prop{
		{Name: "content", Key: "Content", Reader: "text"},
		{Name: "live", Key: "Live", Reader: "live", Holds: "Value is a *LiveText", Type: "object"},
		{Name: "src", Key: "Source", Reader: "text"},
		{Name: "tag", Key: "Tag", Reader: "word", Holds: "Text", Type: "string"},
		{Name: "attributes", Key: "Attributes", Reader: "attributes", Holds: "Value is a map[string]string", Type: "Readonly<Record<string, string>>"},
		{Name: "debugName", Key: "Component", Reader: "text"},
		{Name: "value", Key: "Value", Reader: "numberOrText", Holds: "Text, and Number unless that is NaN"},
		{Name: "defaultValue", Key: "DefaultValue", Reader: "text"},
		{Name: "revision", Key: "Revision", Reader: "number"},
		{Name: "placeholder", Key: "Placeholder", Reader: "text"},
		{Name: "inputMode", Key: "InputMode", Reader: "inputMode", Holds: "Text is a ui.InputMode", Type: `"text" | "numeric" | "decimal" | "tel" | "email" | "url" | "search"`},
		{Name: "multiline", Flag: "Multiline"},
		{Name: "password", Flag: "Password"},
		{Name: "readOnly", Flag: "ReadOnly"},
		{Name: "editing", Flag: "Editing"},
		{Name: "maxLength", Key: "MaxLength", Reader: "number"},
		{Name: "min", Key: "Min", Reader: "number"},
		{Name: "max", Key: "Max", Reader: "number"},
		{Name: "step", Key: "Step", Reader: "number"},
		{Name: "orientation", Flag: "Vertical", Reader: "orientation", Type: `"horizontal" | "vertical"`},
		{Name: "placement", Key: "Placement", Reader: "placement", Holds: "Value is a geom.Direction", Type: `"top" | "bottom" | "left" | "right"`},
		{Name: "align", Key: "Align", Reader: "align", Holds: "Number is 0 for the start, to 1 for the end", Type: `"start" | "center" | "end"`},
		{Name: "at", Key: "At", Reader: "point", Holds: "Value is a *geom.Vec", Type: "{ readonly x: number; readonly y: number }"},
		{Name: "offset", Key: "Offset", Reader: "number"},
		{Name: "matchWidth", Flag: "MatchWidth"},
		{Name: "minOwnerWidth", Flag: "AtLeastOwnerWidth"},
		{Name: "scrollsToFit", Flag: "ScrollsToFit"},
		{Name: "choice", Key: "Choice", Reader: "choice", Holds: "Value is a string or a float64", Type: "string | number"},
		{
			Name: "steps", Key: "Steps", Reader: "steps", Holds: "Value is a map[string]any",
			Type: `{ readonly [S in "previous" | "next" | "first" | "last"]?: string | number | undefined }`,
		},
		{Name: "radial", Flag: "Radial"},
		{Name: "aimsByRightStick", Flag: "AimsByRightStick"},
		{Name: "delay", Key: "Delay", Reader: "number", Holds: "Number, in milliseconds"},
		{Name: "listShape", Key: "ListShape", Reader: "listShape", Holds: "Value is a *ListShape", Type: "object"},
		{Name: "listSlot", Key: "ListSlot", Reader: "number"},
		{Name: "keepsSize", Flag: "KeepsSize"},
		{Name: "selectable", Flag: "Selectable"},

		{Flag: "Unfocusable", Doc: "focusable is false."},
		{Flag: "Overscrolls", Doc: "A scroller gets what a finger pulls past its end, as wheel events."},
		{Key: "NaturalSize", Holds: "Value is a geom.Vec, which if it has an area stands for an image's own size"},
	}
}
