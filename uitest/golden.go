package uitest

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/xvfb"
)

// tolerance is how far a channel may differ, out of 255, as graphics drivers round differently.
const tolerance = 8

var update = flag.Bool("koromo.update", false, "write the files of uitest's Golden and CheckTypes, instead of comparing with them")

// Main runs a package's tests with graphics, which [UI.Screenshot] and [UI.Golden] need. Call it from TestMain.
// It starts Xvfb where that is installed, and otherwise opens a small window. With neither, those tests are skipped,
// or fail if the variable CI is "true".
func Main(m *testing.M) { xvfb.Main(m) }

// Screenshot draws the UI over nothing.
func (u *UI) Screenshot() *image.RGBA {
	u.t.Helper()
	xvfb.NeedGame(u.t)
	u.Settle()
	return u.drawer().Snapshot()
}

// Golden compares a screenshot with a PNG file. If they differ, it fails the test and writes NAME.actual.png and
// NAME.diff.png beside the file. With the flag -koromo.update it writes the file instead.
func (u *UI) Golden(path string) {
	u.t.Helper()
	actual := u.Screenshot()
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	_, _ = os.Remove(stem+".actual.png"), os.Remove(stem+".diff.png") // seldom there
	if *update {
		u.must(writePNG(path, actual))
		return
	}
	expected, err := png.Decode(bytes.NewReader(u.readExpected(path)))
	if err != nil {
		u.t.Fatalf("%s: %v", path, err)
	}
	if diff, count := compare(expected, actual); count > 0 {
		u.must(errors.Join(writePNG(stem+".actual.png", actual), writePNG(stem+".diff.png", diff)))
		u.t.Errorf("%d pixels differ from %s (%v, and now %v); see %s.diff.png, or accept them with -koromo.update",
			count, path, expected.Bounds().Size(), actual.Rect.Size(), stem)
	}
}

// CheckTypes fails the test if a file is not what the UI's TypeScript method returns now. With the flag -koromo.update
// it writes the file instead.
func (u *UI) CheckTypes(path string) {
	u.t.Helper()
	if *update {
		u.must(writeFile(path, []byte(u.TypeScript())))
		return
	}
	// Git and editors may have changed the line ends, or added a byte order mark.
	saved := strings.ReplaceAll(strings.TrimPrefix(string(u.readExpected(path)), "\ufeff"), "\r\n", "\n")
	if saved != u.TypeScript() {
		u.t.Errorf("%s is stale: the game's Go types have changed; run this test with -koromo.update", path)
	}
}

func (u *UI) readExpected(path string) []byte {
	u.t.Helper()
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s does not exist; run this test with -koromo.update to write it", path)
	}
	u.must(err)
	return data
}

// compare returns a faint copy of the picture, in which the pixels that differ are red.
func compare(expected image.Image, actual *image.RGBA) (diff *image.RGBA, count int) {
	diff = image.NewRGBA(expected.Bounds().Union(actual.Rect))
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	for y := range diff.Rect.Dy() {
		for x := range diff.Rect.Dx() {
			want, got := color.RGBAModel.Convert(expected.At(x, y)).(color.RGBA), actual.RGBAAt(x, y)
			inBoth := image.Pt(x, y).In(expected.Bounds().Intersect(actual.Rect))
			if inBoth && max(apart(want.R, got.R), apart(want.G, got.G), apart(want.B, got.B), apart(want.A, got.A)) <= tolerance {
				diff.SetRGBA(x, y, color.RGBA{got.R / 4, got.G / 4, got.B / 4, 255})
			} else {
				diff.SetRGBA(x, y, color.RGBA{R: 255, A: 255})
				count++
			}
		}
	}
	return diff, count
}

func writePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	return writeFile(path, data.Bytes())
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
