//go:build linux

package devices

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/koromo-ui/koromo/internal/vmtest"
	"github.com/koromo-ui/koromo/internal/xvfb"
)

func TestRunNeedsNoDisplayAsAGuest(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: it builds a game")
	}
	program := filepath.Join(t.TempDir(), "guest")
	if output, err := exec.Command("go", "build", "-tags=ebitenginevmguest", "-o", program, "./testdata/guest").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	guest{vmtest.StartProgram(t, program, "DISPLAY=", "WAYLAND_DISPLAY="), t}.prints(2, "a step", "a step")

	// With no host, Ebitengine goes on to the framebuffer. That must fail here, and not take over a real screen.
	if _, err := os.Stat("/dev/fb0"); err == nil {
		return
	}
	alone := exec.Command(program)
	alone.Env = xvfb.Env("")
	output, err := alone.CombinedOutput()
	if want := regexp.MustCompile(`^there is no display.*/dev/fb0.*\na step\n$`); err != nil || !want.Match(output) {
		t.Errorf("with no host it ended with %v, and printed\n%s", err, output)
	}
}
