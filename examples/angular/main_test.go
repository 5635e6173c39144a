package main

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/uitest"
)

var built = sync.OnceValues(build)

func start(t *testing.T) *uitest.UI {
	if testing.Short() {
		t.Skip("slow: it installs and runs Angular's compiler")
	}
	source, err := built()
	if err != nil {
		t.Fatal(err)
	}
	screen := uitest.New(t, reactbridge.Options{Source: source})
	connect(screen.Bridge)
	return screen
}

func wantText(t *testing.T, screen *uitest.UI, target, want string) {
	t.Helper()
	if got := screen.Find(target).Text; got != want {
		t.Errorf("%s shows %q, want %q", target, got, want)
	}
}

func TestTheFormHiresWithTheGamesGold(t *testing.T) {
	screen := start(t)
	wantText(t, screen, "#gold", "100 gold")
	screen.Wait(2100 * time.Millisecond)
	wantText(t, screen, "#gold", "102 gold")

	screen.Click("#role")
	screen.Click("Mage")
	screen.Key("Tab", "Tab", "Enter") // the stepper's plus
	screen.Click("#horse")
	screen.Click("#name")
	screen.Type("Ébi")
	screen.Click("#hire")
	wantText(t, screen, "#status", "Ébi the Mage joined for 70 gold.")
	wantText(t, screen, "#gold", "32 gold")
	wantText(t, screen, "#name", "")

	screen.Click("#name")
	screen.Type("Ika")
	screen.Key("Enter")
	wantText(t, screen, "#status", "the guild cannot afford that")

	screen.Click("Roster")
	wantText(t, screen, "#count", "201 members")
	screen.Click("#search")
	screen.Type("bi")
	wantText(t, screen, "#roster", "Ébi Mage, level 2 Dismiss")
	screen.Click("#dismiss-200")
	wantText(t, screen, "#count", "0 members")
}

func TestTwoHundredRowsCrossInOneBuffer(t *testing.T) {
	screen := start(t)
	screen.Find("#hire")
	buffers, entities := screen.Buffers(), screen.World().Len()
	screen.Click("Roster")
	if rows, sent := len(screen.FindAll("Dismiss")), screen.Buffers()-buffers; rows != 200 || sent != 1 {
		t.Errorf("%d rows came in %d buffers", rows, sent)
	}
	screen.Click("Recruit")
	if left := screen.World().Len(); left != entities {
		t.Errorf("there are %d entities, where there were %d before the rows", left, entities)
	}
}

func TestEveryKindShows(t *testing.T) {
	screen := start(t)
	screen.Click("Kinds")
	var faults []string
	for _, d := range screen.Diagnostics() {
		faults = append(faults, strings.Fields(d.Message)[1])
	}
	if !slices.Equal(faults, []string{"WebView", "VideoView"}) {
		t.Errorf("the faults are about %v, want only the two placeholders", faults)
	}
	screen.Click("#descend")
	screen.Find("Cellar")
	for open, answer := range map[string]string{"#open-modal": "Close", "#open-alert": "Stay"} {
		for range 2 {
			screen.Click(open)
			screen.Wait(time.Second / 2)
			if screen.Click(answer); screen.Has(answer) {
				t.Errorf("%s stays open", open)
			}
		}
	}
}
