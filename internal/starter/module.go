package starter

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/koromo-ui/koromo/internal/gotool"
	"github.com/koromo-ui/koromo/internal/npmpkg"
)

// goMod is what `go mod edit -json` prints.
type goMod struct {
	Module  struct{ Path string }
	Require []struct{ Path string }
}

func readGoMod(path string) (mod goMod, err error) {
	text, err := gotool.Go{}.Run("mod", "edit", "-json", path)
	if err != nil {
		return mod, err
	}
	return mod, json.Unmarshal([]byte(text), &mod)
}

func (m goMod) hasKoromo() bool {
	return m.Module.Path == gotool.Module ||
		slices.ContainsFunc(m.Require, func(r struct{ Path string }) bool { return r.Path == gotool.Module })
}

// requirement returns the flags of `go mod edit` that give a module this very koromo: the version that the tool was
// installed at, or else the checkout that it was built in.
func requirement(checkout string) ([]string, error) {
	if checkout == "" {
		if build, ok := debug.ReadBuildInfo(); ok && build.Main.Path == gotool.Module && build.Main.Sum != "" {
			return []string{"-require=" + gotool.Module + "@" + build.Main.Version}, nil
		}
		_, thisFile, _, _ := runtime.Caller(0)
		checkout = filepath.Join(thisFile, "../../..")
	}
	checkout, err := filepath.Abs(checkout)
	if err != nil {
		return nil, err
	}
	if mod, err := readGoMod(filepath.Join(checkout, "go.mod")); err != nil || mod.Module.Path != gotool.Module {
		return nil, errors.New("koromo's sources were not found; name the folder of a checkout with -from")
	}
	if err := npmpkg.Check(os.DirFS(filepath.Join(checkout, "js"))); err != nil {
		return nil, fmt.Errorf("this tool was built from another version than %s (%w); run `go install ./cmd/koromo` there", checkout, err)
	}
	return []string{"-require=" + gotool.Module + "@v0.0.0", "-replace=" + gotool.Module + "=" + checkout}, nil
}

// modulePathFor makes a module's path of any folder's name.
func modulePathFor(dir string) string {
	plain := regexp.MustCompile(`\p{Mn}`).ReplaceAllString(norm.NFD.String(strings.ToLower(filepath.Base(dir))), "")
	name := strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(plain, -1), "-")
	if regexp.MustCompile(`^v?\d*$`).MatchString(name) { // Go would take v2 for a version
		name = strings.Trim("game-"+name, "-")
	}
	return "example.com/" + name
}
