package reactbridge

import (
	"fmt"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// mostListItems keeps slots, and the ids of a list's lines, within 32 bits.
const mostListItems = 1 << 28

func (r *propReader) listShape() {
	whole := func(path string, least, most float64) int {
		return int(max(least, min(r.json.Get(path).Num, most)))
	}
	shape := &tree.ListShape{
		First:      whole("first", math.MinInt32+mostListItems, math.MaxInt32-mostListItems),
		Count:      whole("count", 0, mostListItems),
		Columns:    whole("columns", 1, mostListItems),
		Size:       r.json.Get("size").Num,
		Gap:        r.json.Get("gap").Num,
		Axis:       geom.Vertical,
		Measured:   r.json.Get("measured").Bool(),
		StickToEnd: r.json.Get("stickToEnd").Bool(),
		Aim: tree.ListAim{
			Serial: whole("aim.serial", 0, math.MaxInt32),
			Index:  whole("aim.index", 0, mostListItems),
			Smooth: r.json.Get("aim.smooth").Bool(),
		},
	}
	if shape.Size <= 0 || shape.Gap < 0 || shape.Size+shape.Gap > math.MaxInt32 {
		r.expected("a list with a size above 0 and a gap from 0")
		return
	}
	if count := r.json.Get("count"); count.Num > mostListItems {
		r.notice(count, fmt.Sprintf("a count within the limit of %d, so the list ends there", mostListItems))
	}
	if r.json.Get("horizontal").Bool() {
		shape.Axis = geom.Horizontal
	}
	switch r.json.Get("aim.align").Str {
	case "center":
		shape.Aim.Align = 0.5
	case "end":
		shape.Aim.Align = 1
	case "nearest":
		shape.Aim.Nearest = true
	}
	r.setValue(shape)
}

func listRangePayload(now tree.ListRange) object {
	payload := object{"from": now.From, "to": now.To, "anchored": now.Anchored, "serial": now.Serial}
	if now.Following {
		payload["end"] = now.End
	}
	return payload
}
