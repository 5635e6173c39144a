package replication

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/koromo-ui/koromo/replication/internal/vectors"
)

type vectorFile struct {
	Varints struct {
		Unsigned []struct {
			Value uint64
			Hex   vectors.Hex
		}
		Zigzag []struct {
			Value int64
			Hex   vectors.Hex
		}
	}
	Quantize []struct {
		Value, Precision float32
		Q                int64
	}
	Sequences []struct {
		Name   string
		Frames []frameVector
	}
	Invalid struct {
		Setup     vectors.Hex
		Precision float32
		Table     []Row
		Cases     []struct {
			Name   string
			Frame  vectors.Hex
			Reason Reason
		}
	}
}

type frameVector struct {
	Frame           vectors.Hex
	Canonical, Full bool
	Precision       float32
	Despawn         []ID
	Spawn, Update   []entryVector
	Table           []Row
}

type entryVector struct {
	ID         ID
	Q, Delta   Point
	Components []struct {
		ID   uint8
		Data vectors.Hex
	}
}

func (e entryVector) components() (list []Component) {
	for _, c := range e.Components {
		list = append(list, Component{ID: c.ID, Data: c.Data, Removed: c.Data == nil})
	}
	return list
}

func (v frameVector) content() *Frame {
	f := &Frame{Full: v.Full, Precision: v.Precision, Despawns: v.Despawn}
	for _, e := range v.Spawn {
		f.Spawns = append(f.Spawns, Spawn{e.ID, e.Q, e.components()})
	}
	for _, e := range v.Update {
		f.Updates = append(f.Updates, Update{e.ID, e.Delta, e.components()})
	}
	return f
}

func readVectors(t testing.TB) (v vectorFile) {
	vectors.Read(t, &v)
	if len(v.Sequences) == 0 || len(v.Invalid.Cases) == 0 || len(v.Quantize) == 0 || len(v.Varints.Zigzag) == 0 {
		t.Fatal("a section is empty")
	}
	return v
}

func mustApply(t testing.TB, table *Table, data []byte) *Frame {
	t.Helper()
	f, err := table.Apply(data)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wantTable(t *testing.T, name string, table *Table, precision float32, rows []Row) {
	t.Helper()
	if got := table.Rows(); !reflect.DeepEqual(got, rows) || table.Precision() != precision {
		t.Errorf("%s: got %v at %v, want %v at %v", name, got, table.Precision(), rows, precision)
	}
}

func TestNumbers(t *testing.T) {
	v := readVectors(t)
	for _, c := range v.Varints.Unsigned {
		if r := (reader{data: c.Hex}); r.varint() != c.Value || r.err != nil || varintSize(c.Value) != len(c.Hex) {
			t.Errorf("varint %x is not %d", c.Hex, c.Value)
		}
	}
	for _, c := range v.Varints.Zigzag {
		if r := (reader{data: c.Hex}); r.signed() != c.Value || r.err != nil {
			t.Errorf("svarint %x is not %d", c.Hex, c.Value)
		}
	}
	for _, c := range v.Quantize {
		if got := Quantize(Position{Y: c.Value}, c.Precision); got != (Point{1: c.Q}) {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestSequences(t *testing.T) {
	for _, sequence := range readVectors(t).Sequences {
		var table Table
		for i, v := range sequence.Frames {
			name := fmt.Sprint(sequence.Name, " ", i)
			if got, want := fmt.Sprint(mustApply(t, &table, v.Frame)), fmt.Sprint(v.content()); got != want {
				t.Errorf("%s: decoded %s, want %s", name, got, want)
			}
			wantTable(t, name, &table, v.Precision, v.Table)
			if got, err := v.content().AppendBinary(nil); v.Canonical && !bytes.Equal(got, v.Frame) {
				t.Errorf("%s: encoded %x (%v), want %x", name, got, err, v.Frame)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	v := readVectors(t).Invalid
	for _, c := range v.Cases {
		var table Table
		mustApply(t, &table, v.Setup)
		if report, err := table.Report(c.Frame); err == nil || report.Error != c.Reason {
			t.Errorf("%s: got %v, want %s", c.Name, err, c.Reason)
		}
		wantTable(t, c.Name, &table, v.Precision, v.Table)
	}
}

func TestUpstreamFixtures(t *testing.T) {
	var file struct{ Frames []frameVector }
	vectors.ReadShared(t, "upstream-fixtures.json", &file)
	var table Table
	for i, v := range file.Frames {
		if again, err := mustApply(t, &table, v.Frame).AppendBinary(nil); !bytes.Equal(again, v.Frame) {
			t.Errorf("frame %d encodes as %x (%v)", i, again, err)
		}
		wantTable(t, fmt.Sprint("frame ", i), &table, v.Precision, v.Table)
	}
	if len(file.Frames) != 11 {
		t.Errorf("ran %d frames", len(file.Frames))
	}
}

func ExampleTable_Report() {
	frame := Frame{Precision: 0.01, Spawns: []Spawn{{ID: 7, At: Point{1, 2, 3}, Components: []Component{{ID: 4, Data: []byte("hp")}}}}}
	data, _ := frame.AppendBinary(nil)
	var table Table
	for _, message := range [][]byte{data[:12], data} {
		report, err := table.Report(message)
		line, _ := json.Marshal(report)
		fmt.Println(string(line), err)
	}
	// Output:
	// {"error":"truncated","table":[]} replication: frame refused at byte 12: truncated
	// {"table":[{"id":7,"q":[1,2,3],"components":{"4":"6870"}}]} <nil>
}
