package replication

import "encoding/binary"

// reader takes fields from a frame. It keeps the first fault, after which every field is zero.
type reader struct {
	data []byte
	// field is where the latest field started.
	at, field int
	err       *Error
}

// require refuses the latest field unless ok, and reports whether the frame is still sound.
func (r *reader) require(ok bool, reason Reason) bool {
	if !ok && r.err == nil {
		r.err = &Error{reason, r.field}
	}
	return r.err == nil
}

func (r *reader) bytes(n uint64, short Reason) []byte {
	r.field = r.at
	if !r.require(n <= uint64(len(r.data)-r.at), short) {
		return nil
	}
	r.at += int(n)
	return r.data[r.field:r.at:r.at]
}

func (r *reader) byte() byte {
	if b := r.bytes(1, Truncated); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) varint() (n uint64) {
	r.field = r.at
	for i := 0; r.require(r.at < len(r.data), Truncated); i++ {
		b := r.data[r.at]
		r.at++
		if i == binary.MaxVarintLen64-1 && (!r.require(b&0x7f <= 1, VarintOverflow) || !r.require(b < 0x80, VarintTooLong)) {
			break
		}
		n |= uint64(b&0x7f) << (7 * i)
		if b < 0x80 {
			return n
		}
	}
	return 0
}

func (r *reader) signed() int64 {
	n := r.varint()
	return int64(n>>1) ^ -int64(n&1)
}

// ids reads a list's count and then each id, leaving the rest of the entry to the loop's body.
func (r *reader) ids(yield func(ID) bool) {
	count := r.varint()
	r.require(count <= maxCount, BadCount)
	var id uint64
	for i := range count {
		gap := r.varint()
		r.require(gap > 0 || i == 0, IDOrder)
		if !r.require(gap <= MaxInteger-id, IDRange) {
			return
		}
		if id += gap; !yield(ID(id)) {
			return
		}
	}
}
