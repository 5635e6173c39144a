package cmdbuf

import (
	"encoding/binary"
	"iter"
	"math"
	"unicode/utf8"
)

// Decode yields a buffer's commands, and stops after the first error, which is an [*Error]. Their strings are parts of
// the buffer, so clone those that outlive it.
func Decode(buffer string) iter.Seq2[Command, error] {
	return func(yield func(Command, error) bool) {
		for at := 0; at < len(buffer); {
			var command Command
			var err *Error
			if at, err = command.read(buffer, at); err != nil {
				yield(Command{}, err)
				return
			}
			if !yield(command, nil) {
				return
			}
		}
	}
}

// fixedSize is each operand's size; for a string, that of its length.
var fixedSize = [...]int{
	idField: 4, parentField: 4, indexField: 4, kindField: 1, nameField: 4, textField: 4, numberField: 8, boolField: 1,
}

// read fills c from the command at an offset, and returns the offset of the next.
func (c *Command) read(buffer string, at int) (int, *Error) {
	*c = Command{Offset: at, Op: Opcode(buffer[at])}
	if !c.Op.valid() {
		return 0, &Error{Type: UnknownOpcode, Offset: at, Op: c.Op}
	}
	at++
	for _, operand := range layouts[c.Op].operands {
		rest, size := buffer[at:], fixedSize[operand.field]
		if len(rest) < size {
			return 0, c.badOperand(Truncated, at, operand)
		}
		switch operand.field {
		case idField:
			c.ID = uint32At(rest)
		case parentField:
			c.Parent = uint32At(rest)
		case indexField:
			c.Index = uint32At(rest)
		case kindField:
			if c.Kind = Kind(rest[0]); !c.Kind.valid() {
				return 0, &Error{Type: UnknownKind, Offset: c.Offset, Op: c.Op, Kind: c.Kind}
			}
		case numberField:
			c.Number = math.Float64frombits(binary.LittleEndian.Uint64([]byte(rest[:8])))
		case boolField:
			c.Bool = rest[0] != 0
		case nameField, textField:
			length := uint32At(rest)
			if uint64(length) > uint64(len(rest)-size) {
				return 0, c.badOperand(Truncated, at, operand)
			}
			text := rest[size : size+int(length)]
			if !utf8.ValidString(text) {
				return 0, c.badOperand(InvalidUTF8, at, operand)
			}
			*c.stringField(operand.field) = text
			size += len(text)
		}
		at += size
	}
	return at, nil
}

func uint32At(text string) uint32 { return binary.LittleEndian.Uint32([]byte(text[:4])) }

func (c *Command) stringField(f field) *string {
	if f == nameField {
		return &c.Name
	}
	return &c.Text
}

func (c *Command) badOperand(errorType ErrorType, offset int, operand operand) *Error {
	return &Error{Type: errorType, Offset: offset, Op: c.Op, operand: operand.name}
}
