package mirror

import (
	"slices"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
)

const (
	// maxLag is how many ticks the clock may fall behind its aim before it jumps.
	maxLag = 3
	// maxSlew is the share by which it runs fast or slow to regain its aim.
	maxSlew = 0.1
)

// clock is the moment of the server's time that positions show. Its times are in ticks since the connection's first frame.
type clock struct {
	rate, delay float64
	running     bool
	first, last uint64
	// now never passes latest, the newest frame's time. previous is that of the frame before, and age the time since the newest came.
	now, latest, previous, age float64
}

// observe notes a frame's tick, and reports whether it follows on from the last.
func (c *clock) observe(tick uint64) bool {
	follows := c.running && tick >= c.last
	if !follows {
		*c = clock{rate: c.rate, delay: c.delay, running: true, first: tick, now: -c.delay}
	}
	c.last, c.previous, c.latest, c.age = tick, c.latest, float64(tick-c.first), 0
	c.now = max(c.now, c.latest-c.delay-maxLag)
	return follows
}

func (c *clock) advance(delta time.Duration) {
	ticks := delta.Seconds() * c.rate
	behind := c.latest + c.age - c.delay - c.now
	c.now = min(c.now+ticks*(1+max(-maxSlew, min(behind*maxSlew, maxSlew))), c.latest)
	c.age += ticks
}

type sample struct {
	time float64
	at   replication.Position
}

// move extends an entity's path to where the table has it.
func (m *Mirror) move(e *entry, precision float32) {
	to, last := e.row.At().Position(precision), e.path[len(e.path)-1]
	if to == last.at {
		return
	}
	ecs.Set(m.world, e.entity, Confirmed(to))
	switch c := &m.clock; {
	case c.delay < 0 || c.latest == 0:
		e.path = append(e.path[:0], sample{c.latest, to})
		ecs.Set(m.world, e.entity, to)
		return
	case !e.gliding:
		// It has stood still up to the frame before.
		e.path = append(e.path[:0], sample{c.previous, last.at})
		e.gliding, m.gliding = true, append(m.gliding, e)
	case last.time == c.latest && len(e.path) > 1:
		e.path = e.path[:len(e.path)-1]
	case last.time < c.previous:
		e.path = append(e.path, sample{c.previous, last.at})
	}
	if m.isJump(last.at, to) && e.path[len(e.path)-1].time < m.clock.latest {
		e.path = append(e.path, sample{m.clock.latest, last.at})
	}
	e.path = append(e.path, sample{m.clock.latest, to})
}

func (m *Mirror) isJump(a, b replication.Position) bool {
	x, y, z, limit := b.X-a.X, b.Y-a.Y, b.Z-a.Z, m.options.SnapDistance
	return limit > 0 && x*x+y*y+z*z > limit*limit
}

// glide writes the positions of the entities that are on their way, and no others.
func (m *Mirror) glide() {
	now := m.clock.now
	m.gliding = slices.DeleteFunc(m.gliding, func(e *entry) bool {
		passed := 0
		for passed+1 < len(e.path) && e.path[passed+1].time <= now {
			passed++
		}
		e.path = slices.Delete(e.path, 0, passed)
		at := e.path[0].at
		if e.gliding = len(e.path) > 1; e.gliding && now > e.path[0].time {
			at = between(at, e.path[1].at, (now-e.path[0].time)/(e.path[1].time-e.path[0].time))
		}
		ecs.Set(m.world, e.entity, at)
		return !e.gliding
	})
}

// arrive ends every glide, since its times mean nothing on a new clock.
func (m *Mirror) arrive() {
	for _, e := range m.gliding {
		e.path, e.gliding = append(e.path[:0], e.path[len(e.path)-1]), false
		ecs.Set(m.world, e.entity, e.path[0].at)
	}
	m.gliding = nil
}

func between(a, b replication.Position, share float64) replication.Position {
	mix := func(a, b float32) float32 { return float32(float64(a) + (float64(b)-float64(a))*share) }
	return replication.Position{X: mix(a.X, b.X), Y: mix(a.Y, b.Y), Z: mix(a.Z, b.Z)}
}
