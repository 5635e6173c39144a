package ecs_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

type (
	position struct{ X, Y float32 }
	velocity struct{ X, Y float32 }
	emptyKit struct{}
)

func (emptyKit) Build(*ecs.App) {}

func TestMisusePanicsWithItsCause(t *testing.T) {
	for want, misuse := range map[string]func(*ecs.App, *ecs.World){
		"defer it with World.Commands": func(_ *ecs.App, w *ecs.World) {
			w.Spawn(position{})
			ecs.NewQuery1[position](w).Each(func(e ecs.Entity, _ *position) { w.Despawn(e) })
		},
		"not *ecs_test.position":            func(_ *ecs.App, w *ecs.World) { w.Spawn(&position{}) },
		"not ecs_test.velocity":             func(_ *ecs.App, w *ecs.World) { ecs.NewQuery1[position](w, ecs.Optional[velocity]()) },
		"ecs_test.emptyKit was added twice": func(a *ecs.App, _ *ecs.World) { a.AddPlugins(emptyKit{}, emptyKit{}) },
		`no phase is named "Physics"`:       func(a *ecs.App, _ *ecs.World) { a.AddSystems("Physics") },
		`"Update" was added twice`:          func(a *ecs.App, _ *ecs.World) { a.AddPhaseAfter(ecs.Update, ecs.Last) },
	} {
		app := ecs.NewApp()
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("panic %q, want %q", got, want)
				}
			}()
			misuse(app, app.World())
		}()
		app.World().Spawn() // a recovered panic leaves the world unlocked
	}
}

func TestPhasesRunInOrderAndAStepCanBeSplit(t *testing.T) {
	var ran []string
	note := func(name string) ecs.System { return func(*ecs.World) { ran = append(ran, name) } }
	app := ecs.NewApp().AddPhaseAfter("Physics", ecs.Update).AddPhaseBefore("Think", ecs.Update)
	app.AddSystems("Physics", note("physics")).AddSystems(ecs.Update, note("a"), note("b"))
	app.AddSystems("Think", note("think")).AddSystems(ecs.Startup, note("start"))
	app.Step(time.Second)
	app.BeginStep(time.Second, "Physics")
	ran = append(ran, "outside")
	app.FinishStep()
	app.FinishStep()
	if got, want := strings.Join(ran, " "), "start think a b physics think a b outside physics"; got != want {
		t.Errorf("ran %q, want %q", got, want)
	}
	if got := *ecs.Resource[ecs.Time](app.World()); got != (ecs.Time{Delta: time.Second, Elapsed: 2 * time.Second, Steps: 2}) {
		t.Errorf("clock %+v", got)
	}
}

func TestEachReaderSeesEachEventOnceWhateverTheOrderOfSystems(t *testing.T) {
	app := ecs.NewApp()
	var early, late []uint64
	reading := func(into *[]uint64) ecs.System {
		reader := ecs.NewReader[uint64](app.World())
		return func(*ecs.World) { *into = append(*into, reader.Read()...) }
	}
	app.AddSystems(ecs.Update, reading(&early), func(w *ecs.World) { ecs.Send(w, ecs.Resource[ecs.Time](w).Steps) }, reading(&late))
	for range 4 {
		app.Step(0)
	}
	if !slices.Equal(early, []uint64{1, 2, 3}) || !slices.Equal(late, []uint64{1, 2, 3, 4}) {
		t.Errorf("early %v, late %v", early, late)
	}
	if kept := ecs.NewReader[uint64](app.World()).Read(); !slices.Equal(kept, []uint64{4}) {
		t.Errorf("the world still holds %v", kept)
	}
}

func TestDeferredSpawnCanBeNamedBeforeItIsAlive(t *testing.T) {
	w := ecs.NewWorld()
	e := w.Commands().Spawn(position{1, 2}, frozen{})
	w.Commands().Insert(e, velocity{3, 4})
	ecs.RemoveLater[frozen](w.Commands(), e)
	if w.Alive(e) {
		t.Fatal("alive too early")
	}
	w.Commands().Apply()
	if p, v, ok := ecs.NewQuery2[position, velocity](w, ecs.Without[frozen]()).Get(e); !ok || p.Y != 2 || v.X != 3 {
		t.Fatalf("got %v %v %v", p, v, ok)
	}
}

func TestEntityIdsStayExactInJavaScript(t *testing.T) {
	w := ecs.NewWorld()
	var last ecs.Entity
	for range 1<<21 + 2 {
		last = w.Spawn()
		if w.Despawn(last); last.Bits() >= 1<<53 {
			t.Fatalf("%v is past 2^53", last)
		}
	}
	data, _ := json.Marshal(last)
	var back ecs.Entity
	if err := json.Unmarshal(data, &back); err != nil || back != last {
		t.Fatalf("%s came back as %v, %v", data, back, err)
	}
}

func TestAStepOfQueriesAllocatesNothing(t *testing.T) {
	app := ecs.NewApp()
	app.World().Spawn(position{}, velocity{1, 1})
	moving := ecs.NewQuery2[position, velocity](app.World(), ecs.Mutates[position]())
	app.AddSystems(ecs.Update, func(*ecs.World) {
		moving.Each(func(_ ecs.Entity, p *position, v *velocity) { p.X += v.X })
		for _, row := range moving.All() {
			p, v := row.Get()
			p.Y += v.Y
		}
	})
	if allocs := testing.AllocsPerRun(10, func() { app.Step(0) }); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func BenchmarkMove100k(b *testing.B) {
	const count = 100_000
	move := func(_ []ecs.Entity, p []position, v []velocity) {
		for i := range p {
			p[i].X += v[i].X
			p[i].Y += v[i].Y
		}
	}
	w := ecs.NewWorld()
	for range count {
		w.Spawn(position{}, velocity{1, 1})
	}
	q := ecs.NewQuery2[position, velocity](w, ecs.Mutates[position]())
	b.Run("baseline-slices", func(b *testing.B) {
		p, v := make([]position, count), slices.Repeat([]velocity{{1, 1}}, count)
		for b.Loop() {
			move(nil, p, v)
		}
	})
	b.Run("columns", func(b *testing.B) {
		for b.Loop() {
			q.Columns(move)
		}
	})
	b.Run("all", func(b *testing.B) {
		for range b.N { // b.Loop would keep the body from being inlined
			for _, row := range q.All() {
				p, v := row.Get()
				p.X += v.X
				p.Y += v.Y
			}
		}
	})
	b.Run("each", func(b *testing.B) {
		for b.Loop() {
			q.Each(func(_ ecs.Entity, p *position, v *velocity) { p.X, p.Y = p.X+v.X, p.Y+v.Y })
		}
	})
}

func Example() {
	app := ecs.NewApp()
	ball := app.World().Spawn(position{}, velocity{X: 10})
	moving := ecs.NewQuery2[position, velocity](app.World(), ecs.Mutates[position]())
	app.AddSystems(ecs.Update, func(w *ecs.World) {
		seconds := float32(ecs.Resource[ecs.Time](w).Delta.Seconds())
		for _, row := range moving.All() {
			p, v := row.Get()
			p.X += v.X * seconds
		}
	})
	app.Step(500 * time.Millisecond)
	fmt.Println(*ecs.Get[position](app.World(), ball))
	// Output: {5 0}
}
