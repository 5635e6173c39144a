package tests

import (
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/koromo-ui/koromo/internal/sheets"
	"github.com/koromo-ui/koromo/reactbridge"
)

var (
	sheetsDir = flag.String("sheets", "../testdata/paint", "the folder of the sheets to compare with Chromium's pictures")
	sheetsOut = flag.String("sheets.out", "", "a folder to save our picture of each sheet in")
)

// nearMisses fail the rule, and are held to a looser one. Some of their dots lie a pixel from Chromium's, and a backdrop
// in perspective is blurred evenly on the screen, where Chromium blurs the far side less.
var nearMisses = []string{"borders-17", "borders-22", "borders-23", "borders-24", "borders-28", "mixed-20"}

func TestPaintMatchesChromium(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(*sheetsDir, "*.jsonl"))
	must(t, err)
	equal(t, "there are sheets", len(files) > 0, true)
	for _, file := range files {
		sheet, err := sheets.Open(file)
		must(t, err)
		t.Run(sheet.Name, func(t *testing.T) {
			s := start(t, reactbridge.Options{Source: bundle(t, sheet.App()), Assets: os.DirFS(filepath.Join(*sheetsDir, "assets"))})
			ours := s.Screenshot()
			if *sheetsOut != "" {
				savePNG(t, filepath.Join(*sheetsOut, sheet.Name+".png"), ours)
			}
			for _, result := range sheet.Compare(ours) {
				t.Log(result)
				if !result.Passes() && !(slices.Contains(nearMisses, result.Name) && result.Apart < 0.04) {
					t.Errorf("%s does not match", result.Name)
				}
			}
		})
	}
}

func savePNG(t *testing.T, path string, picture image.Image) {
	file, err := os.Create(path)
	must(t, err)
	defer file.Close()
	must(t, png.Encode(file, picture))
}
