package cmdbuf

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// Opcode is a command's first byte.
type Opcode uint8

// The opcodes, each with the fields of [Command] that it uses, in wire order.
const (
	CreateNode  Opcode = iota + 1 // ID, Kind
	DestroyNode                   // ID
	InsertChild                   // Parent, ID, Index
	RemoveChild                   // Parent, ID
	SetStyle                      // ID, Name, Text
	SetPropStr                    // ID, Name, Text
	SetPropNum                    // ID, Name, Number
	SetPropBool                   // ID, Name, Bool
	SetPropNull                   // ID, Name
	SetText                       // ID, Text
	SetListener                   // ID, Name, Bool
	SetRoot                       // ID
)

// Command is one change to a tree.
type Command struct {
	// Offset is where a decoded command starts in its buffer.
	Offset            int
	Op                Opcode
	Kind              Kind
	Bool              bool
	ID, Parent, Index uint32
	Name, Text        string
	Number            float64
}

// field says which field of a Command an operand fills, and so its type.
type field uint8

const (
	idField field = iota
	parentField
	indexField
	kindField
	nameField
	textField
	numberField
	boolField
)

type operand struct {
	field field
	name  string
}

// layouts is the one description of the opcodes: it drives decoding, encoding and JSON.
var layouts = [...]struct {
	name     string
	operands []operand
}{
	CreateNode:  {"CREATE_NODE", []operand{{idField, "id"}, {kindField, "kind"}}},
	DestroyNode: {"DESTROY_NODE", []operand{{idField, "id"}}},
	InsertChild: {"INSERT_CHILD", []operand{{parentField, "parent"}, {idField, "child"}, {indexField, "index"}}},
	RemoveChild: {"REMOVE_CHILD", []operand{{parentField, "parent"}, {idField, "child"}}},
	SetStyle:    {"SET_STYLE", []operand{{idField, "id"}, {nameField, "name"}, {textField, "value"}}},
	SetPropStr:  {"SET_PROP_STR", []operand{{idField, "id"}, {nameField, "key"}, {textField, "value"}}},
	SetPropNum:  {"SET_PROP_NUM", []operand{{idField, "id"}, {nameField, "key"}, {numberField, "value"}}},
	SetPropBool: {"SET_PROP_BOOL", []operand{{idField, "id"}, {nameField, "key"}, {boolField, "value"}}},
	SetPropNull: {"SET_PROP_NULL", []operand{{idField, "id"}, {nameField, "key"}}},
	SetText:     {"SET_TEXT", []operand{{idField, "id"}, {textField, "text"}}},
	SetListener: {"SET_LISTENER", []operand{{idField, "id"}, {nameField, "event"}, {boolField, "enabled"}}},
	SetRoot:     {"SET_ROOT", []operand{{idField, "id"}}},
}

func (op Opcode) valid() bool { return op >= CreateNode && op <= SetRoot }

func (op Opcode) String() string {
	if !op.valid() {
		return fmt.Sprintf("opcode %#02x", uint8(op))
	}
	return layouts[op].name
}

// MarshalJSON writes the offset, the op and its operands by name. NaN and the infinities are written as strings.
func (c Command) MarshalJSON() ([]byte, error) {
	if !c.Op.valid() {
		return nil, &Error{Type: UnknownOpcode, Offset: c.Offset, Op: c.Op}
	}
	values := [...]any{
		idField: c.ID, parentField: c.Parent, indexField: c.Index, kindField: c.Kind,
		nameField: c.Name, textField: c.Text, numberField: c.Number, boolField: c.Bool,
	}
	if math.IsNaN(c.Number) || math.IsInf(c.Number, 0) {
		values[numberField] = strconv.FormatFloat(c.Number, 'g', -1, 64)
	}
	object := map[string]any{"offset": c.Offset, "op": c.Op.String()}
	for _, operand := range layouts[c.Op].operands {
		object[operand.name] = values[operand.field]
	}
	return json.Marshal(object)
}
