package manual

import (
	"fmt"
	"testing"

	"github.com/koromo-ui/koromo"
	"github.com/koromo-ui/koromo/dev"
	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

func Example_accessibility() {
	menu := koromo.New(koromo.Options{
		Source:      dev.Source("ui/main.tsx"),
		OnNarration: func(line ui.Narration) { fmt.Println(line.Text) },
	})
	menu.SetReducedMotion(true)
	menu.SetSafeArea(ui.Insets{Top: 44, Bottom: 34})
}

func TestAnAudit(t *testing.T) {
	t.Parallel()
	screen := uitest.New(t, reactbridge.Options{})
	ui.Spawn(screen.World(), ecs.Entity{}, ui.Slider{}, ui.Label("Volume"))
	screen.Click(uitest.ByRole(ui.RoleSlider, "Volume"))
	if nodes := append(screen.Unlabeled(), screen.Unreachable()...); len(nodes) > 0 {
		t.Errorf("these controls shut some players out: %v", nodes)
	}
}
