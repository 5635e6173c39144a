package brrp

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Decode reads exactly one frame. Its error is an [*Error]. The frame shares no memory with data, but its
// ops' strings share theirs: clone one to keep it.
func Decode(data []byte) (Frame, error) {
	// One copy serves for all the strings.
	frame, size, err := (&decoder{data: data, copied: string(data)}).frame()
	if err == nil && size < len(data) {
		return Frame{}, &Error{TrailingBytes, size, 0, fmt.Sprintf("%d bytes follow the last op", len(data)-size)}
	}
	return frame, err
}

// DecodeFirst reads the first of several frames that lie back to back, as in a recording, and returns its size.
func DecodeFirst(data []byte) (frame Frame, size int, err error) {
	return (&decoder{data: data}).frame()
}

// usualOpBytes is the size of an AppendChild. Few frames have smaller ops on average.
const usualOpBytes = 17

func (d *decoder) frame() (frame Frame, size int, err error) {
	d.header()
	frame.Root = strings.Clone(d.text("root id"))
	count := d.u32("op count")
	// The count may lie, so the bytes that are really there bound the room.
	frame.Ops = slices.Grow(frame.Ops, int(min(uint64(count), uint64(len(d.data)-d.at)/usualOpBytes)))
	for ; count > 0 && d.err == nil; count-- {
		frame.Ops = append(frame.Ops, Op{})
		d.op(&frame.Ops[len(frame.Ops)-1])
	}
	if d.err != nil {
		return Frame{}, 0, d.err
	}
	return frame, d.at, nil
}

// decoder keeps its first error. After one, reads give zeros.
type decoder struct {
	data    []byte
	copied  string // data, or empty if each string is to be copied
	at      int
	table   []string
	current Opcode
	err     *Error
	zeros   [8]byte
}

func (d *decoder) fail(kind ErrorKind, offset int, format string, args ...any) {
	if d.err == nil {
		d.err = &Error{kind, offset, d.current, fmt.Sprintf(format, args...)}
	}
}

func (d *decoder) take(size int, name string) []byte {
	if d.err != nil || size > len(d.data)-d.at {
		d.fail(Truncated, d.at, "the input ends inside the %s", name)
		return d.zeros[:size]
	}
	d.at += size
	return d.data[d.at-size : d.at]
}

func (d *decoder) u16(name string) uint16 { return binary.LittleEndian.Uint16(d.take(2, name)) }
func (d *decoder) u32(name string) uint32 { return binary.LittleEndian.Uint32(d.take(4, name)) }

func (d *decoder) header() {
	if got := d.take(4, "magic"); string(got) != magic {
		d.fail(BadMagic, 0, "%q is not %q", got, magic)
	}
	if got := d.u16("version"); got != version {
		d.fail(UnsupportedVersion, 4, "version %d is not %d", got, version)
	}
	flags := d.u16("flags")
	if flags&^flagStringTable != 0 {
		d.fail(UnsupportedFlags, 6, "flags are %#04x", flags)
	}
	if flags&flagStringTable == 0 {
		return
	}
	count := d.u32("string table's count")
	if count == 0 {
		d.fail(EmptyStringTable, 8, "the table must have entry 0")
	}
	for ; count > 0 && d.err == nil; count-- {
		d.table = append(d.table, d.inline("string table"))
	}
}

func (d *decoder) inline(name string) string {
	start := d.at
	size := d.u32(name)
	if left := len(d.data) - d.at; uint64(size) > uint64(left) {
		d.fail(Truncated, start, "the %s claims %d bytes and %d remain", name, size, left)
	}
	if d.err != nil {
		return ""
	}
	text := d.take(int(size), name)
	if !utf8.Valid(text) {
		d.fail(InvalidUTF8, start, "the %s is not UTF-8", name)
	}
	if d.copied != "" {
		return d.copied[d.at-len(text) : d.at]
	}
	return string(text)
}

func (d *decoder) text(name string) string {
	if d.table == nil {
		return d.inline(name)
	}
	start := d.at
	switch index := d.u32(name); {
	case index == 0:
		return d.inline(name)
	case uint64(index) < uint64(len(d.table)):
		return d.table[index]
	default:
		d.fail(BadStringRef, start, "the %s is entry %d of a table of %d", name, index, len(d.table))
		return ""
	}
}

func (d *decoder) op(op *Op) {
	d.current = 0
	if op.Code = Opcode(d.take(1, "opcode")[0]); !op.Code.known() {
		d.fail(UnknownOpcode, d.at-1, "%#02x", uint8(op.Code))
		return
	}
	d.current = op.Code
	for _, f := range layouts[op.Code].fields {
		if f.text != nil {
			*f.text(op) = d.text(f.name)
			continue
		}
		id := binary.LittleEndian.Uint64(d.take(8, f.name))
		if id > MaxID {
			d.fail(U64TooLarge, d.at-8, "the %s %d is above 2^53-1", f.name, id)
		}
		*f.id(op) = id
	}
}
