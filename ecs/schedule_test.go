package ecs_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
)

// journal notes which systems have run.
type journal []string

func (j *journal) note(name string) ecs.System {
	return func(*ecs.World) { *j = append(*j, name) }
}

func (j *journal) take() string {
	text := strings.Join(*j, " ")
	*j = nil
	return text
}

func TestRandomOrdersAreAllObeyed(t *testing.T) {
	t.Parallel()
	for seed := range uint64(100) {
		random, app := rand.New(rand.NewPCG(seed, 2)), ecs.NewApp()
		var ran journal
		const count = 10
		setOf := func(i int) ecs.SystemSet { return ecs.SystemSet(fmt.Sprint(i)) }
		configs := map[int]*ecs.SystemConfig{}
		for _, i := range random.Perm(count) {
			configs[i] = app.Schedule(ecs.Update, ran.note(fmt.Sprint(i))).InSet(setOf(i))
		}
		// Each rule puts a lower number first, so there is no cycle.
		var rules [][2]int
		for range 8 {
			early := random.IntN(count - 1)
			late := early + 1 + random.IntN(count-1-early)
			rules = append(rules, [2]int{early, late})
			switch random.IntN(5) {
			case 0:
				configs[early].Before(setOf(late))
			case 1:
				configs[late].After(setOf(early))
			case 2:
				app.ConfigureSets(ecs.Update, setOf(early)).Before(setOf(late))
			case 3:
				app.ConfigureSets(ecs.Update, setOf(late)).After(setOf(early))
			case 4:
				app.ConfigureSets(ecs.Update, setOf(early), ecs.SystemSet(fmt.Sprint("empty ", len(rules))), setOf(late)).Chain()
			}
		}
		app.Step(0)
		equal(t, "the systems that ran", strings.Join(slices.Sorted(slices.Values(ran)), ""), "0123456789")
		for _, rule := range rules {
			if slices.Index(ran, fmt.Sprint(rule[0])) > slices.Index(ran, fmt.Sprint(rule[1])) {
				t.Fatalf("seed %d: the order %v breaks the rule %v", seed, ran, rule)
			}
		}
	}
}

func TestSystemsWithNoRuleKeepTheirOrderAndLaterRulesCount(t *testing.T) {
	t.Parallel()
	var ran journal
	app := ecs.NewApp().AddSystems(ecs.Update, ran.note("a"))
	app.Schedule(ecs.Update, ran.note("b"), ran.note("c")).InSet("middle")
	app.AddSystems(ecs.Update, ran.note("d"))
	app.Step(0)
	equal(t, "the first step", ran.take(), "a b c d")
	app.Schedule(ecs.Update, ran.note("new")).Before("middle")
	app.Step(0)
	equal(t, "the second step", ran.take(), "a new b c d")
}

func aim(*ecs.World)  {}
func fire(*ecs.World) {}

func TestAFaultyOrderIsNamed(t *testing.T) {
	t.Parallel()
	for want, configure := range map[string]func(*ecs.App){
		`"Update" has a cycle: ecs_test.aim -> set "aiming" -> ecs_test.fire -> set "firing" -> ecs_test.aim`: func(a *ecs.App) {
			a.Schedule(ecs.Update, aim).InSet("aiming").After("firing")
			a.Schedule(ecs.Update, fire).InSet("firing").After("aiming")
		},
		`set "a" -> set "b" -> set "a"`:     func(a *ecs.App) { a.ConfigureSets(ecs.Update, "a", "b", "a").Chain() },
		`set "a" is ordered against itself`: func(a *ecs.App) { a.ConfigureSets(ecs.Update, "a").After("a") },
		`"Update" has no set named "aiming"`: func(a *ecs.App) {
			a.Schedule(ecs.PreUpdate, aim).InSet("aiming")
			a.Schedule(ecs.Update, fire).After("aiming")
		},
	} {
		app := ecs.NewApp()
		configure(app)
		mustPanic(t, want, func() { app.Step(0) })
	}
}

func TestASetsConditionIsAskedOnceInARun(t *testing.T) {
	t.Parallel()
	var ran journal
	app, asked := ecs.NewApp(), 0
	app.ConfigureSets(ecs.Update, "odd").RunIf(func(*ecs.World) bool {
		asked++
		return asked%2 == 1
	})
	app.Schedule(ecs.Update, ran.note("a")).InSet("odd")
	app.Schedule(ecs.Update, ran.note("b")).InSet("odd")
	app.Schedule(ecs.Update, ran.note("never")).InSet("odd").RunIf(ecs.ResourceExists[label]())
	app.Schedule(ecs.Update, ran.note("always")).RunIf(ecs.Not(ecs.ResourceExists[label]()))
	app.Step(0)
	app.Step(0)
	equal(t, "two steps", ran.take(), "a b always always")
}
