package brrp

import (
	"encoding/binary"
	"fmt"
	"unicode/utf8"
)

// Encode writes a frame with inline strings. It refuses, with an [*Error], a frame that [Decode] would refuse and
// one with no root.
func Encode(frame Frame) ([]byte, error) { return encode(frame, false) }

// EncodeWithTable is [Encode] with each distinct string written once, in a table.
func EncodeWithTable(frame Frame) ([]byte, error) { return encode(frame, true) }

type encoder struct {
	out     []byte
	indexes map[string]uint32 // nil when strings are inline
	current Opcode
	err     *Error
}

func encode(frame Frame, withTable bool) ([]byte, error) {
	room := (2 + len(frame.Ops)) * usualOpBytes
	for i := range frame.Ops {
		room += len(frame.Ops[i].Type) + len(frame.Ops[i].Data)
	}
	e := encoder{out: binary.LittleEndian.AppendUint16(append(make([]byte, 0, room), magic...), version)}
	if withTable {
		e.out = binary.LittleEndian.AppendUint16(e.out, flagStringTable)
		e.table(frame)
	} else {
		e.out = binary.LittleEndian.AppendUint16(e.out, 0)
	}
	if frame.Root == "" {
		e.fail(EmptyRootID, "a frame needs a root id")
	}
	e.text(frame.Root)
	e.u32(uint32(len(frame.Ops)))
	for i := range frame.Ops {
		e.op(&frame.Ops[i])
	}
	if e.err != nil {
		return nil, e.err
	}
	return e.out, nil
}

func (e *encoder) fail(kind ErrorKind, detail string) {
	if e.err == nil {
		e.err = &Error{kind, len(e.out), e.current, detail}
	}
}

func (e *encoder) u32(v uint32) { e.out = binary.LittleEndian.AppendUint32(e.out, v) }

func (e *encoder) inline(text string) {
	if !utf8.ValidString(text) {
		e.fail(InvalidUTF8, "a string is not UTF-8")
	}
	e.u32(uint32(len(text)))
	e.out = append(e.out, text...)
}

func (e *encoder) table(frame Frame) {
	entries := []string{"", frame.Root}
	e.indexes = map[string]uint32{frame.Root: 1}
	for i := range frame.Ops {
		op := &frame.Ops[i]
		if !op.Code.known() {
			continue
		}
		for _, f := range layouts[op.Code].fields {
			if f.text != nil && e.indexes[*f.text(op)] == 0 {
				e.indexes[*f.text(op)] = uint32(len(entries))
				entries = append(entries, *f.text(op))
			}
		}
	}
	e.u32(uint32(len(entries)))
	for _, entry := range entries {
		e.inline(entry)
	}
}

func (e *encoder) text(text string) {
	if e.indexes == nil {
		e.inline(text)
	} else {
		e.u32(e.indexes[text])
	}
}

func (e *encoder) op(op *Op) {
	if e.current = op.Code; !op.Code.known() {
		e.fail(UnknownOpcode, "it is not one of the ten")
		return
	}
	e.out = append(e.out, byte(op.Code))
	for _, f := range layouts[op.Code].fields {
		if f.text != nil {
			e.text(*f.text(op))
			continue
		}
		if *f.id(op) > MaxID {
			e.fail(U64TooLarge, fmt.Sprintf("the %s %d is above 2^53-1", f.name, *f.id(op)))
		}
		e.out = binary.LittleEndian.AppendUint64(e.out, *f.id(op))
	}
}
