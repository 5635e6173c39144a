package cmdbuf

import (
	"encoding/binary"
	"math"
	"unicode/utf8"
)

// Append adds commands to a buffer. It stops before one that would not decode, and returns the [*Error] that decoding
// would have given, with the commands before it.
func Append(buffer []byte, commands ...Command) ([]byte, error) {
	for i := range commands {
		longer, err := commands[i].write(buffer)
		if err != nil {
			return buffer, err
		}
		buffer = longer
	}
	return buffer, nil
}

func (c *Command) write(out []byte) ([]byte, *Error) {
	start := len(out)
	if !c.Op.valid() {
		return nil, &Error{Type: UnknownOpcode, Offset: start, Op: c.Op}
	}
	out = append(out, byte(c.Op))
	for _, operand := range layouts[c.Op].operands {
		switch operand.field {
		case idField:
			out = binary.LittleEndian.AppendUint32(out, c.ID)
		case parentField:
			out = binary.LittleEndian.AppendUint32(out, c.Parent)
		case indexField:
			out = binary.LittleEndian.AppendUint32(out, c.Index)
		case kindField:
			if !c.Kind.valid() {
				return nil, &Error{Type: UnknownKind, Offset: start, Op: c.Op, Kind: c.Kind}
			}
			out = append(out, byte(c.Kind))
		case numberField:
			out = binary.LittleEndian.AppendUint64(out, math.Float64bits(c.Number))
		case boolField:
			out = append(out, 0)
			if c.Bool {
				out[len(out)-1] = 1
			}
		case nameField, textField:
			text := *c.stringField(operand.field)
			if uint64(len(text)) > math.MaxUint32 {
				return nil, c.badOperand(Truncated, len(out), operand)
			}
			if !utf8.ValidString(text) {
				return nil, c.badOperand(InvalidUTF8, len(out), operand)
			}
			out = append(binary.LittleEndian.AppendUint32(out, uint32(len(text))), text...)
		}
	}
	return out, nil
}
