package quickjs_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
)

func TestDatesFollowTheZoneInTZ(t *testing.T) {
	t.Parallel()
	const zone = "America/New_York"
	// The engine reads the environment once, so the test needs a process that starts with the zone.
	if os.Getenv("TZ") != zone {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "TZ="+zone)
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	var console strings.Builder
	menu := reactbridge.New(ecs.NewApp(), reactbridge.Options{Console: &console, Source: reactbridge.Code(`export default {
		render: () => console.log(new Date("2030-01-15T12:00Z").getHours(), new Date(2030, 6, 15, 12).toISOString(),
			Intl.DateTimeFormat().resolvedOptions().timeZone),
	}`)})
	defer menu.App().Close()
	menu.Settle()
	if want := "7 2030-07-15T16:00:00.000Z " + zone + "\n"; console.String() != want {
		t.Errorf("got %q, want %q", &console, want)
	}
}
