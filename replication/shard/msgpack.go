package shard

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/vmihailenco/msgpack/v5"
	"github.com/vmihailenco/msgpack/v5/msgpcode"
)

// MessagePack goes by way of JSON, so that a game's types mean the same in both: a float64 from JavaScript fits a
// float32 field, and a number too large for its field is an error.

const maxDepth = 256

// pack turns JSON into MessagePack.
func pack(text []byte) ([]byte, error) {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := msgpack.NewEncoder(&out)
	encoder.UseCompactInts(true)
	encoder.SetSortMapKeys(true)
	err := encoder.Encode(withNumbers(value))
	return out.Bytes(), err
}

// withNumbers replaces each json.Number by the Go number that holds it exactly.
func withNumbers(value any) any {
	switch v := value.(type) {
	case []any:
		for i := range v {
			v[i] = withNumbers(v[i])
		}
	case map[string]any:
		for key := range v {
			v[key] = withNumbers(v[key])
		}
	case json.Number:
		if n, err := v.Int64(); err == nil {
			return n
		}
		if n, err := strconv.ParseUint(string(v), 10, 64); err == nil {
			return n
		}
		n, _ := v.Float64() // One that is too large becomes infinite.
		return n
	}
	return value
}

// unpack turns MessagePack into JSON. It walks lists and maps itself, to allocate nothing from their declared lengths.
func unpack(data []byte) ([]byte, error) {
	rest := bytes.NewReader(data)
	u := unpacker{Decoder: msgpack.NewDecoder(rest)}
	err := u.value(0)
	if err == nil && rest.Len() > 0 {
		err = errors.New("bytes remain after the value")
	}
	if err != nil {
		return nil, fmt.Errorf("shard: bad MessagePack at byte %d: %w", len(data)-rest.Len(), err)
	}
	return u.text, nil
}

type unpacker struct {
	*msgpack.Decoder
	text []byte
}

func isList(code byte) bool {
	return msgpcode.IsFixedArray(code) || code == msgpcode.Array16 || code == msgpcode.Array32
}

func isMap(code byte) bool {
	return msgpcode.IsFixedMap(code) || code == msgpcode.Map16 || code == msgpcode.Map32
}

func (u *unpacker) value(depth int) error {
	code, err := u.PeekCode()
	switch {
	case err != nil:
		return err
	case depth > maxDepth:
		return fmt.Errorf("it is nested past the limit of %d", maxDepth)
	case isList(code):
		return u.entries("[]", u.DecodeArrayLen, func() error { return u.value(depth + 1) })
	case isMap(code):
		return u.entries("{}", u.DecodeMapLen, func() error {
			if err := u.key(); err != nil {
				return err
			}
			return u.value(depth + 1)
		})
	}
	value, err := u.scalar()
	if err != nil {
		return err
	}
	return u.write(value)
}

func (u *unpacker) entries(brackets string, length func() (int, error), entry func() error) error {
	n, err := length()
	u.text = append(u.text, brackets[0])
	for i := 0; i < n && err == nil; i++ {
		if i > 0 {
			u.text = append(u.text, ',')
		}
		err = entry()
	}
	u.text = append(u.text, brackets[1])
	return err
}

func (u *unpacker) key() error {
	key, err := u.scalar()
	if err == nil {
		err = u.write(fmt.Sprint(key))
	}
	u.text = append(u.text, ':')
	return err
}

func (u *unpacker) scalar() (any, error) {
	code, err := u.PeekCode()
	switch {
	case err != nil:
		return nil, err
	case isList(code) || isMap(code) || msgpcode.IsExt(code):
		return nil, fmt.Errorf("type %#x has no JSON form here", code)
	}
	// This reads bytes as a string, whose memory grows only as they arrive.
	value, err := u.DecodeInterfaceLoose()
	switch v := value.(type) {
	case string:
		if msgpcode.IsBin(code) {
			value = []byte(v)
		}
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			value = nil
		}
	}
	return value, err
}

func (u *unpacker) write(value any) error {
	text, err := json.Marshal(value)
	u.text = append(u.text, text...)
	return err
}
