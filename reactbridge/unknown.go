package reactbridge

import (
	"maps"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/suggest"
)

// unknownType explains a node type that koromo lacks. One of HTML's gets the element to use in its place.
func unknownType(name string, known []string) string {
	for element, tags := range map[string]string{
		"Node": "div section main header footer nav aside article form fieldset figure blockquote details dialog ul " +
			"ol li dl dt dd table thead tbody tfoot tr td th hr canvas",
		"Text": "span p h1 h2 h3 h4 h5 h6 a b i u s em strong small mark sub sup code kbd pre label legend caption " +
			"figcaption summary br",
		"Image":       "img picture",
		"Button":      "button",
		"TextInput":   "input textarea",
		"Select":      "select option",
		"ProgressBar": "progress meter",
	} {
		if slices.Contains(strings.Fields(tags), name) {
			return "koromo has no HTML: write <" + element + "> in place of <" + name + ">"
		}
	}
	return suggest.Unknown("node type", name, known)
}

// unknownProps remembers the fault of each prop that no node has, since a list may repeat one on every row.
type unknownProps map[string]fault

func (u *unknownProps) fault(name string) fault {
	const mostNames, longestName = 256, 80
	name = name[:min(len(name), longestName)]
	f, met := (*u)[name]
	if met {
		return f
	}
	if *u == nil || len(*u) >= mostNames {
		*u = unknownProps{}
	}
	f = fault{notice: true, inDevelopment: true, property: strings.Clone(name), message: unknownProp(name)}
	(*u)[f.property] = f
	return f
}

// unknownProp explains a prop that no node has. One of the web's or of bevy-react's gets what to use in its place.
func unknownProp(name string) string {
	const ignored = "no element has this prop, so it is ignored"
	for remedy, props := range map[string]string{
		"style":        "className class",
		"testID":       "id data-testid",
		"label":        "aria-label alt",
		"focusable":    "tabIndex",
		"onPress":      "onMouseDown onPointerDown onTouchStart",
		"onRelease":    "onMouseUp onPointerUp onTouchEnd",
		"onMouseEnter": "onMouseOver onPointerEnter",
		"onMouseLeave": "onMouseOut onPointerLeave",
		"onMouseMove":  "onPointerMove",
		"onChange":     "onInput",
		"value":        "progress",
		"direction":    "horizontal",
	} {
		if slices.Contains(strings.Fields(props), name) {
			return ignored + "; use " + remedy
		}
	}
	if nearest, found := suggest.Nearest(name, slices.Sorted(maps.Keys(propRules()))); found {
		return ignored + "; did you mean " + nearest + "?"
	}
	return ignored
}
