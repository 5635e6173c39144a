package server

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
	"github.com/koromo-ui/koromo/replication/shard"
)

// Config describes a shard whose inputs are of type I. Only Shard is required, but nobody gets in without Authorize.
// Every function but Authorize runs on the goroutine that ticks.
type Config[I any] struct {
	// Shard is the id that clients ask for.
	Shard string
	// Authorize admits a connection by returning no error, and may run on many goroutines at once. It must check that
	// the request may act as its Subscriber. The error's text goes to the client. Nil admits nobody.
	Authorize func(Request) (identity any, err error)
	// Origins are the web pages that may connect, as [path.Match] patterns such as "https://*.example.com".
	// A page that this same address served is also allowed, if it is localhost or an IP address.
	Origins []string

	// Join runs when a subscriber's first connection opens, and Leave when its last one closes.
	Join, Leave func(*ecs.World, *Subscriber)
	// Allow checks an input just before Apply. An error rejects it as unauthorized. Nil allows all.
	Allow func(*ecs.World, *Subscriber, I) error
	// Apply takes an input. An error rejects it as apply_failed. With nil, every input is unauthorized.
	Apply func(*ecs.World, *Subscriber, I) error

	// Components are those that travel with each entity that has a [replication.Position].
	Components []replication.Mapping
	// Precision is the world units in one step of a position. Zero means 0.01.
	Precision float32
	// Interest limits each subscriber to the entities near it. Nil puts all in view.
	Interest *Interest
	// Hide keeps further entities from a subscriber. It is asked each tick of each that would be in view.
	Hide func(*ecs.World, *Subscriber, ecs.Entity) bool
	// UpdateBudget limits the bytes of updates in one frame. The rest wait. Zero means no limit.
	UpdateBudget int

	// Snapshot, if set, gives a subscriber's whole state, which goes out each tick in place of replication frames.
	Snapshot func(*ecs.World, *Subscriber) any
	// Format is that of snapshots, rejections and binary inputs.
	Format shard.Format

	// TickRate is in ticks a second. Zero means 20.
	TickRate int
	// TickOnInput makes Run tick only for an input, a join or a leave. Each tick still advances by 1/TickRate.
	TickOnInput bool
	// IdleTicks stops the shard after so many ticks in a row with no subscriber. Zero means never.
	IdleTicks int
	Limits    Limits
	// OnError hears of a component or snapshot that does not encode, once until it has encoded again, and of the
	// first message that is too large for a client. Nil logs it.
	OnError func(error)
}

// Limits bounds what clients can cost. A zero field has the value in its comment.
type Limits struct {
	Connections           int // 256, over all subscribers
	ConnectionsPerAddress int // 64, from one IP address

	InputBytes       int // 16 KiB in one message
	InputRate        int // 120 a second from one subscriber
	InputBurst       int // 240
	InputsQueued     int // 256 from one subscriber
	InputsPerTick    int // 32 from one subscriber; the rest wait
	ShardInputQueued int // 10,000 from all

	OutboundMessages int           // 64 waiting for one connection
	Stall            time.Duration // 10 s with nothing leaving that queue after it has filled
	Ping             time.Duration // every 20 s
	Silence          time.Duration // 60 s with no message or pong
}

func (c *Config[I]) setDefaults() error {
	errs := []error{c.Format.Validate(), replication.Validate(c.Components)}
	require := func(ok bool, format string, args ...any) {
		if !ok {
			errs = append(errs, fmt.Errorf("server: "+format, args...))
		}
	}
	require(c.Shard != "", "Config.Shard is empty")
	require(min(c.UpdateBudget, c.IdleTicks) >= 0, "UpdateBudget or IdleTicks is negative")
	c.TickRate, c.Precision = cmp.Or(c.TickRate, 20), cmp.Or(c.Precision, 0.01)
	require(c.TickRate > 0 && c.TickRate <= 1000, "TickRate is %d, not from 1 to 1000", c.TickRate)
	require(positive(c.Precision), "Precision is %v, not finite and above zero", c.Precision)
	for _, pattern := range c.Origins {
		_, err := path.Match(pattern, "")
		require(err == nil, "the origin %q is not a valid pattern", pattern)
	}
	if c.Interest != nil {
		in := *c.Interest
		c.Interest, in.Cell, in.Margin = &in, cmp.Or(in.Cell, 64), max(cmp.Or(in.Margin, 8), 0)
		require(in.View != nil, "Interest.View is nil")
		require(positive(in.Cell) && in.Margin <= math.MaxFloat32, "Interest has a Cell of %v and a Margin of %v", in.Cell, in.Margin)
	}
	l := &c.Limits
	for limit, standard := range map[*int]int{
		&l.Connections: 256, &l.ConnectionsPerAddress: 64, &l.InputBytes: 16 << 10, &l.InputRate: 120, &l.InputBurst: 240,
		&l.InputsQueued: 256, &l.InputsPerTick: 32, &l.ShardInputQueued: 10_000, &l.OutboundMessages: 64,
	} {
		*limit = cmp.Or(*limit, standard)
		require(*limit > 0, "a limit is %d", *limit)
	}
	for limit, standard := range map[*time.Duration]time.Duration{&l.Stall: 10 * time.Second, &l.Ping: 20 * time.Second, &l.Silence: time.Minute} {
		*limit = cmp.Or(*limit, standard)
		require(*limit > 0, "a limit is %v", *limit)
	}
	return errors.Join(errs...)
}

func positive(x float32) bool { return x > 0 && x <= math.MaxFloat32 }
