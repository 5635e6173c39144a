package outdir

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// wantOnly checks that a folder holds just the file "a", with that text.
func wantOnly(t *testing.T, dir, text string) {
	t.Helper()
	entries, _ := os.ReadDir(dir)
	if data, err := os.ReadFile(filepath.Join(dir, "a")); string(data) != text || len(entries) != 1 {
		t.Errorf("the file holds %q (%v), among %v", data, err, entries)
	}
}

func TestASwapThatFailsIsUndone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "a"), []byte("old"), 0o666))
	f, err := Open(dir)
	must(t, err)
	must(t, f.Stage(t.Context(), map[string][]byte{"a": []byte("new"), "b": nil}))
	if f.Swap([]string{"a"}, []string{"a", "b", "never staged"}) == nil {
		t.Error("the swap has succeeded")
	}
	f.Close()
	wantOnly(t, dir, "old")
}

func TestASwapReplacesNothingThatItWasNotToldTo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	f, err := Open(dir)
	must(t, err)
	must(t, f.Stage(t.Context(), map[string][]byte{"a": []byte("new")}))
	must(t, os.WriteFile(filepath.Join(dir, "a"), []byte("mine"), 0o666))
	if f.Swap(nil, []string{"a"}) == nil {
		t.Error("the swap has succeeded")
	}
	f.Close()
	wantOnly(t, dir, "mine")
}

func TestAFolderNamedLikeAStageStays(t *testing.T) {
	t.Parallel()
	mine := filepath.Join(t.TempDir(), stagePrefix+"1")
	must(t, os.Mkdir(mine, 0o777))
	must(t, os.WriteFile(filepath.Join(mine, "a"), []byte("mine"), 0o666))
	f, err := Open(filepath.Dir(mine))
	must(t, err)
	f.Close()
	wantOnly(t, mine, "mine")
}

func TestEmbedSkipsAStage(t *testing.T) {
	t.Parallel()
	need.Programs(t, "go")
	dir := t.TempDir()
	f, err := Open(filepath.Join(dir, "dist"))
	must(t, err)
	defer f.Close()
	must(t, f.Stage(t.Context(), map[string][]byte{"half.png": nil}))
	for name, text := range map[string]string{
		"go.mod": "module game\ngo 1.26", "dist/app.js": "", "ui.go": "package ui\nimport \"embed\"\n//go:embed all:dist\nvar dist embed.FS",
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	list := exec.Command("go", "list", "-f", "{{.EmbedFiles}}")
	list.Dir = dir
	if embedded, err := list.CombinedOutput(); !strings.Contains(string(embedded), "app.js") || strings.Contains(string(embedded), stagePrefix) {
		t.Errorf("got %s (%v)", embedded, err)
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	t.Parallel()
	dir, link := t.TempDir(), filepath.Join(t.TempDir(), "link")
	path := filepath.Join(dir, "a")
	must(t, os.WriteFile(path, []byte("old"), 0o600))
	need.Symlink(t, path, link)
	before, err := os.Stat(path)
	must(t, err)
	must(t, WriteFile(link, []byte("new")))
	wantOnly(t, dir, "new")
	if after, _ := os.Stat(path); after.Mode() != before.Mode() || os.SameFile(before, after) {
		t.Errorf("its mode is %v, or it was written in place", after.Mode())
	}
}
