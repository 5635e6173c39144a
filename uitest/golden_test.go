package uitest_test

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/xvfb"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/uitest"
)

func TestMain(m *testing.M) { uitest.Main(m) }

// witness is a test that notes its failures instead of failing.
type witness struct {
	testing.TB
	failures string
}

func (w *witness) Errorf(format string, args ...any) { w.failures += fmt.Sprintf(format, args...) }

func (w *witness) Fatal(args ...any) { w.Fatalf("%s", fmt.Sprint(args...)) }

func (w *witness) Fatalf(format string, args ...any) {
	w.Errorf(format, args...)
	runtime.Goexit()
}

// expect runs a check on a screen that shows a white bar, and wants it to fail with some words, or with none to pass.
func expect(t *testing.T, words string, barWidth int, check func(*uitest.UI)) {
	t.Helper()
	w := &witness{TB: t}
	screen := uitest.New(w, reactbridge.Options{})
	screen.Resize(40, 20, 1)
	frame, err := brrp.Encode(brrp.Frame{Root: reactbridge.MainRoot, Ops: []brrp.Op{
		{Code: brrp.CreateNode, ID: 1, Type: "view", Data: fmt.Sprintf(`{"style":{"width":%d,"height":5,"backgroundColor":"white"}}`, barWidth)},
		{Code: brrp.AppendChild, ID: 1},
		{Code: brrp.Commit},
	}})
	must(t, err)
	must(t, screen.Push(frame))
	done := make(chan struct{})
	go func() {
		defer close(done)
		check(screen)
	}()
	if <-done; (words == "") != (w.failures == "") || !strings.Contains(w.failures, words) {
		t.Errorf("the failures are %q, want %q", w.failures, words)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func updating(t *testing.T, check func(*uitest.UI)) func(*uitest.UI) {
	return func(screen *uitest.UI) {
		must(t, flag.Set("koromo.update", "true"))
		check(screen)
		must(t, flag.Set("koromo.update", "false"))
	}
}

func TestGolden(t *testing.T) {
	xvfb.NeedGame(t)
	dir := filepath.Join(t.TempDir(), "new földer")
	golden := func(screen *uitest.UI) { screen.Golden(filepath.Join(dir, "bar.png")) }
	expect(t, "-koromo.update to write it", 10, golden)
	expect(t, "", 10, updating(t, golden))
	expect(t, "", 10, golden)
	expect(t, "(40,20), and now (41,20)", 10, func(screen *uitest.UI) { screen.Resize(41, 20, 1); golden(screen) })

	expect(t, "10 pixels differ", 12, golden)
	for name, want := range map[string]color.RGBA{"bar.png": {}, "bar.actual.png": {255, 255, 255, 255}, "bar.diff.png": {255, 0, 0, 255}} {
		picture := readPNG(t, filepath.Join(dir, name))
		if changed, same := color.RGBAModel.Convert(picture.At(11, 2)), color.RGBAModel.Convert(picture.At(5, 2)); changed != want || same == (color.RGBA{255, 0, 0, 255}) {
			t.Errorf("%s has %v where the bar has grown, and %v within it", name, changed, same)
		}
	}

	expect(t, "", 12, updating(t, golden))
	expect(t, "", 12, golden)
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func readPNG(t *testing.T, path string) image.Image {
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	must(t, err)
	return picture
}

func TestCheckTypes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.gen.ts")
	with := func(store string) func(*uitest.UI) {
		return func(screen *uitest.UI) {
			reactbridge.Store(screen, store, new(int))
			screen.CheckTypes(path)
		}
	}
	expect(t, "-koromo.update to write it", 0, with("coins"))
	expect(t, "", 0, updating(t, with("coins")))
	saved, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, []byte("\uFEFF"+strings.ReplaceAll(string(saved), "\n", "\r\n")), 0o666))
	expect(t, "", 0, with("coins"))
	expect(t, "is stale", 0, with("gems"))
	expect(t, "", 0, updating(t, with("gems")))
	expect(t, "", 0, with("gems"))
}
