package brrp_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"runtime"
	"testing"

	"github.com/koromo-ui/koromo/reactbridge/brrp"
)

type vector struct {
	Name, Hex, Root, Error string
	Ops                    []any
	StringTable, Canonical bool
}

func (v vector) bytes() []byte {
	data, _ := hex.DecodeString(v.Hex)
	return data
}

func vectors(t testing.TB) (valid, invalid []vector) {
	data, err := os.ReadFile("../../testdata/brrp/vectors.json")
	var file struct{ Valid, Invalid []vector }
	if err := errors.Join(err, json.Unmarshal(data, &file)); err != nil || len(file.Valid) == 0 || len(file.Invalid) == 0 {
		t.Fatal("no vectors: ", err)
	}
	return file.Valid, file.Invalid
}

func refusal(err error) brrp.Error {
	if e, ok := errors.AsType[*brrp.Error](err); ok {
		return *e
	}
	return brrp.Error{}
}

func TestValidVectors(t *testing.T) {
	valid, _ := vectors(t)
	for _, v := range valid {
		t.Run(v.Name, func(t *testing.T) {
			frame, err := brrp.Decode(v.bytes())
			ops := []any{}
			asJSON, _ := json.Marshal(append([]brrp.Op{}, frame.Ops...))
			if err := errors.Join(err, json.Unmarshal(asJSON, &ops)); err != nil || frame.Root != v.Root || !reflect.DeepEqual(ops, v.Ops) {
				t.Fatalf("got %q %s, %v", frame.Root, asJSON, err)
			}
			encode := brrp.Encode
			if v.StringTable {
				encode = brrp.EncodeWithTable
			}
			if again, err := encode(frame); v.Canonical && !bytes.Equal(again, v.bytes()) {
				t.Errorf("encoded as %x, %v", again, err)
			}
			data := v.bytes()
			for size := range min(len(data), 600) {
				if _, err := brrp.Decode(data[:size]); refusal(err).Kind != brrp.Truncated || refusal(err).Offset > size {
					t.Fatalf("cut to %d bytes: %v", size, err)
				}
			}
		})
	}
}

func TestInvalidVectorsAreRefusedAtTheirField(t *testing.T) {
	offsets := map[string]int{
		"empty-input": 0, "short-header": 6, "missing-op-count": 14, "fewer-ops-than-count": 19, "cut-inside-id": 27,
		"huge-string-length": 27, "huge-op-count": 19, "huge-table-count": 16, "reversed-magic": 0, "version-0": 4,
		"version-2": 4, "flag-bit-1": 6, "flag-bit-15-with-table": 6, "opcode-0": 18, "opcode-11": 18,
		"one-trailing-byte": 19, "two-frames-in-one-buffer": 19, "table-count-0": 8, "root-ref-equals-count": 22,
		"op-ref-max": 39, "utf8-bad-root": 8, "utf8-overlong": 27, "utf8-surrogate": 27, "utf8-cut-in-unused-entry": 12,
		"id-2-pow-53": 19, "id-all-ones": 27,
	}
	_, invalid := vectors(t)
	for _, v := range invalid {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		frame, err := brrp.Decode(v.bytes())
		runtime.ReadMemStats(&after)
		if got := refusal(err); string(got.Kind) != v.Error || got.Offset != offsets[v.Name] || frame.Ops != nil {
			t.Errorf("%s: %v, want %s at %d", v.Name, err, v.Error, offsets[v.Name])
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
			t.Errorf("%s: allocated %d bytes", v.Name, used)
		}
	}
}

func TestEncodeRefusesWhatCannotBeRead(t *testing.T) {
	for want, frame := range map[brrp.ErrorKind]brrp.Frame{
		brrp.EmptyRootID:   {},
		brrp.UnknownOpcode: {Root: "r", Ops: []brrp.Op{{Code: 11}}},
		brrp.U64TooLarge:   {Root: "r", Ops: []brrp.Op{{Code: brrp.DestroyNode, ID: brrp.MaxID + 1}}},
		brrp.InvalidUTF8:   {Root: "r", Ops: []brrp.Op{{Code: brrp.CreateText, Data: "\xff"}}},
	} {
		for _, encode := range []func(brrp.Frame) ([]byte, error){brrp.Encode, brrp.EncodeWithTable} {
			if _, err := encode(frame); refusal(err).Kind != want {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	valid, invalid := vectors(f)
	for _, v := range append(valid, invalid...) {
		f.Add(v.bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		frame, err := brrp.Decode(data)
		if err != nil {
			if got := refusal(err); got.Kind == "" || got.Offset > len(data) {
				t.Fatalf("bad error %v", err)
			}
			return
		}
		frame.Root += "r"
		for _, encode := range []func(brrp.Frame) ([]byte, error){brrp.Encode, brrp.EncodeWithTable} {
			encoded, _ := encode(frame)
			if again, err := brrp.Decode(encoded); err != nil || !reflect.DeepEqual(again, frame) {
				t.Fatalf("round trip gave %v, %v", again, err)
			}
		}
	})
}

func BenchmarkDecodeTable(b *testing.B) {
	data, err := os.ReadFile("../../testdata/brrp/traces/table-1000.brrp")
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		for rest := data; len(rest) > 0; {
			_, size, err := brrp.DecodeFirst(rest)
			if err != nil {
				b.Fatal(err)
			}
			rest = rest[size:]
		}
	}
}
