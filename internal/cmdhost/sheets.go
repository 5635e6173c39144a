package cmdhost

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/internal/style"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

// maxCachedBytes bounds the JSON of the styles that are remembered.
const maxCachedBytes = 1 << 20

// sheets parses each distinct style once.
type sheets struct {
	looks map[string]*look
	bytes int
	json  []byte
}

type look struct {
	sheet *style.Sheet
	under map[string]*style.Sheet // by the JSON that lies over it
}

// of returns a look with pairs of a key and a value laid over it. A bad value is reported, and costs only its key.
func (s *sheets) of(v *view, lookJSON string, own []string) *style.Sheet {
	if s.looks == nil || s.bytes > maxCachedBytes {
		s.looks, s.bytes = map[string]*look{}, 0
	}
	base := s.looks[lookJSON]
	if base == nil {
		base = &look{parse(v, []byte("{"+lookJSON+"}")), map[string]*style.Sheet{}}
		s.looks[lookJSON] = base
	}
	s.json = append(s.json[:0], '{')
	for pair := range slices.Chunk(own, 2) {
		if pair[1] == "" {
			continue
		}
		if len(s.json) > 1 {
			s.json = append(s.json, ',')
		}
		s.json = append(append(append(s.json, '"'), pair[0]...), `":`...)
		if pair[0] == "enter" { // the one value that is no string, and never the script's
			s.json = append(s.json, pair[1]...)
		} else {
			s.json = gjson.AppendJSONString(s.json, pair[1])
		}
	}
	if s.json = append(s.json, '}'); len(s.json) == 2 {
		return base.sheet
	}
	sheet := base.under[string(s.json)]
	if sheet == nil {
		sheet = style.Merge(base.sheet, parse(v, s.json))
		base.under[string(s.json)] = sheet
		s.bytes += len(s.json)
	}
	return sheet
}

func parse(v *view, data []byte) *style.Sheet {
	sheet, errs := style.Parse(data)
	for _, err := range errs {
		if keyed, ok := errors.AsType[*style.Error](err); ok {
			v.report(ui.Warning, keyed.Key, keyed.Value+": "+keyed.Err.Error())
		}
	}
	return sheet
}

func decimal[F float32 | float64](number F) string {
	return strconv.FormatFloat(float64(number), 'f', -1, 32)
}

// amount returns a number prop with a unit, or "" if it is unset.
func (v *view) amount(prop, unit string) string {
	if number, ok := v.number(prop); ok {
		return decimal(number) + unit
	}
	return ""
}

// appendPaint adds the props that every kind has.
func (v *view) appendPaint(own []string) []string {
	add := func(key, value string) {
		if value != "" {
			own = append(own, key, value)
		}
	}
	add("backgroundColor", v.text("backgroundColor"))
	add("cursor", v.text("cursor"))
	add("borderRadius", v.amount("borderRadius", ""))
	for _, key := range cornerProps() {
		add(key, v.amount(key, ""))
	}
	// This line takes no room, and the style of the same name draws none.
	if width, ok := v.number("borderWidth"); ok {
		own = append(own, "outlineWidth", decimal(width), "outlineOffset", decimal(-width),
			"outlineColor", cmp.Or(v.text("borderColor"), "black"))
	}
	pose := v.pose()
	if pose.Opacity != 1 {
		add("opacity", decimal(pose.Opacity))
	}
	if pose.Translate != (geom.Vec{}) {
		add("translate", decimal(pose.Translate.X)+" "+decimal(pose.Translate.Y))
	}
	if pose.Scale != (geom.Vec{X: 1, Y: 1}) {
		add("scale", decimal(pose.Scale.X)+" "+decimal(pose.Scale.Y))
	}
	if pose.Degrees != 0 {
		add("rotate", decimal(pose.Degrees))
	}
	if time := v.numberOr("animate", 0); time > 0 {
		timing := fmt.Sprintf(" %gms %s %gms", time,
			v.choice("animateEasing", "ease-out", "linear", "ease-in", "ease-in-out"), v.numberOr("animateDelay", 0))
		transition := "opacity" + timing
		for _, key := range [...]string{"translate", "scale", "rotate", "width", "height", "inset", "margin", "flexGrow", "flexBasis"} {
			transition += "," + key + timing
		}
		add("transition", transition)
	}
	return own
}

// font returns the props that style text. Nothing is inherited, as no other node sets any of them.
func (v *view) font() []string {
	return []string{
		"color", v.text("color"), "fontSize", v.amount("fontSize", ""), "fontWeight", v.text("fontWeight"),
		"fontFamily", v.text("fontFamily"), "textAlign", v.text("textAlign"),
	}
}

func cornerProps() [4]string {
	return [...]string{"borderTopLeftRadius", "borderTopRightRadius", "borderBottomRightRadius", "borderBottomLeftRadius"}
}

// evenRadius returns borderRadius, if that is a valid one and no corner has its own.
func (v *view) evenRadius() (radius float32, even bool) {
	number, even := v.wire.Prop("borderRadius").Number()
	for _, prop := range cornerProps() {
		even = even && !v.wire.Prop(prop).IsSet()
	}
	return float32(number), even && number >= 0 && number <= style.MaxNumber
}

func (v *view) pose() style.Pose {
	read := func(prop string, unset float64) float32 {
		return float32(max(-style.MaxNumber, min(v.numberOr(prop, unset), style.MaxNumber)))
	}
	scale := v.numberOr("scale", 1)
	radius, rounds := v.evenRadius()
	return style.Pose{
		Radius: radius, Rounds: rounds,
		Opacity: geom.Clamp(read("opacity", 1), 0, 1), Degrees: read("rotate", 0) * (180 / math.Pi),
		Translate: geom.Vec{X: read("translateX", 0), Y: read("translateY", 0)},
		Scale:     geom.Vec{X: read("scaleX", scale), Y: read("scaleY", scale)},
	}
}

// posesAtOnce reports whether a prop is part of the pose, and can change with no new style. A tween needs one, and
// so does whatever else has a say in the node's pose: a stack's transition, and a disabled control's look.
func (v *view) posesAtOnce(prop string) bool {
	switch prop {
	case "borderRadius":
		_, even := v.evenRadius()
		return even && v.posesAtOnce("opacity")
	case "opacity", "translateX", "translateY", "scale", "scaleX", "scaleY", "rotate":
		parent := v.wire.Parent()
		return !v.dirty && v.alive() && v.part.kind != widgets.Portal && !v.wire.Prop("animate").IsSet() && !v.disabled() &&
			(parent == nil || parent.Kind() != cmdbuf.StackView)
	}
	return false
}
