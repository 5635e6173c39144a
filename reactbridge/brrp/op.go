package brrp

import (
	"encoding/json"
	"strconv"
)

// MaxID is the highest node id: the largest integer that JavaScript holds exactly.
const MaxID = 1<<53 - 1

const (
	magic           = "BRRP"
	version         = 1
	flagStringTable = 1
)

// Frame is a batch of ops for one root.
type Frame struct {
	Root string
	Ops  []Op
}

// Op is one change to a root's tree. Its Code says which of the other fields count.
type Op struct {
	Code Opcode
	// ID is the node that is made, changed, moved or destroyed.
	ID uint64
	// Parent is for AppendChild, InsertBefore and RemoveChild. Zero is the root's container.
	Parent uint64
	// Before is for InsertBefore.
	Before uint64
	// Type is for CreateNode.
	Type string
	// Data is the props as JSON for CreateNode and UpdateNode, and the text for CreateText and UpdateText.
	Data string
}

// Opcode is an op's first byte.
type Opcode uint8

// field is one part of a payload: exactly one of id and text is set.
type field struct {
	name string
	id   func(*Op) *uint64
	text func(*Op) *string
}

func opID(op *Op) *uint64     { return &op.ID }
func opParent(op *Op) *uint64 { return &op.Parent }
func opBefore(op *Op) *uint64 { return &op.Before }
func opType(op *Op) *string   { return &op.Type }
func opData(op *Op) *string   { return &op.Data }

// layout is an opcode's name and its payload in wire order.
type layout struct {
	name   string
	fields []field
}

func (c Opcode) known() bool { return int(c) < len(layouts) && layouts[c].name != "" }

// String returns the opcode's name.
func (c Opcode) String() string {
	if !c.known() {
		return "opcode " + strconv.Itoa(int(c))
	}
	return layouts[c].name
}

// MarshalJSON writes the op's name under "op", and its fields under their names in the protocol.
func (op Op) MarshalJSON() ([]byte, error) {
	out := map[string]any{"op": op.Code.String()}
	if op.Code.known() {
		for _, f := range layouts[op.Code].fields {
			if f.id != nil {
				out[f.name] = *f.id(&op)
			} else {
				out[f.name] = *f.text(&op)
			}
		}
	}
	return json.Marshal(out)
}
