package session

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/koromo-ui/koromo/reactbridge/brrp"
)

// unpack reads a root on one line and then the text form of its ops, which docs/protocol.md describes.
// It stops early at a frame that is sure to be larger than limit.
func unpack(text string, limit int) (brrp.Frame, error) {
	in := fields{rest: text}
	frame := brrp.Frame{Root: strings.Clone(in.text())}
	frame.Ops = make([]brrp.Op, 0, min(strings.Count(text, "\n")/3+1, 1<<16))
	for in.rest != "" && in.err == nil {
		op := brrp.Op{Code: brrp.Opcode(in.number(8))}
		switch op.Code {
		case brrp.CreateNode:
			op.ID, op.Type, op.Data = in.number(64), in.text(), in.text()
		case brrp.CreateText, brrp.UpdateNode, brrp.UpdateText:
			op.ID, op.Data = in.number(64), in.text()
		case brrp.AppendChild, brrp.RemoveChild:
			op.Parent, op.ID = in.number(64), in.number(64)
		case brrp.InsertBefore:
			op.Parent, op.ID, op.Before = in.number(64), in.number(64), in.number(64)
		case brrp.DestroyNode:
			op.ID = in.number(64)
		case brrp.ClearContainer, brrp.Commit:
		default:
			in.fail("%d is not an opcode", op.Code)
		}
		frame.Ops = append(frame.Ops, op)
		if in.size > limit {
			return frame, frameTooLarge(limit)
		}
	}
	return frame, in.err
}

// fields reads one line at a time, and keeps the first error.
type fields struct {
	rest  string
	ended bool
	line  int // the root's is 0
	size  int // on the wire
	err   error
}

func (f *fields) fail(format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("the packed frame was refused: line %d: %s", f.line-1, fmt.Sprintf(format, args...))
	}
}

func (f *fields) next() string {
	f.line++
	if f.ended {
		f.fail("the text ends inside an op")
	}
	field, rest, more := strings.Cut(f.rest, "\n")
	f.rest, f.ended = rest, !more
	return field
}

func (f *fields) number(bits int) uint64 {
	field := f.next()
	n, err := strconv.ParseUint(field, 10, bits)
	if err != nil {
		f.fail("%.40q is not an opcode or id", field)
	}
	f.size += bits / 8
	return n
}

func (f *fields) text() string {
	field := f.next()
	if strings.HasPrefix(field, `"`) {
		var unquoted string
		if err := json.Unmarshal([]byte(field), &unquoted); err != nil {
			f.fail("%.40q is not a JSON string", field)
		}
		field = unquoted
	}
	f.size += 4 + len(field)
	return field
}
