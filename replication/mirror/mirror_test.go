package mirror

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/internal/loopback"
	"github.com/koromo-ui/koromo/replication/shard"
)

type (
	frame    = replication.Frame
	spawns   = []replication.Spawn
	updates  = []replication.Update
	point    = replication.Point
	position = replication.Position
	name     string
	sprite   struct{}
)

const tick = 50 * time.Millisecond

// rig is a mirror whose server sends what the test says. Time passes only in app.Step.
type rig struct {
	*Mirror
	t     *testing.T
	app   *ecs.App
	shard *loopback.Shard
	peer  *loopback.Peer
}

func newRig(t *testing.T, options Options) *rig {
	r := &rig{t: t, app: ecs.NewApp(), shard: loopback.NewShard(t)}
	c, err := client.New(client.Options{URL: r.shard.URL, Shard: "a", MinBackoff: time.Millisecond})
	if err == nil {
		options.Components = []replication.Mapping{replication.JSON[name](1)}
		r.Mirror, err = New(c, options)
	}
	if err != nil {
		t.Fatal(err)
	}
	r.app.AddPlugins(r.Mirror)
	t.Cleanup(r.app.Close)
	r.accept()
	return r
}

func (r *rig) accept() { r.peer = r.shard.Accept(func() { r.app.Step(0) }) }

func (r *rig) until(what string, done func() bool) {
	r.t.Helper()
	loopback.Until(r.t, what, func() bool {
		r.app.Step(0)
		return done()
	})
}

func (r *rig) deliver(tick uint64, f frame) {
	r.t.Helper()
	r.peer.SendFrame(tick, 0, f)
	r.until("the frame", func() bool { return r.client.Tick() == tick })
}

func (r *rig) x(id replication.ID) float32 { return ecs.Get[position](r.world, r.Entity(id)).X }

func (r *rig) name(id replication.ID) name {
	if n := ecs.Get[name](r.world, r.Entity(id)); n != nil {
		return *n
	}
	return "none"
}

func named(data string) []replication.Component {
	return []replication.Component{{ID: 1, Data: []byte(data), Removed: data == ""}, {ID: 200, Data: []byte("unmapped")}}
}

func TestLifecycle(t *testing.T) {
	r := newRig(t, Options{})
	r.deliver(1, frame{Full: true, Spawns: spawns{{ID: 1, At: point{5}, Components: named(`"ann"`)}, {ID: 2}, {ID: 3}, {ID: 4}}})
	first, second := r.Entity(1), r.Entity(2)
	if r.world.Len() != 4 || r.x(1) != 5 || r.name(1) != "ann" || *ecs.Get[replication.ID](r.world, second) != 2 {
		t.Fatalf("%d entities, and %s at %v", r.world.Len(), r.name(1), r.x(1))
	}
	r.deliver(2, frame{Despawns: []replication.ID{2, 3, 99}, Spawns: spawns{{ID: 2}}, Updates: updates{{ID: 2, Components: named(`"bo"`)}}})
	if r.world.Len() != 3 || r.world.Alive(second) || r.name(2) != "bo" || !r.Entity(3).IsZero() {
		t.Errorf("after an id's reuse: %d entities, and %s", r.world.Len(), r.name(2))
	}
	if r.deliver(3, frame{Updates: updates{{ID: 2, Components: named("")}}}); r.name(2) != "none" {
		t.Error("the name was not removed")
	}

	ecs.Set(r.world, first, sprite{})
	r.world.Despawn(r.Entity(4))
	r.deliver(4, frame{Updates: updates{{ID: 4, Delta: point{1}, Components: named(`"gone"`)}}})
	r.deliver(5, frame{Full: true, Spawns: spawns{{ID: 1}, {ID: 4, At: point{8}}}})
	if r.world.Len() != 2 || r.Entity(1) != first || ecs.Get[sprite](r.world, first) == nil || r.name(1) != "none" || r.x(4) != 8 {
		t.Errorf("after a full frame: %d entities, and %v named %s", r.world.Len(), r.Entity(1), r.name(1))
	}
	r.deliver(6, frame{Precision: 2})
	if r.app.Step(time.Second); r.x(4) != 16 {
		t.Errorf("at twice the precision, x is %v", r.x(4))
	}
}

// Frames come up to a third of a tick late while the game runs at 60 Hz.
func TestSteadyMotionLooksSteady(t *testing.T) {
	r := newRig(t, Options{})
	r.deliver(100, frame{Full: true, Spawns: spawns{{ID: 1}, {ID: 2}}})
	changed := ecs.NewQuery1[position](r.world, ecs.Changed[position]())
	changed.Each(func(ecs.Entity, *position) {})
	for step, sent := 1, 0; step < 120; step++ {
		if due := sent + 1; step >= 3*due+due%2 {
			r.deliver(uint64(100+due), frame{Updates: updates{{ID: 1, Delta: point{30}}}})
			sent = due
		}
		before := r.x(1)
		r.app.Step(tick / 3)
		confirmed := ecs.Get[Confirmed](r.world, r.Entity(1)).X
		if moved := r.x(1) - before; step > 9 && (math.Abs(float64(moved-10)) > 1 || confirmed != float32(30*sent) || confirmed-r.x(1) > 70) {
			t.Fatalf("step %d moved %v, to %v of %v", step, moved, r.x(1), confirmed)
		}
	}
	if changed.Count() != 1 {
		t.Errorf("%d positions were written, though one moved", changed.Count())
	}
	r.app.Step(time.Second)
	changed.Each(func(ecs.Entity, *position) {})
	if n := testing.AllocsPerRun(5, func() { r.app.Step(tick) }); r.x(1) != 39*30 || changed.Count() != 0 || n != 0 {
		t.Errorf("with no more frames: x is %v, with %d writes and %v allocations", r.x(1), changed.Count(), n)
	}
}

func TestJumps(t *testing.T) {
	r := newRig(t, Options{SnapDistance: 50})
	r.deliver(1, frame{Full: true, Spawns: spawns{{ID: 1}, {ID: 2}}})
	r.deliver(2, frame{Updates: updates{{ID: 1, Delta: point{100}}, {ID: 2, Delta: point{40}}}})
	glided := false
	for range 20 {
		if r.app.Step(tick / 4); r.x(1) != 0 && r.x(1) != 100 {
			t.Errorf("a teleport passed through %v", r.x(1))
		}
		glided = glided || r.x(2) > 0 && r.x(2) < 40
	}
	if !glided || r.x(1) != 100 {
		t.Errorf("glided: %t, and the teleport ended at %v", glided, r.x(1))
	}

	r.deliver(3, frame{Updates: updates{{ID: 1, Delta: point{1}}, {ID: 2, Delta: point{1}}}})
	_ = r.peer.CloseNow()
	r.accept()
	if r.deliver(900, frame{Full: true, Spawns: spawns{{ID: 1, At: point{101}}, {ID: 2, At: point{7}}}}); r.x(1) != 101 || r.x(2) != 7 {
		t.Errorf("on a new connection they are at %v and %v", r.x(1), r.x(2))
	}

	r = newRig(t, Options{Delay: -1})
	r.deliver(1, frame{Full: true, Spawns: spawns{{ID: 1}}})
	if r.deliver(2, frame{Updates: updates{{ID: 1, Delta: point{3}}}}); r.x(1) != 3 {
		t.Errorf("with no delay, x is %v", r.x(1))
	}
}

func TestFaults(t *testing.T) {
	r := newRig(t, Options{})
	faults := ecs.NewReader[Fault](r.world)
	r.deliver(1, frame{Full: true, Spawns: spawns{{ID: 1, Components: named(`"ann"`)}, {ID: 2}}})
	r.deliver(2, frame{Updates: updates{{ID: 1, Components: named("7")}, {ID: 2, Components: named("{")}}})
	if got := faults.Read(); len(got) != 1 || !strings.Contains(got[0].Err.Error(), "component 1 (mirror.name)") || r.name(1) != "ann" {
		t.Errorf("got %v, and the name %s", got, r.name(1))
	}
	r.peer.SendFrame(3, 0, frame{Updates: updates{{ID: 9}}})
	r.until("the refusal", func() bool { return len(faults.Read()) > 0 })
	status, _ := json.Marshal(ecs.Resource[client.Status](r.world))
	const want = `{"state":"reconnecting","failures":1,"backoffMs":1,"closeCode":0,"error":"replication: frame refused at byte 9: unknown_entity"}`
	if string(status) != want || r.world.Len() != 0 {
		t.Errorf("got %s, and %d entities", status, r.world.Len())
	}
}

func TestInputsAndEvents(t *testing.T) {
	r := newRig(t, Options{})
	r.deliver(1, frame{Full: true})
	if _, err := r.Send(json.RawMessage(`{"fire":true}`)); err != nil || len(r.Pending()) != 1 {
		t.Fatal(err, r.Pending())
	}
	if _, data, err := r.peer.Read(loopback.Context(t)); string(data) != `{"input":{"fire":true},"client_seq":1}` {
		t.Errorf("the server read %s, %v", data, err)
	}
	r.peer.Send(shard.Header{Kind: shard.KindRejection}, []byte(`{"client_seq":1}`))
	rejections, snapshots := ecs.NewReader[shard.Rejection](r.world), ecs.NewReader[client.Snapshot](r.world)
	r.until("the rejection", func() bool { return len(rejections.Read()) == 1 && len(r.Pending()) == 0 })
	r.peer.Send(shard.Header{Kind: shard.KindSnapshot}, []byte(`5`))
	r.until("the snapshot", func() bool { return len(snapshots.Read()) == 1 })
}

func TestMovingAllocatesNothing(t *testing.T) {
	r := newRig(t, Options{})
	r.deliver(1, frame{Full: true, Spawns: spawns{{ID: 1}}})
	data, _ := (&frame{Precision: 1, Updates: updates{{ID: 1, Delta: point{1}}}}).AppendBinary(nil)
	now := uint64(1)
	step := func() {
		now++
		r.clock.observe(now)
		_, _ = r.client.Table().Apply(data)
		r.move(r.entries[1], 1)
		r.app.Step(tick)
	}
	for range 10 {
		step()
	}
	if n := testing.AllocsPerRun(49, step); n != 0 || r.x(1) < 58 {
		t.Errorf("%v allocations, to reach %v", n, r.x(1))
	}
}
