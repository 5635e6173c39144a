package brrp

import "fmt"

// ErrorKind names one way in which a frame can be wrong.
type ErrorKind string

// The kinds of [Error]. Only encoding gives EmptyRootID.
const (
	Truncated          ErrorKind = "Truncated"
	BadMagic           ErrorKind = "BadMagic"
	UnsupportedVersion ErrorKind = "UnsupportedVersion"
	UnsupportedFlags   ErrorKind = "UnsupportedFlags"
	EmptyStringTable   ErrorKind = "EmptyStringTable"
	BadStringRef       ErrorKind = "BadStringRef"
	InvalidUTF8        ErrorKind = "InvalidUtf8"
	UnknownOpcode      ErrorKind = "UnknownOpcode"
	TrailingBytes      ErrorKind = "TrailingBytes"
	U64TooLarge        ErrorKind = "U64TooLarge"
	EmptyRootID        ErrorKind = "EmptyRootId"
)

// Error says why a frame was refused.
type Error struct {
	Kind ErrorKind
	// Offset is the first byte of the field at fault, from the start of the frame. A string starts at its length.
	Offset int
	// Op is the op that holds the field, or zero outside any op.
	Op Opcode
	// Detail names the field or the bad value.
	Detail string
}

func (e *Error) Error() string {
	in := ""
	if e.Op != 0 {
		in = " in " + e.Op.String()
	}
	return fmt.Sprintf("brrp: %s at byte %d%s: %s", e.Kind, e.Offset, in, e.Detail)
}
