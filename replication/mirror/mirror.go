package mirror

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/client"
	"github.com/koromo-ui/koromo/replication/shard"
)

// Phase is where the mirror runs: just ahead of [ecs.PreUpdate].
const Phase ecs.Phase = "Replication"

// Confirmed is the component that holds an entity's position in the latest frame. Prediction starts from it.
type Confirmed replication.Position

// Fault is the event for a message or a component that could not be used.
type Fault struct{ Err error }

// Options says what to mirror, and how.
type Options struct {
	// Components are those to decode. Others are ignored.
	Components []replication.Mapping
	// TickRate is the server's, in ticks a second. Zero means 20.
	TickRate int
	// Delay is how far positions trail the server, to ride out late frames. Zero means two ticks, and a negative
	// one turns interpolation off.
	Delay time.Duration
	// SnapDistance is the longest move in one update that glides. A longer one jumps. Zero means no limit.
	SnapDistance float32
}

// Mirror is the plugin. It belongs to its app's goroutine.
type Mirror struct {
	client   *client.Client
	options  Options
	mappings [256]replication.Mapping
	// failing marks the components whose last decoding failed, so that a run of faults is one event.
	failing [256]bool

	world     *ecs.World
	entries   map[replication.ID]*entry
	gliding   []*entry
	clock     clock
	precision float32
}

// New returns a plugin that polls c, and closes it with the app.
func New(c *client.Client, options Options) (*Mirror, error) {
	if err := replication.Validate(options.Components); err != nil {
		return nil, err
	}
	if options.TickRate < 0 {
		return nil, fmt.Errorf("mirror: TickRate is %d", options.TickRate)
	}
	m := &Mirror{client: c, options: options, entries: map[replication.ID]*entry{}}
	m.clock.rate = float64(cmp.Or(options.TickRate, 20))
	m.clock.delay = cmp.Or(options.Delay.Seconds()*m.clock.rate, 2)
	for _, mapping := range options.Components {
		m.mappings[mapping.ID()] = mapping
	}
	return m, nil
}

// Build adds the mirror to an app.
func (m *Mirror) Build(app *ecs.App) {
	m.world = app.World()
	status := m.client.Status()
	ecs.SetResource(m.world, &status)
	handlers := client.Handlers{
		Frame:     m.applyFrame,
		Snapshot:  m.forwardSnapshot,
		Rejection: func(r shard.Rejection) { ecs.Send(m.world, r) },
		Error:     m.fault,
		Lost:      func(error) { m.clock.running = false },
	}
	app.AddPhaseBefore(Phase, ecs.PreUpdate).AddSystems(Phase, func(w *ecs.World) {
		m.client.Poll(handlers)
		status = m.client.Status()
		m.clock.advance(ecs.Resource[ecs.Time](w).Delta)
		m.glide()
	})
	app.OnClose(m.client.Close)
}

// Send sends an input, as [client.Client.Send] does. A json.RawMessage from a UI passes through as it is.
func (m *Mirror) Send(input any) (seq uint64, err error) { return m.client.Send(input) }

// Pending returns the inputs that [Confirmed] does not yet reflect, oldest first. It is valid until the next step.
func (m *Mirror) Pending() []client.Input { return m.client.Pending() }

// Entity returns the entity that mirrors an id, or the zero Entity.
func (m *Mirror) Entity(id replication.ID) ecs.Entity {
	if e := m.entries[id]; e != nil {
		return e.entity
	}
	return ecs.Entity{}
}

func (m *Mirror) forwardSnapshot(s client.Snapshot) error {
	ecs.Send(m.world, s)
	return nil
}

func (m *Mirror) fault(err error) {
	ecs.Send(m.world, Fault{err})
	if _, emptied := errors.AsType[*replication.Error](err); emptied {
		m.dropAbsent()
	}
}
