package server

import (
	"encoding/hex"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/replication"
)

// model says what each subscriber should see, by looking at every entity.
type model struct {
	*game
	*rand.Rand
	entities []ecs.Entity
	hidden   map[ecs.Entity]bool
	views    map[*tap]map[ecs.Entity]bool
}

func (m *model) place() position {
	return position{X: m.Float32()*200 - 100, Y: m.Float32()*200 - 100, Z: m.Float32()*200 - 100}
}

func (m *model) edit() {
	w, e := m.world, m.entities[m.IntN(len(m.entities))]
	switch m.IntN(14) {
	case 0, 1:
		m.entities = append(m.entities, w.Spawn(m.place(), health{1}))
	case 2:
		w.Despawn(e)
	case 3:
		ecs.Set(w, e, name(fmt.Sprint(m.IntN(3))))
	case 4:
		ecs.Set(w, e, health{uint8(m.IntN(3))})
	case 5:
		w.RemoveType(e, []reflect.Type{components[0].Type(), components[1].Type(), reflect.TypeFor[position](), reflect.TypeFor[Global]()}[m.IntN(4)])
	case 6:
		ecs.Set(w, e, m.place())
	case 7:
		m.hidden[e] = m.IntN(3) == 0
	case 8:
		if m.IntN(4) == 0 {
			ecs.Set(w, e, Global{})
		}
	case 9:
		for p := range m.views {
			ecs.Set(w, p.subscriber.Entity, position{X: 30 * float32(p.subscriber.ID[0]-'a'), Y: float32(m.tick % 40)})
		}
	default:
		if p := ecs.Get[position](w, e); p != nil {
			p.X, p.Z = p.X+m.Float32()*10-5, p.Z+m.Float32()*10-5
		}
	}
}

func (m *model) step() {
	m.Tick()
	for p, view := range m.views {
		eye, next := *ecs.Get[position](m.world, p.subscriber.Entity), map[ecs.Entity]bool{}
		ecs.NewQuery2[position, Global](m.world, ecs.Optional[Global]()).Each(func(e ecs.Entity, at *position, global *Global) {
			near := true
			if in := m.config.Interest; in != nil && global == nil {
				dx, dy := float64(at.X)-float64(eye.X), float64(at.Y)-float64(eye.Y)
				if in.XZ {
					dy = float64(at.Z) - float64(eye.Z)
				}
				near = math.Hypot(dx, dy) <= 60 || view[e] && math.Hypot(dx, dy) <= 68
			}
			if near && (!m.hidden[e] || p.subscriber.ID != "a") {
				next[e] = true
			}
		})
		m.views[p] = next
	}
}

func (m *model) rows(p *tap) []replication.Row {
	byID := map[replication.ID]replication.Row{}
	for e := range m.views[p] {
		row := replication.Row{ID: m.ID(e), Q: replication.Quantize(*ecs.Get[position](m.world, e), m.config.Precision), Components: map[uint8]string{}}
		if n := ecs.Get[name](m.world, e); n != nil {
			row.Components[1] = hex.EncodeToString(fmt.Appendf(nil, "%q", *n))
		}
		if h := ecs.Get[health](m.world, e); h != nil {
			row.Components[9] = hex.EncodeToString([]byte{h.Now})
		}
		byID[row.ID] = row
	}
	rows := []replication.Row{}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		rows = append(rows, byID[id])
	}
	return rows
}

// Clients read late and lose frames. With no budget each is right whenever it has caught up; with one, once the world rests.
func TestTablesConvergeOnTheServersView(t *testing.T) {
	for seed := range uint64(60) {
		m := &model{Rand: rand.New(rand.NewPCG(seed, 9)), hidden: map[ecs.Entity]bool{}, views: map[*tap]map[ecs.Entity]bool{}}
		config := Config[float32]{
			UpdateBudget: []int{0, 1, 30}[seed%3], Limits: Limits{OutboundMessages: 3},
			Hide: func(_ *ecs.World, s *Subscriber, e ecs.Entity) bool { return s.ID == "a" && m.hidden[e] },
		}
		if seed%4 > 0 {
			config.Interest = around(60)
			config.Interest.XZ, config.Interest.Cell = seed%5 == 0, []float32{0, 3, 40, 1e9}[m.IntN(4)]
		}
		m.game = newGame(t, config)
		for range 30 {
			m.entities = append(m.entities, m.world.Spawn(m.place()))
		}
		check := func(p *tap, step int) {
			if got, want := p.table.Rows(), m.rows(p); !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, step %d, %s:\n got %v\nwant %v", seed, step, p.subscriber.ID, got, want)
			}
		}
		var taps []*tap
		for step := range 160 {
			if step%20 == 0 && len(taps) < 3 {
				taps = append(taps, m.tap([]string{"a", "b", "a"}[len(taps)]))
				m.views[taps[len(taps)-1]] = nil
			}
			resting := step >= 100
			for i := m.IntN(12); i > 0 && !resting; i-- {
				m.edit()
			}
			if !resting && m.IntN(40) == 0 {
				_ = m.SetPrecision(0.01 + m.Float32())
			}
			m.step()
			for _, p := range taps {
				if resting || m.IntN(3) == 0 {
					if p.drain(); config.UpdateBudget == 0 || step == 159 {
						check(p, step)
					}
				}
			}
		}
	}
}
