package cmdbuf

import (
	"encoding/json"
	"fmt"
)

// ErrorType names one of the five ways in which a command can be wrong.
type ErrorType string

// The types of [Error], each with the byte that its offset points at.
const (
	Truncated     ErrorType = "Truncated"     // the operand's first; for a string, its length
	UnknownOpcode ErrorType = "UnknownOpcode" // the opcode
	UnknownKind   ErrorType = "UnknownKind"   // the opcode
	InvalidUTF8   ErrorType = "InvalidUtf8"   // the string's length
	Refused       ErrorType = "Tree"          // the opcode
)

// Rule names what a [Tree] refused a command for.
type Rule string

// The format's rules, and then koromo's [Limits].
const (
	IDOutOfRange    Rule = "IdOutOfRange"
	DuplicateNode   Rule = "DuplicateNode"
	UnknownNode     Rule = "UnknownNode"
	Cycle           Rule = "Cycle"
	AlreadyAttached Rule = "AlreadyAttached"

	TooManyNodes  Rule = "TooManyNodes"
	TooDeep       Rule = "TooDeep"
	StringTooLong Rule = "StringTooLong"
)

// Error says at which command a buffer stopped, and why.
type Error struct {
	Type   ErrorType
	Offset int
	Op     Opcode
	// Kind is set for UnknownKind.
	Kind Kind
	// Rule is set for Refused, with the Node at fault. For Cycle, AlreadyAttached and TooDeep, that is the child,
	// Parent is where it was to go, and Current is where it already is.
	Rule                  Rule
	Node, Parent, Current uint32

	operand string
	limit   int
}

func (e *Error) Error() string {
	return fmt.Sprintf("cmdbuf: %s at byte %d in %s: %s", e.Type, e.Offset, e.Op, e.detail())
}

func (e *Error) detail() string {
	switch e.Type {
	case Truncated:
		return "the buffer ends inside the " + e.operand
	case UnknownOpcode:
		return fmt.Sprintf("opcodes run from %d to %d", CreateNode, SetRoot)
	case UnknownKind:
		return fmt.Sprintf("kind %d is above %d", e.Kind, VideoView)
	case InvalidUTF8:
		return "the " + e.operand + " is not UTF-8"
	}
	return fmt.Sprintf("%s: node %d ", e.Rule, e.Node) + map[Rule]string{
		IDOutOfRange:    fmt.Sprintf("is more than %d past the count of nodes ever created", idLead),
		DuplicateNode:   "exists already",
		UnknownNode:     "does not exist",
		Cycle:           fmt.Sprintf("would lie inside itself under node %d", e.Parent),
		AlreadyAttached: fmt.Sprintf("must be removed from node %d before it goes into node %d", e.Current, e.Parent),
		TooManyNodes:    fmt.Sprintf("is past the limit of %d nodes", e.limit),
		TooDeep:         fmt.Sprintf("would lie past the limit of depth %d under node %d", e.limit, e.Parent),
		StringTooLong:   fmt.Sprintf("was given a string past the limit of %d bytes", e.limit),
	}[e.Rule]
}

// MarshalJSON writes the type, the offset and the fields that the type has.
func (e *Error) MarshalJSON() ([]byte, error) {
	object := map[string]any{"type": e.Type, "offset": e.Offset}
	switch e.Type {
	case UnknownOpcode:
		object["opcode"] = e.Op
	case UnknownKind:
		object["kind"] = e.Kind
	case Refused:
		object["opcode"], object["tree"] = e.Op, e.Rule
		switch e.Rule {
		case AlreadyAttached:
			object["current"] = e.Current
			fallthrough
		case Cycle, TooDeep:
			object["parent"], object["child"] = e.Parent, e.Node
		default:
			object["node"] = e.Node
		}
	}
	return json.Marshal(object)
}
