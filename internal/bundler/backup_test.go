package bundler_test

import (
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/js"
)

// damage is what an npm may have done by the time that it fails.
const damage = `rm -rf node_modules/react; mkdir -p node_modules/half; echo changed > package-lock.json;`

// useNPM puts a shell script on the PATH in npm's place.
func useNPM(t *testing.T, script string) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs a shell")
	}
	bin := newProject(t, nil)
	bin.must(os.MkdirAll(bin.dir, 0o777))
	bin.must(os.WriteFile(bin.path("npm"), []byte("#!/bin/sh\n"+script), 0o777))
	t.Setenv("PATH", bin.dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
}

// outdated is a working project that has another version of koromo.
func outdated(t *testing.T) project {
	return newProject(t, files{
		"package.json": `{"dependencies": {"koromo": "file:koromo.tgz"}}`, "package-lock.json": "{}", "koromo.tgz": "old",
		"node_modules/koromo/package.json": "{}", "node_modules/react/index.js": "patched",
	})
}

func (p project) contents() files {
	all := files{}
	p.must(fs.WalkDir(os.DirFS(p.dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if err == nil {
			data, _ := os.ReadFile(p.path(name)) // A folder counts as empty.
			all[name] = string(data)
		}
		return err
	}))
	return all
}

func (p project) failsAndHas(want files) {
	p.Helper()
	if err := bundler.Install(p.dir, nil); err == nil || !strings.Contains(err.Error(), "no network") {
		p.Errorf("got %v", err)
	}
	if got := p.contents(); !maps.Equal(got, want) {
		p.Errorf("the project has %q, want %q", got, want)
	}
}

func TestAFailedInstallLeavesTheProjectAsItWas(t *testing.T) {
	useNPM(t, damage+"touch node_modules/.package-lock.json; echo >> package.json; echo no network; exit 1")
	for _, p := range []project{outdated(t), newProject(t, files{"package.json": "{}"})} {
		p.failsAndHas(p.contents())
	}
}

func TestAnUpgradeKeepsTheOtherPackages(t *testing.T) {
	p, fresh := outdated(t), t.TempDir()
	p.must(os.CopyFS(fresh, js.Package))
	useNPM(t, "cp -R '"+fresh+"' node_modules/koromo")
	p.must(bundler.Install(p.dir, nil))
	hidden, _ := filepath.Glob(p.path(".koromo*"))
	if got := p.contents()["node_modules/react/index.js"]; got != "patched" || len(hidden) > 0 {
		t.Errorf("React has %q, and %v is left", got, hidden)
	}
}

func TestAKilledInstallIsUndoneByTheNext(t *testing.T) {
	const asChild = "KOROMO_TEST_INSTALL"
	if dir := os.Getenv(asChild); dir != "" {
		t.Fatal("the process has lived:", bundler.Install(dir, nil))
	}
	for _, p := range []project{outdated(t), newProject(t, files{"package.json": "{}"})} {
		before := p.contents()
		useNPM(t, "rm -rf node_modules/react; mkdir -p node_modules/half; kill -9 $PPID")
		child := exec.Command(os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), asChild+"="+p.dir)
		if said, _ := child.CombinedOutput(); child.ProcessState.Exited() {
			t.Fatalf("%s", said)
		}
		p.must(os.Chtimes(p.path(".koromo-install"), time.Time{}, time.Now().Add(-time.Hour)))
		useNPM(t, "echo no network; exit 1")
		p.failsAndHas(before)
	}
}
