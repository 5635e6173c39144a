package replication

import "fmt"

// Reason names why a frame was refused.
type Reason string

// The reasons.
const (
	Truncated          Reason = "truncated"           // the frame ends where a field is due
	BadVersion         Reason = "version"             // the first byte is not 1
	BadPrecision       Reason = "precision"           // zero, negative, infinite or NaN
	BadCount           Reason = "count"               // a list of more than 2^24 entities
	VarintOverflow     Reason = "varint_overflow"     // a number of more than 64 bits
	VarintTooLong      Reason = "varint_too_long"     // a number of more than 10 bytes
	IDOrder            Reason = "id_order"            // an id that is not above the one before
	IDRange            Reason = "id_range"            // an id above MaxInteger
	PositionRange      Reason = "position_range"      // a position beyond ±MaxInteger
	UnknownEntity      Reason = "unknown_entity"      // an update of an absent entity
	ComponentCount     Reason = "component_count"     // a list of more than 256 components
	ComponentSize      Reason = "component_size"      // a length above MaxInteger
	ComponentTruncated Reason = "component_truncated" // a component that runs past the end
	Trailing           Reason = "trailing"            // bytes after the last update
)

// Error is the first fault in a frame.
type Error struct {
	Reason Reason
	// Offset is where the faulty field starts, or would start, in the frame's bytes.
	Offset int
}

func (e *Error) Error() string {
	return fmt.Sprintf("replication: frame refused at byte %d: %s", e.Offset, e.Reason)
}
