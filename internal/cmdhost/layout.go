package cmdhost

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/ui"
)

// keywordsOf lists the values of a style that takes keywords.
func keywordsOf(name string) string {
	switch name {
	case "display":
		return "flex none"
	case "position":
		return "relative absolute"
	case "overflow":
		return "visible hidden scroll"
	case "boxSizing":
		return "border-box content-box"
	case "flexDirection":
		return "column row row-reverse column-reverse"
	case "flexWrap":
		return "nowrap wrap wrap-reverse"
	case "justifyContent", "alignContent":
		return "flex-start flex-end center stretch space-between space-around space-evenly"
	case "alignItems", "alignSelf":
		return "flex-start flex-end center stretch baseline"
	}
	return ""
}

// keyword returns the usual spelling of any of the format's keywords, or "".
func keyword(text string) string {
	switch text {
	case "static":
		return "relative"
	case "fixed":
		return "absolute"
	case "no-wrap", "noWrap":
		return "nowrap"
	case "start", "end":
		return "flex-" + text
	}
	var dashed strings.Builder
	for _, r := range text {
		if r >= 'A' && r <= 'Z' && dashed.Len() > 0 {
			dashed.WriteByte('-')
			r += 'a' - 'A'
		}
		dashed.WriteRune(r)
	}
	for _, name := range []string{"display", "position", "overflow", "boxSizing", "flexDirection", "flexWrap", "alignContent", "alignItems"} {
		if takes(name, dashed.String()) {
			return dashed.String()
		}
	}
	return ""
}

func takes(name, word string) bool {
	for known := range strings.FieldsSeq(keywordsOf(name)) {
		if known == word {
			return true
		}
	}
	return false
}

func isNumber(text string) bool {
	number, err := strconv.ParseFloat(text, 64)
	return err == nil && math.Abs(number) < math.Inf(1) && !strings.ContainsAny(text, "xX_")
}

func isLength(text string) bool {
	return isNumber(strings.TrimSuffix(text, "px")) || isNumber(strings.TrimSuffix(text, "%"))
}

// longhands returns the styles that a name sets.
func longhands(name string) []string {
	switch name {
	case "gap":
		return []string{"rowGap", "columnGap"}
	case "borderWidth":
		return []string{"borderTopWidth", "borderRightWidth", "borderBottomWidth", "borderLeftWidth"}
	}
	for _, box := range []string{"margin", "padding"} {
		switch side, isBox := strings.CutPrefix(name, box); {
		case !isBox:
		case side == "":
			return []string{box + "Top", box + "Right", box + "Bottom", box + "Left"}
		case side == "Horizontal":
			return []string{box + "Right", box + "Left"}
		case side == "Vertical":
			return []string{box + "Top", box + "Bottom"}
		case side == "Start":
			return []string{box + "Left"}
		case side == "End":
			return []string{box + "Right"}
		}
	}
	return []string{name}
}

// setStyle follows the format: a value that cannot be read restores the default, and so does one of the wrong sort,
// except that a length ignores it.
func (v *view) setStyle(name, given string) {
	text := strings.TrimSpace(given)
	var valid, ignored bool
	switch {
	case keywordsOf(name) != "":
		text = keyword(text)
		valid = takes(name, text)
	case name == "flex" || name == "flexGrow" || name == "flexShrink" || name == "aspectRatio":
		valid = isNumber(text)
	default:
		takesAuto := !strings.HasPrefix(name, "padding") && !strings.HasPrefix(name, "border") && !strings.HasSuffix(name, "ap")
		valid = isLength(text) || takesAuto && text == "auto"
		ignored = !valid && (text == "auto" || keyword(text) != "")
	}
	if !valid {
		if text = ""; strings.TrimSpace(given) != "" {
			v.report(ui.Warning, "style."+name, fmt.Sprintf("%.60q is not a value of this style", given))
		}
	}
	switch {
	case ignored:
	case name == "flex" && valid:
		v.store("flexGrow", text, "flexShrink", "1", "flexBasis", "0")
	case name == "flex":
		v.store("flexGrow", "", "flexShrink", "", "flexBasis", "")
	case text == "scroll":
		v.store(name, "hidden") // only a ScrollView scrolls
	default:
		for _, key := range longhands(name) {
			v.store(key, text)
		}
	}
}

// store takes pairs of a longhand and its value.
func (v *view) store(pairs ...string) {
	for pair := range slices.Chunk(pairs, 2) {
		at := 0
		for at < len(v.layout) && v.layout[at] != pair[0] {
			at += 2
		}
		if at == len(v.layout) {
			v.layout = append(v.layout, strings.Clone(pair[0]), "")
		}
		v.layout[at+1] = pair[1]
	}
	v.mark()
}

// fillParent is what a StackView does to a child.
func (v *view) fillParent() {
	v.store("position", "absolute", "left", "0", "top", "0", "width", "100%", "height", "100%")
}

func (v *view) appendLayout(own []string, wanted func(key string) bool) []string {
	for pair := range slices.Chunk(v.layout, 2) {
		if wanted(pair[0]) {
			own = append(own, pair...)
		}
	}
	return own
}

// arranges reports whether a style is about a node's children.
func arranges(key string) bool {
	switch key {
	case "flexDirection", "flexWrap", "justifyContent", "alignContent", "alignItems", "rowGap", "columnGap":
		return true
	}
	return false
}

// takesStyle keeps a script from rearranging a control's parts.
func (v *view) takesStyle(key string) bool { return v.kind.children == inNode || !arranges(key) }

// asRoot makes a node fill the viewport unless it has a size, and clip.
func (*view) asRoot(own []string) []string {
	return slices.Concat([]string{"width", "100%", "height", "100%"}, own, []string{"overflow", "hidden"})
}
