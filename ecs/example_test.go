package ecs_test

import (
	"fmt"
	"time"

	"github.com/koromo-ui/koromo/ecs"
)

func say(text string) ecs.System {
	return func(*ecs.World) { fmt.Println(text) }
}

func ExampleQuery2_All() {
	world := ecs.NewWorld()
	ball := world.Spawn(position{}, velocity{X: 10})
	moving := ecs.NewQuery2[position, velocity](world, ecs.Mutates[position]())
	for _, row := range moving.All() {
		p, v := row.Get()
		p.X += v.X
	}
	fmt.Println(*ecs.Get[position](world, ball))
	// Output: {10 0}
}

func ExampleChanged() {
	world := ecs.NewWorld()
	player := world.Spawn(score(0))
	changed := ecs.NewQuery1[score](world, ecs.Changed[score]())
	changed.MarkSeen(player)
	fmt.Println(changed.Count(), "changed")

	*ecs.Mut[score](world, player) += 5
	for _, s := range changed.All() {
		fmt.Println("the score is now", *s)
	}
	// Output:
	// 0 changed
	// the score is now 5
}

func ExampleInitState() {
	app := ecs.NewApp()
	state := ecs.InitState(app, menu)
	app.AddSystems(ecs.OnEnter(menu), func(w *ecs.World) {
		w.Spawn(label{"Press start"}, ecs.DespawnOnExit[screen]{State: menu})
	})
	app.AddSystems(ecs.OnExit(menu), say("leaving the menu"))
	app.Schedule(ecs.Update, say("moving")).RunIf(ecs.InState(playing))

	app.Step(0)
	fmt.Println(state.Get(), app.World().Len())
	state.SetNext(playing)
	app.Step(0)
	fmt.Println(state.Get(), app.World().Len())
	// Output:
	// menu 1
	// leaving the menu
	// moving
	// playing 0
}

func ExampleSystemConfig_RunIf() {
	type boss struct{}
	app := ecs.NewApp()
	app.Schedule(ecs.Update, say("drums")).RunIf(ecs.ResourceExists[boss]())
	app.Schedule(ecs.Update, say("flutes")).RunIf(ecs.Not(ecs.ResourceExists[boss]()))
	app.Step(0)
	ecs.SetResource(app.World(), &boss{})
	app.Step(0)
	// Output:
	// flutes
	// drums
}

func ExampleFixedTime() {
	app := ecs.NewApp()
	fixed := ecs.Resource[ecs.FixedTime](app.World())
	fixed.Timestep = 10 * time.Millisecond
	app.AddSystems(ecs.FixedUpdate, func(w *ecs.World) {
		fmt.Println("simulate", ecs.Resource[ecs.Time](w).Delta)
	})
	app.AddSystems(ecs.Update, func(*ecs.World) { fmt.Println("blend by", fixed.OverstepFraction()) })
	app.Step(25 * time.Millisecond)
	// Output:
	// simulate 10ms
	// simulate 10ms
	// blend by 0.5
}

func ExampleApp_ConfigureSets() {
	app := ecs.NewApp()
	app.ConfigureSets(ecs.Update, "input", "physics").Chain()
	app.Schedule(ecs.Update, say("follow")).After("physics")
	app.Schedule(ecs.Update, say("move"), say("collide")).InSet("physics")
	app.Schedule(ecs.Update, say("steer")).InSet("input")
	app.Step(0)
	// Output:
	// steer
	// move
	// collide
	// follow
}

func ExampleWorld_AddChild() {
	world := ecs.NewWorld()
	ship, sail, flag := world.Spawn(label{"ship"}), world.Spawn(label{"sail"}), world.Spawn(label{"flag"})
	world.AddChild(ship, sail)
	world.InsertBefore(sail, flag)
	for child := range world.Children(ship) {
		fmt.Println(ecs.Get[label](world, child).text)
	}
	world.Despawn(ship)
	fmt.Println(world.Len(), "left")
	// Output:
	// flag
	// sail
	// 0 left
}

func ExampleOnAdd() {
	world := ecs.NewWorld()
	byName := map[string]ecs.Entity{}
	ecs.OnAdd[label](world, func(w *ecs.World, e ecs.Entity) { byName[ecs.Get[label](w, e).text] = e })
	ecs.OnRemove[label](world, func(w *ecs.World, e ecs.Entity) { delete(byName, ecs.Get[label](w, e).text) })

	ship := world.Spawn(label{"ship"})
	fmt.Println(byName["ship"] == ship)
	world.Despawn(ship)
	fmt.Println(len(byName))
	// Output:
	// true
	// 0
}
