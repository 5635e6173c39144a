package tests

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/koromo-ui/koromo"

func goList(t *testing.T, env []string, args ...string) []string {
	t.Helper()
	cmd := exec.Command("go", append([]string{"list"}, args...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = "..", append(os.Environ(), env...), t.Output()
	out, err := cmd.Output()
	must(t, err)
	return strings.Fields(string(out))
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	const (
		ebiten, esbuild, quickjs = "hajimehoshi/ebiten", "evanw/esbuild", "modernc.org/quickjs"
		bridge, scene            = module + "/reactbridge", module + "/internal/scene"
	)
	for _, rule := range []struct {
		goos, packages string
		never          []string
	}{
		{"linux", "./ecs", []string{"golang.org/", module + "/internal", module + "/ui"}},
		{"linux", "./ui ./assets ./internal/scene", []string{ebiten, bridge, module + "/render"}},
		{"linux", "./internal/layout ./internal/text ./internal/style ./internal/motion ./internal/edit", []string{ebiten, module + "/ecs", scene}},
		{"linux", "./reactbridge", []string{ebiten, esbuild, module + "/render", module + "/dev"}},
		{"linux", "./render", []string{bridge}},
		{"linux", ".", []string{esbuild, "fsnotify", module + "/dev", module + "/internal/devtools", "websocket", bridge + "/jsc"}},
		{"js", ".", []string{quickjs}},
		{"linux", "./replication/...", []string{ebiten, bridge, scene}},
	} {
		arch := map[string]string{"linux": "amd64", "js": "wasm"}[rule.goos]
		args := append([]string{"-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}"}, strings.Fields(rule.packages)...)
		for _, path := range goList(t, []string{"GOOS=" + rule.goos, "GOARCH=" + arch}, args...) {
			for _, banned := range rule.never {
				if strings.Contains(path, banned) {
					t.Errorf("on %s, %s depends on %s", rule.goos, rule.packages, path)
				}
			}
		}
	}
}

func TestAGameLinksNoTypeChecker(t *testing.T) {
	t.Parallel()
	if slices.Contains(goList(t, nil, "-deps", "."), "go/types") {
		t.Error("koromo depends on go/types, which adds a megabyte to a game")
	}
}

func TestThePartsOfTheSceneImportOnlyThoseBelowThem(t *testing.T) {
	t.Parallel()
	const prefix = module + "/internal/scene/"
	allowed := map[string]string{
		"tree":     "",
		"scroll":   "tree",
		"virtual":  "tree scroll",
		"flow":     "tree scroll virtual",
		"draw":     "tree scroll",
		"interact": "tree scroll",
		"widgets":  "tree flow draw interact",
		"entities": "tree scroll widgets",
		"narrate":  "tree",
		"stage":    "tree flow",
	}
	const format = `{{$part := .Name}}{{range .Imports}}{{$part}}:{{.}} {{end}}`
	for _, edge := range goList(t, nil, "-f", format, "./internal/scene/...") {
		part, path, _ := strings.Cut(edge, ":")
		other, isPart := strings.CutPrefix(path, prefix)
		if isPart && part != "scene" && !slices.Contains(strings.Fields(allowed[part]), other) {
			t.Errorf("%s imports %s", part, other)
		}
		if strings.Contains(path, "gjson") {
			t.Errorf("%s parses a wire format, with %s", part, path)
		}
	}
}
