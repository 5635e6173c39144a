package reactbridge

import (
	"encoding/json"
	"math"

	"github.com/tidwall/gjson"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

// command runs a script's request about a root or a node. One for a node that has gone does nothing.
func (b *Bridge) command(rootID string, id uint64, name, argsJSON string, callID uint64) {
	n := b.find(rootID, id)
	switch {
	case name == "reload":
		b.Restart()
	case name == "buffer":
		b.receiveCommands(rootID, argsJSON)
	case name == "quiet":
		if root := b.rootFor(rootID); root != nil && !root.Native {
			root.Native = true
			b.recordOps(root, brrp.Op{Code: brrp.UpdateNode, Data: quietProps})
		}
	case name == "blur" && (id == 0 || n == b.scene.Focused()):
		b.scene.Blur()
	case name == "measure":
		b.measure(n, callID)
	case n != nil:
		commandNode(n, name, gjson.Parse(argsJSON))
	}
}

// find looks in every root if it is given none.
func (b *Bridge) find(rootID string, id uint64) *scene.Node {
	for _, m := range b.roots {
		if n := m.root.Node(id); n != nil && !m.stale && (rootID == "" || rootID == m.root.ID()) {
			return n
		}
	}
	return nil
}

func commandNode(n *scene.Node, name string, args gjson.Result) {
	switch name {
	case "focus":
		n.Focus()
	case "blur":
	case "scrollTo", "scrollBy", "scrollIntoView":
		n.Scroll(scene.ScrollRequest{
			To:       geom.Vec{X: lengthOrNaN(args.Get("x")), Y: lengthOrNaN(args.Get("y"))},
			Relative: name == "scrollBy", Reveal: name == "scrollIntoView", Smooth: args.Get("smooth").Bool(),
		})
	case "select":
		n.Select(int(length(args.Get("start"))), int(length(args.Get("end"))))
	case "capturePointer", "releasePointer":
		n.CapturePointer(name == "capturePointer")
	default:
		n.Report(ui.Warning, "", scene.Unknown("command", name, nil))
	}
}

func lengthOrNaN(v gjson.Result) float32 {
	if v.Type != gjson.Number {
		return float32(math.NaN())
	}
	return length(v)
}

func (b *Bridge) measure(n *scene.Node, callID uint64) {
	asker := b.script
	answer := func(m scene.Measurement, shown bool) {
		var box object
		if shown {
			box = object{
				"x": m.Rect.X, "y": m.Rect.Y, "width": m.Rect.W, "height": m.Rect.H, "entity": n.Entity(),
				"scrollLeft": m.Scroll.X, "scrollTop": m.Scroll.Y, "scrollWidth": m.Content.X, "scrollHeight": m.Content.Y,
			}
		}
		data, err := json.Marshal(box)
		b.answer(asker, callID, data, err)
	}
	if n == nil {
		answer(scene.Measurement{}, false)
	} else {
		n.Measure(answer)
	}
}
