package main

import (
	"bytes"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
	"github.com/koromo-ui/koromo/uitest"
)

func listing(t *testing.T, dir string) string {
	var names []string
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return strings.Join(names, " ")
}

func TestBuildMapsErrorsOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	path := folder(t, nil)
	for flag, want := range map[string]string{"-map=true": "panel.tsx", "-map=false": "app.js"} {
		koromo(t, "build", flag, "-o", path("dist"), panel).exits(0)
		screen := uitest.New(t, reactbridge.Options{Source: reactbridge.Built(os.DirFS(path(".")), "dist")})
		screen.Click("#throw")
		faults := screen.Diagnostics()
		if len(faults) != 1 || faults[0].File != want || want == "panel.tsx" && faults[0].Line != 42 {
			t.Errorf("%s: got %v, want one fault in %s", flag, faults, want)
		}
	}
}

func TestBuildWritesBytecodeThatFitsItsScript(t *testing.T) {
	t.Parallel()
	path := folder(t, map[string]string{"jit.js": "export default /(?<a>.)(?<a>.)/;"})
	koromo(t, "build", "-o", path("dist"), panel).exits(0)
	script, err := reactbridge.Built(os.DirFS(path(".")), "dist").Script()
	must(t, err)
	fresh, err := session.Compile(quickjs.Engine(), script)
	must(t, err)
	if !bytes.Equal(script.Bytecode, fresh) {
		t.Errorf("the build's bytecode starts with %.60q, and its script's with %.60q", script.Bytecode, fresh)
	}

	koromo(t, "build", "-bytecode=false", "-o", path("dist"), panel).exits(0)
	equal(t, "the bytecode is left", strings.Contains(listing(t, path("dist")), bytecodeName), false)
	koromo(t, "build", "-o", path("other"), path("jit.js")).exits(0, "wrote no app.bytecode", "SyntaxError")
}

func TestBuildMirrorsTheAssets(t *testing.T) {
	path := folder(t, map[string]string{
		"ui/main.tsx": "export default () => {};", "ui/assets/old.png": "", "ui/assets/deep/é b.png": "b", "ui/assets/.DS_Store": "",
		"art/linked.png": "", "ui/dist/notes.txt": "",
	})
	t.Chdir(path("."))
	need.Symlink(t, path("art"), path("ui/assets/art"))
	koromo(t, "build", "-map").exits(0)
	equal(t, "files", listing(t, "ui/dist"), "app.bytecode app.js app.js.map assets/art/linked.png assets/deep/é b.png assets/old.png notes.txt")
	equal(t, "a copy", read(t, "ui/dist/assets/deep/é b.png"), "b")

	must(t, os.Remove("ui/assets/old.png"))
	koromo(t, "build").exits(0)
	const second = "app.bytecode app.js assets/art/linked.png assets/deep/é b.png notes.txt"
	equal(t, "files", listing(t, "ui/dist"), second)

	must(t, os.RemoveAll("art"))
	koromo(t, "build").exits(1, "assets/art")
	must(t, os.WriteFile("ui/main.tsx", []byte("\nlet = ;"), 0o666))
	koromo(t, "build").exits(1, "main.tsx:2:")
	equal(t, "files after failures", listing(t, "ui/dist"), second)
}

func TestBuildDestroysNothing(t *testing.T) {
	t.Chdir(folder(t, map[string]string{"ui/main.ts": "", "ui/assets/a.png": "", "other/assets/b.png": "", "web/app.js": ""})("."))
	before := listing(t, ".")
	for out, says := range map[string]string{"ui": "overlaps", "ui/assets/out": "overlaps", "other": "did not write", "web": "did not write"} {
		koromo(t, "build", "-o", out, "ui/main.ts").exits(2, says)
	}
	koromo(t, "build", "ui/missing.tsx").exits(1, "missing.tsx", "check its name")
	equal(t, "files", listing(t, "."), before)
}

func TestBuildWithoutNodeSaysWhatToInstall(t *testing.T) {
	path := folder(t, map[string]string{"package.json": "{}", "main.ts": ""})
	t.Setenv("PATH", "")
	koromo(t, "build", path("main.ts")).exits(1, "install Node.js")
}
