package bundler_test

import (
	"os"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/js"
)

// tests/ship covers the projects of koromo init, whose package is replaced.
func TestInstallRefusesAnotherVersionOfThePackage(t *testing.T) {
	t.Parallel()
	p := newProject(t, files{"package.json": `{"dependencies": {"koromo": "0.1.0"}}`})
	p.must(os.CopyFS(p.path("node_modules/koromo"), js.Package))
	p.must(bundler.Install(p.dir, nil))

	p.write("node_modules/koromo/src/host.ts", "")
	if err := bundler.Install(p.dir, nil); err == nil || !strings.Contains(err.Error(), "npm pkg set") {
		t.Errorf("got %v", err)
	}
}
