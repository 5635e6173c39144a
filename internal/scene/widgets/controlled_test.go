package widgets

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/scene/stage"
	"github.com/koromo-ui/koromo/internal/scene/tree"
)

// The owner answers each revision at once with the value that it has, and takes each change some ticks later.
func TestAFieldEndsAsAPromptOneWouldHoweverLateItsOwnerIs(t *testing.T) {
	const tick = 16 * time.Millisecond
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		s := stage.New(t)
		typ := *(&Env{Flow: s.Flow}).NewType(Field, "field")
		owned, revision := "hello", uint32(0)
		props := func() []tree.Prop {
			return []tree.Prop{{Key: tree.KeyValue, Set: true, Text: owned}, {Key: tree.KeyRevision, Set: true, Number: float64(revision)}}
		}
		late := s.Add(nil, typ, `{}`, append(props(), stage.Handler(tree.EventChange))...).Extras.Behavior.(*field)
		free := s.Add(nil, typ, `{}`, tree.Prop{Key: tree.KeyDefaultValue, Set: true, Text: owned}).Extras.Behavior.(*field)
		lateness := 1 + random.IntN(20)
		due := map[int]string{}
		s.Run()
		for now := range 200 {
			s.Forest.Clock.Elapsed += tick
			if now < 60 && random.IntN(5) == 0 {
				key := []string{"ArrowLeft", "Home", "End"}[random.IntN(3)]
				typed := ""
				if random.IntN(4) > 0 {
					typed = string(rune('α' + now%24))
					key = typed
				}
				late.Key(key, typed, 0)
				free.Key(key, typed, 0)
			}
			for _, change := range s.Events() {
				revision = change.Revision
				due[now+lateness] = change.Value.(string)
			}
			if value, isDue := due[now]; isDue {
				owned = value
			}
			late.node.Set(props()...)
			s.Run()
		}
		_, caret := late.Selection()
		_, wantCaret := free.Selection()
		if late.Text() != free.Text() || owned != free.Text() || caret != wantCaret {
			t.Fatalf("seed %d, %d ticks late: it shows %q at %d and the owner has %q, want %q at %d", seed, lateness, late.Text(), caret, owned, free.Text(), wantCaret)
		}
	}
}
