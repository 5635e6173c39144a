package server

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/shard"
)

func TestOnlyChangesAreSent(t *testing.T) {
	g := newGame(t, Config[float32]{})
	e, p := g.world.Spawn(position{X: 1}, name("a"), health{3}), g.tap("me")
	if g.Tick(); !p.drain().Full || len(p.frame.Spawns) != 2 || p.header.Tick != 1 {
		t.Fatalf("the first frame is %+v", p.frame)
	}
	ecs.Get[position](g.world, e).X += 0.001
	ecs.Set(g.world, e, name("a"))
	if g.Tick(); fmt.Sprint(*p.drain()) != "{false 0.01 [] [] []}" {
		t.Errorf("no real change sent %v", p.frame)
	}
	ecs.Get[position](g.world, e).Z--
	ecs.Remove[health](g.world, e)
	if g.Tick(); fmt.Sprint(p.drain().Updates) != fmt.Sprintf("[{%d [0 0 -100] [{[] 9 true}]}]", g.ID(e)) {
		t.Errorf("got %v", p.frame)
	}
	if g.SetPrecision(0) == nil || g.SetPrecision(0.5) != nil {
		t.Error("SetPrecision misjudged")
	}
	if g.Tick(); !p.drain().Full || p.table.Get(g.ID(e)).At() != (replication.Point{2, 0, -2}) {
		t.Errorf("got %v", p.frame)
	}
}

func TestInterestHasAMargin(t *testing.T) {
	g := newGame(t, Config[float32]{Interest: around(100)})
	e, p := g.world.Spawn(position{}), g.tap("me")
	for _, c := range []struct {
		x    float32
		seen bool
	}{{101, false}, {100, true}, {108, true}, {108.1, false}, {104, false}, {float32(math.NaN()), true}, {-math.MaxFloat32, false}} {
		ecs.Set(g.world, e, position{X: c.x, Z: 500})
		g.Tick()
		if p.drain(); c.seen != (p.table.Get(g.ID(e)) != nil) {
			t.Errorf("at %v, seen is %t", c.x, !c.seen)
		}
	}
}

func TestExtremeRadii(t *testing.T) {
	for radius, want := range map[float32]int{0: 1, -1: 1, float32(math.NaN()): 1, 1e30: 3, float32(math.Inf(1)): 3} {
		g := newGame(t, Config[float32]{Interest: around(radius)})
		g.world.Spawn(position{X: 1e20})
		g.world.Spawn(position{X: 1e20}, Global{})
		p := g.tap("me")
		if g.Tick(); len(p.drain().Spawns) != want {
			t.Errorf("a radius of %v sees %d", radius, p.table.Len())
		}
	}
}

func TestBudgetRanksByStalenessAndDistance(t *testing.T) {
	// Each update takes 3 bytes.
	for budget, want := range map[int]string{1: "1 2 3 1", 7: "12 13 12 13"} {
		g := newGame(t, Config[float32]{Interest: around(100), UpdateBudget: budget, Precision: 1})
		all := []ecs.Entity{g.world.Spawn(position{X: 10}), g.world.Spawn(position{X: -10}), g.world.Spawn(position{X: 40})}
		p := g.tap("me")
		g.Tick()
		var got []string
		for range 4 {
			for _, e := range all {
				ecs.Get[position](g.world, e).Z++
			}
			g.Tick()
			ids := ""
			for _, u := range p.drain().Updates {
				ids += fmt.Sprint(u.ID)
			}
			got = append(got, ids)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("a budget of %d sent %v, want %s", budget, got, want)
		}
	}
}

func (g *game) input(p *tap, step string, seq int) {
	g.receive(p.connection, fmt.Appendf(nil, `{"input":%s,"client_seq":%d}`, step, seq), false)
}

func (p *tap) wantRejections(want string, ack uint64) {
	p.t.Helper()
	p.drain()
	var got []string
	for _, r := range p.rejections {
		got = append(got, fmt.Sprint(*r.ClientSeq, " ", r.Code))
	}
	if p.rejections = nil; strings.Join(got, ", ") != want || p.header.Ack != ack {
		p.t.Errorf("got %q with ack %d, want %q with %d", got, p.header.Ack, want, ack)
	}
}

func TestRejectionsAndAcks(t *testing.T) {
	g := newGame(t, Config[float32]{
		Limits: Limits{InputsQueued: 3, InputsPerTick: 2, ShardInputQueued: 4},
		Allow: func(_ *ecs.World, _ *Subscriber, step float32) error {
			if step > 5 {
				return fmt.Errorf("%v is too far", step)
			}
			return nil
		},
	})
	a, b := g.tap("a"), g.tap("b")
	for i, step := range []string{`"x"`, "1", "9", "0", "1"} {
		g.input(a, step, i+1)
	}
	g.input(b, "1", 1)
	g.input(b, "1", 2)
	a.wantRejections("1 invalid, 5 rate_limited", 0)
	b.wantRejections("2 queue_full", 0)
	g.Tick()
	a.wantRejections("3 unauthorized", 2)
	b.wantRejections("", 1)
	g.Tick()
	a.wantRejections("4 apply_failed", 4)

	g.receive(a.connection, []byte(`{"input":2}`), false)
	g.input(a, "1", 3)
	twin := g.tap("a")
	g.Tick()
	twin.wantRejections("", 4)
	if x := ecs.Get[position](g.world, a.subscriber.Entity).X; x != 4 {
		t.Errorf("a is at %v", x)
	}

	g.input(a, "1", 6)
	g.detach(a.connection)
	g.detach(twin.connection)
	a = g.tap("a")
	if g.Tick(); g.world.Len() != 2 {
		t.Errorf("%d entities after a came back", g.world.Len())
	}
	a.wantRejections("", 0)

	g.input(a, "1", 7)
	g.Close()
	a.wantRejections("7 stopped", 0)
}

func TestInputRate(t *testing.T) {
	g := newGame(t, Config[float32]{Limits: Limits{InputRate: 1, InputBurst: 5}})
	p := g.tap("a")
	for seq := range 40 {
		g.input(p, "1", seq+1)
	}
	if p.drain(); len(p.rejections) > 35 || len(p.rejections) < 30 || p.rejections[0].Code != shard.RateLimited {
		t.Errorf("got %v", p.rejections)
	}
}

func TestOutbox(t *testing.T) {
	o := newOutbox(&Limits{OutboundMessages: 3, Stall: time.Hour})
	push := func(data string, r role) { o.push(message{[]byte(data), r}) }
	push("whole", roleWhole)
	push("no 1", roleRejection)
	if push("delta", roleDelta); !o.needsWhole() {
		t.Error("a full queue takes a delta")
	}
	push("no 2", roleRejection)
	if push("late delta", roleDelta); !o.needsWhole() {
		t.Error("a queue that dropped frames takes a delta")
	}
	push("whole again", roleWhole)
	var got []string
	for data, ok := o.pop(); ok; data, ok = o.pop() {
		got = append(got, string(data))
	}
	if !slices.Equal(got, []string{"no 1", "no 2", "whole again"}) || o.needsWhole() || o.farewell.Code != 0 {
		t.Errorf("got %q, %v", got, o.farewell)
	}
	for range 4 {
		push("no", roleRejection)
	}
	if o.farewell.Code != websocket.StatusTryAgainLater || len(o.messages) != 3 {
		t.Errorf("after a queue of rejections: %v", o.farewell)
	}
}

func TestCatchingUp(t *testing.T) {
	start := time.Now()
	for late, want := range map[time.Duration]int{0: 0, 3: 3, 5: 5, 500: 5} {
		now, extra := start.Add(late*time.Second), 0
		for due := nextDue(start, now, time.Second); !due.After(now); due = nextDue(due, now, time.Second) {
			extra++
		}
		if extra != want {
			t.Errorf("%d ticks late ran %d extra, want %d", late, extra, want)
		}
	}
}

func TestAComponentThatDoesNotEncodeKeepsItsLastValue(t *testing.T) {
	var errs []error
	app := ecs.NewApp()
	s, err := New(app, Config[float32]{
		Shard: "a", Components: []replication.Mapping{replication.JSON[float64](1)}, OnError: func(err error) { errs = append(errs, err) },
	})
	if err != nil {
		t.Fatal(err)
	}
	g := &game{s, t, app.World()}
	e, p := g.world.Spawn(position{}), g.tap("me")
	for _, value := range []float64{7, math.NaN(), math.Inf(1)} {
		ecs.Set(g.world, e, value)
		g.Tick()
	}
	g.input(p, "1", 1)
	p.wantRejections("1 unauthorized", 0)
	if data, _ := p.table.Get(1).Component(1); string(data) != "7" || len(errs) != 1 {
		t.Errorf("got %q and %v", data, errs)
	}
}

func TestBadConfig(t *testing.T) {
	_, err := New(ecs.NewApp(), Config[int]{
		TickRate: -1, Precision: -1, Origins: []string{"["}, Interest: &Interest{Cell: -1}, Limits: Limits{InputRate: -2},
		Format: shard.Format{Codec: shard.Custom}, Components: []replication.Mapping{components[0], components[0]},
	})
	for _, want := range []string{"Shard is empty", "TickRate", "Precision", "origin", "View is nil", "Cell of -1", "limit is -2", "Serializer", "clashes"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("no %q in: %v", want, err)
		}
	}
}
