package session

import (
	"encoding/json"

	"github.com/tidwall/gjson"
)

// sameStream reports whether two events are of one kind, for one node and from one pointer or player.
func sameStream(a, b *message) bool {
	return a.id == b.id && a.event == b.event && a.name == b.name &&
		gjson.Get(a.body, "pointerId").Raw == gjson.Get(b.body, "pointerId").Raw &&
		gjson.Get(a.body, "player").Raw == gjson.Get(b.body, "player").Raw
}

// distanceFields names the fields of an event's payload that count from the event before it.
func distanceFields(event string) []string {
	switch event {
	case "mousemove", "drag", "pinch":
		return []string{"movementX", "movementY"}
	case "wheel", "scroll":
		return []string{"deltaX", "deltaY"}
	}
	return nil
}

// addDistances returns the later payload with the earlier one's distances added, so that no movement is lost.
func addDistances(event, earlier, later string) string {
	fields := distanceFields(event)
	var payload map[string]any
	if fields == nil || json.Unmarshal([]byte(later), &payload) != nil {
		return later
	}
	for _, field := range fields {
		if distance, has := payload[field].(float64); has {
			payload[field] = distance + gjson.Get(earlier, field).Float()
		}
	}
	sum, err := json.Marshal(payload)
	if err != nil {
		return later
	}
	return string(sum)
}
