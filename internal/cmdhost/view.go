package cmdhost

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/reactbridge/cmdbuf"
	"github.com/koromo-ui/koromo/ui"
)

const (
	// maxItems bounds a list of tabs, segments, options or buttons, each of which costs several nodes.
	maxItems = 10_000
	// maxUnanswered bounds the changes that wait for a script that is busy.
	maxUnanswered = 256
)

type fields = map[string]any

// view is what the host keeps for one node of the buffer.
type view struct {
	part
	host *Host
	wire *cmdbuf.Node
	kind behaviour

	// layout holds the layout styles by their longhands, as pairs of a key and a value.
	layout []string
	parts  []*part
	drawn  int
	// holder takes the node's children, and control is the scene's widget that shows the value.
	holder, control *part

	// value is what the control shows: the script's last write or the player's last change. written says that the
	// widget has yet to take it.
	value   value
	written bool
	// unanswered lists the player's changes that the script may still write back.
	unanswered []value

	testID      string
	state       any // that of one kind: see stateOf
	dirty, gone bool
}

type value struct {
	number float64
	text   string
}

// stateOf returns the state that a view's kind keeps, which starts as zero.
func stateOf[T any](v *view) *T {
	if v.state == nil {
		v.state = new(T)
	}
	return v.state.(*T)
}

func (v *view) mark() {
	if !v.dirty {
		v.dirty = true
		v.host.dirty = append(v.host.dirty, v)
	}
}

func (v *view) report(severity ui.Severity, property, message string) {
	name := v.wire.Kind().String()
	if id := v.text("testID"); id != "" {
		name += " #" + id
	}
	v.host.scene.Report(ui.Diagnostic{
		Severity: severity, Message: message, Root: v.host.root.ID, Node: uint64(v.wire.ID()), NodeName: name, Property: property,
	})
}

func (v *view) text(prop string) string { return v.wire.Prop(prop).String() }

func (v *view) flag(prop string) bool { return v.wire.Prop(prop).Bool() }

func (v *view) disabled() bool {
	enabled := v.wire.Prop("enabled")
	return enabled.IsSet() && !enabled.Bool()
}

// number returns a prop that is a finite number. One that is set to anything else is reported.
func (v *view) number(prop string) (float64, bool) {
	given := v.wire.Prop(prop)
	number, ok := given.Number()
	if ok && math.Abs(number) <= 1<<53 {
		return number, true
	}
	if given.String() != "" {
		v.report(ui.Warning, prop, fmt.Sprintf("%.60q is not a number within ±2^53", given))
	}
	return 0, false
}

func (v *view) numberOr(prop string, fallback float64) float64 {
	if number, ok := v.number(prop); ok {
		return number
	}
	return fallback
}

// choice returns a prop that is one of some words, or else the first of them.
func (v *view) choice(prop string, words ...string) string {
	word := cmp.Or(v.text(prop), words[0])
	if !slices.Contains(words, word) {
		v.report(ui.Warning, prop, suggest.Unknown("value", word, words))
		return words[0]
	}
	return word
}

func (v *view) list(prop string) (items []string) {
	text := v.text(prop)
	if err := json.Unmarshal([]byte(cmp.Or(text, "[]")), &items); err != nil {
		v.report(ui.Warning, prop, fmt.Sprintf("%.60q is not a JSON array of strings", text))
		return nil
	}
	if len(items) > maxItems {
		v.report(ui.Error, prop, fmt.Sprintf("%d items are past the limit of %d", len(items), maxItems))
		return nil
	}
	return items
}

func (v *view) propChanged(name string) {
	switch {
	case v.posesAtOnce(name):
		tree.SetPose(v.node, v.pose())
	case name != v.kind.valueProp:
		v.mark()
	case !v.takeValue():
	case v.control != nil && v.control.kind == widgets.Slider:
		// A bar may move in every frame, and needs no drawing for that.
		v.writeControl()
	default:
		v.mark()
	}
}

// takeValue reads the prop that holds the value, and reports whether it is news. A script that writes back a change
// may be several changes behind the player, so that write is dropped.
func (v *view) takeValue() bool {
	var next value
	switch prop := v.kind.valueProp; {
	case prop == "":
		return false
	case v.kind.holds == words:
		next.text = v.text(prop)
	case v.kind.holds == truth:
		next.number = oneIf(v.flag(prop))
	default:
		next.number, _ = v.number(prop)
	}
	if at := slices.Index(v.unanswered, next); at >= 0 {
		v.unanswered = v.unanswered[at+1:]
		return false
	}
	v.value, v.written, v.unanswered = next, true, nil
	return true
}

// writeControl hands a value that the script wrote to the scene's widget, which from then on keeps its own.
func (v *view) writeControl() {
	if !v.written {
		return
	}
	v.written = false
	v.control.set(tree.Prop{Key: tree.KeyValue, Set: true, Number: v.value.number, Text: v.value.text})
	if v.control.kind == widgets.Field {
		v.control.set(tree.Prop{Key: tree.KeyValue})
	}
}

// change shows the player's new value at once, and tells the script.
func (v *view) change(to value, event string, payload fields) {
	v.value = to
	if v.mark(); !v.wire.Listens(event) {
		return
	}
	if len(v.unanswered) == 0 {
		v.host.echoing = append(v.host.echoing, v)
	}
	v.unanswered = append(v.unanswered[max(0, len(v.unanswered)-maxUnanswered):], to)
	v.emit(event, payload)
}

func (v *view) emit(event string, payload fields) {
	if v.gone || !v.wire.Listens(event) {
		return
	}
	coalesces := event == "scroll" || event == "layout" || payload["state"] == "move" ||
		event == "change" && v.wire.Kind() == cmdbuf.Slider
	v.host.events = append(v.host.events, Event{v.wire.ID(), event, payload, coalesces})
}

func (v *view) draw() {
	v.drawn = 0
	self := v.kind.draw(v)
	v.dropParts(v.drawn)
	if v.kind.children != inHolder {
		self.own = v.appendPaint(v.appendLayout(self.own, v.takesStyle))
	}
	if v == v.host.shown {
		self.own = v.asRoot(self.own)
	} else if parent := v.host.views[v.wire.Parent()]; parent != nil {
		self.flags |= flagIf(parent.kind.children == unseen, tree.Hidden)
		self.own = append(self.own, "enter", parent.childEntrance())
	}
	self.flags |= v.gestureFlags() | flagIf(v.disabled(), tree.Disabled)
	if v.show(self); v.alive() {
		tree.ClearPose(v.node)
	}
	if id := v.text("testID"); id != v.testID {
		v.testID = id
		v.set(tree.Prop{Key: tree.KeyTestID, Set: true, Text: id})
	}
	if v.control != nil {
		v.writeControl()
	}
}

func oneIf(on bool) float64 {
	if on {
		return 1
	}
	return 0
}
