package reactbridge_test

import (
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
)

type (
	Health   struct{ Points, Max float64 }
	Position struct{ X, Y float64 }
	Enemy    struct{}
	Glow     struct{ Radius int }
	UnitRow  struct{ Name string }
	Order    struct {
		Item string `json:"item"`
	}
	Settings struct {
		Volume float64  `json:"volume"`
		Seed   uint64   `json:"seed,string"`
		Mods   []string `json:"mods,omitempty"`
	}
	Game struct {
		Player  struct{ Name string }
		Score   int
		Elapsed time.Duration
		Paused  bool
		ScrollX float64
	}
)

func (g *Game) Buy(order Order) (int, error) {
	if order.Item != "sword" {
		return 0, errors.New("sold out")
	}
	return 7, nil
}

// listen makes a UI whose script has no React, and only logs.
func listen(script string) *reactbridge.Bridge {
	source := reactbridge.Code("export default { unmount() {}, render() {" + script + "} }")
	return reactbridge.New(ecs.NewApp(), reactbridge.Options{Source: source, Console: os.Stdout})
}

const logStores = `__react_register_bridge_dispatcher((name, value) => name.includes(":") || console.log(name, JSON.stringify(value)))`

func ExampleStore() {
	game, menu := new(Game), listen(logStores)
	defer menu.App().Close()

	reactbridge.Store(menu, "player", &game.Player)
	reactbridge.StoreFunc(menu, "paused", func() bool { return game.Paused })
	reactbridge.Resource[Settings](menu, "settings")
	reactbridge.Query[Health](menu, "enemies", ecs.With[Enemy]())
	menu.Settle()
	game.Player.Name = "Ebi"
	menu.Settle()
	// Output:
	// player {"Name":""}
	// paused false
	// settings null
	// enemies []
	// player {"Name":"Ebi"}
}

// otherECS stands for another library's filter, query and entity.
type otherECS struct{ at int }

func (otherECS) Query() *otherECS   { return new(otherECS) }
func (q *otherECS) Next() bool      { q.at++; return q.at <= 2 }
func (q otherECS) Entity() otherECS { return q }
func (q otherECS) ID() uint32       { return uint32(q.at) }
func (otherECS) Gen() uint32        { return 0 }
func (q otherECS) Get() *UnitRow    { return &UnitRow{Name: fmt.Sprint("unit ", q.at)} }

func ExampleRows() {
	units, menu := otherECS{}, listen(logStores)
	defer menu.App().Close()

	reactbridge.Rows(menu, "units", func(yield func(uint64, UnitRow) bool) {
		for query := units.Query(); query.Next(); {
			yield(uint64(query.Entity().ID())|uint64(query.Entity().Gen())<<32, UnitRow{Name: query.Get().Name})
		}
	})
	menu.Settle()
	// Output: units [{"Name":"unit 1","entity":1},{"Name":"unit 2","entity":2}]
}

func ExampleHandle() {
	game, menu := new(Game), listen(`
		__react_register_bridge_call_resolver((id, answer) => console.log(JSON.stringify(answer)));
		__koromo_register_listener(console.log);
		__react_call("buy", '{"item":"sword"}', 1);
		__react_call("buy", '{"item":"moon"}', 2);`)
	defer menu.App().Close()

	reactbridge.Handle(menu, "pause", func() { game.Paused = true })
	reactbridge.Handle(menu, "buy", func(_ *ecs.World, order Order) (int, error) { return game.Buy(order) })
	levelUp := reactbridge.NewEvent[int](menu, "levelUp")
	menu.Settle()
	levelUp.Emit(2)
	menu.Settle()
	// Output:
	// 7
	// {"error":"sold out"}
	// levelUp 2
}

func Example_liveValuesAndAnchors() {
	game, menu := &Game{Score: 1200, ScrollX: 100}, reactbridge.New(ecs.NewApp(), reactbridge.Options{})
	defer menu.App().Close()
	world := menu.App().World()

	reactbridge.Live(menu, "score", &game.Score)
	reactbridge.LiveFunc(menu, "clock", func() time.Duration { return game.Elapsed })
	reactbridge.LiveComponent(menu, "health", func(h *Health) float64 { return h.Points / h.Max })
	menu.SetCamera(ui.Camera{
		Locate: func(id uint64) (ui.WorldPoint, bool) {
			if p := ecs.Get[Position](world, ecs.EntityFromBits(id)); p != nil {
				return ui.WorldPoint{X: p.X, Y: p.Y}, true
			}
			return ui.WorldPoint{}, false
		},
		Project: func(p ui.WorldPoint) (ui.Point, bool) { return ui.Point{X: p.X - game.ScrollX, Y: p.Y}, true },
	})
	menu.SetBundle("Glow", Glow{Radius: 8})
	glowing := ecs.NewQuery2[ui.Box, Glow](world)

	// Go can build a tree with no script.
	props := `{"components":["Glow"],"live":{"source":{"name":"score"}},"anchor":{"entity":%d,"origin":[0,0]}}`
	frame, _ := brrp.Encode(brrp.Frame{Root: reactbridge.MainRoot, Ops: []brrp.Op{
		{Code: brrp.CreateNode, ID: 1, Type: "bevy-text", Data: fmt.Sprintf(props, world.Spawn(Position{X: 300, Y: 50}).Bits())},
		{Code: brrp.AppendChild, ID: 1},
	}})
	if err := menu.Push(frame); err != nil {
		fmt.Println(err)
	}
	menu.App().Step(time.Second / 60)
	glowing.Each(func(e ecs.Entity, box *ui.Box, _ *Glow) {
		fmt.Println(ecs.Get[ui.Text](world, e).Value, "at", box.X, box.Y)
	})
	// Output: 1200 at 200 50
}

func ExampleBridge_TypeScript() {
	menu := reactbridge.New(ecs.NewApp(), reactbridge.Options{})
	defer menu.App().Close()
	reactbridge.Resource[Settings](menu, "settings")
	reactbridge.Handle(menu, "buy", new(Game).Buy)
	fmt.Print(menu.TypeScript())
	// Output:
	// // Code generated by koromo from the game's Go types. DO NOT EDIT.
	// import type { Entity } from "koromo";
	//
	// export type { Entity };
	//
	// export interface Order {
	//   readonly item: string;
	// }
	//
	// export interface Settings {
	//   readonly volume: number;
	//   readonly seed: string;
	//   readonly mods?: ReadonlyArray<string> | null;
	// }
	//
	// declare module "koromo" {
	//   interface Game {
	//     stores: {
	//       settings: Settings;
	//     };
	//     queries: Record<never, never>;
	//     calls: {
	//       buy: { args: Order; result: number };
	//     };
	//     events: Record<never, never>;
	//     live: Record<never, never>;
	//     entityLive: Record<never, never>;
	//     bundles: never;
	//     painters: never;
	//   }
	// }
}
