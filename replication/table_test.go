package replication

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

// A frame is refused and changes nothing, or it means the same once encoded again.
func FuzzApply(f *testing.F) {
	v := readVectors(f)
	for _, c := range v.Invalid.Cases {
		f.Add([]byte(c.Frame))
	}
	for _, sequence := range v.Sequences[:6] {
		for _, frame := range sequence.Frames {
			f.Add([]byte(frame.Frame))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var table, twin Table
		mustApply(t, &table, v.Invalid.Setup)
		mustApply(t, &twin, v.Invalid.Setup)
		frame, err := table.Apply(data)
		if refusal, refused := errors.AsType[*Error](err); !refused {
			mustApply(t, &twin, encode(t, frame))
		} else if refusal.Offset > len(data) {
			t.Errorf("%v, of %d bytes", err, len(data))
		}
		wantTable(t, "after the frame", &table, twin.Precision(), twin.Rows())
	})
}

func encode(t testing.TB, f *Frame) []byte {
	t.Helper()
	data, err := f.AppendBinary(nil)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEncoderRefuses(t *testing.T) {
	for _, c := range []struct {
		want  Reason
		frame Frame
	}{
		{BadPrecision, Frame{}},
		{BadPrecision, Frame{Precision: float32(math.NaN())}},
		{IDOrder, Frame{Precision: 1, Despawns: []ID{4, 4}}},
		{IDOrder, Frame{Precision: 1, Updates: []Update{{ID: 4}, {ID: 3}}}},
		{IDRange, Frame{Precision: 1, Spawns: []Spawn{{ID: MaxInteger + 1}}}},
		{PositionRange, Frame{Precision: 1, Spawns: []Spawn{{At: Point{2: -MaxInteger - 1}}}}},
		{PositionRange, Frame{Precision: 1, Updates: []Update{{Delta: Point{math.MinInt64}}}}},
		{ComponentCount, Frame{Precision: 1, Spawns: []Spawn{{Components: make([]Component, 257)}}}},
	} {
		data, err := c.frame.AppendBinary([]byte("kept"))
		if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Reason != c.want || string(data) != "kept" {
			t.Errorf("got %q and %v, want %s", data, err, c.want)
		}
	}
}

func TestUpdateSize(t *testing.T) {
	for _, sequence := range readVectors(t).Sequences {
		for _, v := range sequence.Frames {
			for _, u := range v.content().Updates {
				if want := len(encode(t, &Frame{Precision: 1, Updates: []Update{u}})) - 9; u.Size() != want {
					t.Fatalf("%+v has the size %d, want %d", u, u.Size(), want)
				}
			}
		}
	}
}

func TestWildPositions(t *testing.T) {
	if got := Quantize(Position{float32(math.NaN()), float32(math.Inf(1)), -math.MaxFloat32}, 0.01); got != (Point{0, 0, -MaxInteger}) {
		t.Errorf("got %v", got)
	}
	if got := (Point{MaxInteger}).Position(math.MaxFloat32); got != (Position{X: math.MaxFloat32}) {
		t.Errorf("got %v", got)
	}
}

func TestTableOwnsItsBytes(t *testing.T) {
	var table Table
	data := encode(t, &Frame{Precision: 1, Spawns: []Spawn{{ID: 1, Components: []Component{{ID: 2, Data: []byte("hp")}}}}})
	mustApply(t, &table, data)
	clear(data)
	if got, _ := table.Get(1).Component(2); string(got) != "hp" {
		t.Errorf("got %q", got)
	}
}

// moving returns a table of a size, and a frame that moves 100 of its entities.
func moving(t testing.TB, size int) (*Table, []byte) {
	all, some := Frame{Precision: 1}, Frame{Precision: 1}
	for id := range ID(size) {
		all.Spawns = append(all.Spawns, Spawn{ID: id})
		if id%ID(size/100) == 0 {
			some.Updates = append(some.Updates, Update{ID: id, Delta: Point{3, -70}})
		}
	}
	table := &Table{}
	mustApply(t, table, encode(t, &all))
	return table, encode(t, &some)
}

func TestMovingAllocatesNothing(t *testing.T) {
	table, frame := moving(t, 1000)
	if n := testing.AllocsPerRun(9, func() { mustApply(t, table, frame) }); n != 0 || table.Get(10).At() != (Point{30, -700}) {
		t.Errorf("%v allocations, to reach %v", n, table.Get(10).At())
	}
}

// BenchmarkApply moves 100 entities of 1,000,000, as a ratio to moving 100 of 1,000.
func BenchmarkApply(b *testing.B) {
	var times [2][]time.Duration
	small, smallFrame := moving(b, 1000)
	large, largeFrame := moving(b, 1_000_000)
	timed := func(table *Table, frame []byte) time.Duration {
		start := time.Now()
		mustApply(b, table, frame)
		return time.Since(start)
	}
	for b.Loop() {
		times[0], times[1] = append(times[0], timed(small, smallFrame)), append(times[1], timed(large, largeFrame))
	}
	slices.Sort(times[0])
	slices.Sort(times[1])
	b.ReportMetric(float64(times[1][b.N/2])/100, "ns/update")
	b.ReportMetric(float64(times[1][b.N/2])/float64(times[0][b.N/2]), "of-small-table")
}

func TestBinaryMapping(t *testing.T) {
	type health struct{ Now, Max int16 }
	w, m := ecs.NewWorld(), Binary[health](3)
	from, to := w.Spawn(health{-2, 300}), w.Spawn()
	c, err := m.Encode(w, from)
	if string(c.Data) != "\xfe\xff\x2c\x01" || err != nil || m.Decode(w, to, c.Data) != nil {
		t.Fatalf("got %+v, %v", c, err)
	}
	err = m.Decode(w, to, []byte("12345"))
	if err == nil || !strings.Contains(err.Error(), "5 bytes, not 4") || *ecs.Get[health](w, to) != (health{-2, 300}) {
		t.Errorf("got %v and %v", err, ecs.Get[health](w, to))
	}
	if Validate([]Mapping{m, JSON[string](3)}) == nil || Validate([]Mapping{m, JSON[health](4)}) == nil {
		t.Error("a clash was let through")
	}
	for _, build := range []func(uint8) Mapping{Binary[struct{ N int }], Binary[[]int32], Binary[struct{ hidden int32 }]} {
		func() {
			defer func() { _ = recover() }()
			t.Errorf("%v was accepted", build(1).Type())
		}()
	}
}
