package reactbridge

import (
	"encoding/json"
	"math"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/flow"
	"github.com/koromo-ui/koromo/internal/scene/scroll"
	"github.com/koromo-ui/koromo/internal/scene/tree"
	"github.com/koromo-ui/koromo/internal/scene/widgets"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// nodeCommands runs what a script asks of its roots and nodes.
type nodeCommands struct{ *Bridge }

// run runs a script's request about a root or a node. One for a node that has gone does nothing.
func (b nodeCommands) run(rootID string, id uint64, name, argsJSON string, callID uint64) {
	n := b.find(rootID, id)
	switch {
	case name == "reload":
		b.Restart()
	case name == "abort":
		b.script.abort(callID)
	case name == "buffer":
		commandBuffers(b).receive(rootID, argsJSON)
	case name == "preload":
		preloads(b).ask(id, gjson.Parse(argsJSON), callID)
	case name == "release":
		preloads(b).release(id)
	case name == "announce":
		b.announce(gjson.Parse(argsJSON))
	case name == "narrationWords":
		b.takeWords(argsJSON)
	case name == "quiet":
		if root := b.rootFor(rootID); root != nil && root.Dialect == foreignDialect() {
			root.Dialect = tree.Dialect{}
			b.recordOps(root, brrp.Op{Code: brrp.UpdateNode, Data: quietProps})
		}
	case name == "blur" && (id == 0 || n == b.scene.Router.SeatOf(n).Focused()):
		b.scene.Router.SeatOf(n).Blur()
	case name == "measure":
		b.measure(n, callID)
	case n != nil:
		b.runOn(n, name, gjson.Parse(argsJSON))
	}
}

// find looks in every root if it is given none.
func (b nodeCommands) find(rootID string, id uint64) *tree.Node {
	for _, m := range b.roots {
		if n := m.root.Node(id); n != nil && !m.stale && (rootID == "" || rootID == m.root.ID) {
			return n
		}
	}
	return nil
}

func (b nodeCommands) runOn(n *tree.Node, name string, args gjson.Result) {
	switch name {
	case "focus":
		b.scene.Router.SeatOf(n).Focus(n)
	case "blur":
	case "scrollTo", "scrollBy", "scrollIntoView":
		b.scene.Flow.Scrolls.Add(scroll.Request{
			Node:     n,
			To:       geom.Vec{X: lengthOrNaN(args.Get("x")), Y: lengthOrNaN(args.Get("y"))},
			Relative: name == "scrollBy", Reveal: name == "scrollIntoView", Smooth: args.Get("smooth").Bool(),
		})
	case "select":
		if field, selects := tree.As[widgets.Selectable](n); selects {
			field.Select(int(length(args.Get("start"))), int(length(args.Get("end"))))
		}
	case "type":
		typeInto(n, args)
	case "capturePointer", "releasePointer":
		b.scene.Router.CaptureMouse(n, name == "capturePointer")
	default:
		n.Report(ui.Warning, "", suggest.Unknown("command", name, nil))
	}
}

func lengthOrNaN(v gjson.Result) float32 {
	if v.Type != gjson.Number {
		return float32(math.NaN())
	}
	return length(v)
}

func (b nodeCommands) measure(n *tree.Node, callID uint64) {
	asker := b.script
	answer := func(m flow.Measurement, shown bool) {
		var box object
		if shown {
			box = object{
				"x": m.Rect.X, "y": m.Rect.Y, "width": m.Rect.W, "height": m.Rect.H, "entity": n.Entity,
				"scrollLeft": m.Scroll.X, "scrollTop": m.Scroll.Y, "scrollWidth": m.Content.X, "scrollHeight": m.Content.Y,
			}
		}
		data, err := json.Marshal(box)
		b.answer(asker, callID, data, err)
	}
	if n == nil {
		answer(flow.Measurement{}, false)
	} else {
		b.scene.Flow.Measure(n, answer)
	}
}
