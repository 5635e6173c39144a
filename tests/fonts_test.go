package tests

import (
	"fmt"
	"image/color"
	"testing"
	"testing/fstest"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/ui"
)

func blockFont(t *testing.T) fstest.MapFS {
	return fstest.MapFS{
		"fonts/block.fnt": {Data: []byte(`info face=Block size=4
			common lineHeight=4 base=4
			page id=0 file="pages\block.png"
			char id=10003 width=3 height=4 xadvance=4`)},
		"fonts/pages/block.png": {Data: solidPNG(t, 4, 4, color.RGBA{255, 255, 255, 255})},
	}
}

func TestACentredBMFontIsCrispAndTakesTheColour(t *testing.T) {
	for _, direction := range []string{"ltr", "rtl"} {
		s := start(t, reactbridge.Options{Assets: blockFont(t), Source: bundle(t, fmt.Sprintf(`const App = () =>
			<Text style={{ width: 21, fontFamily: "fonts/block.fnt", fontSize: 8, lineHeight: 1, color: "red", textAlign: "center", direction: %q }}>✓✓</Text>;`, direction))})
		checkPixels(t, s.Screenshot(), pixels{{2, 0}: nothing, {3, 0}: red, {8, 7}: red, {9, 0}: nothing, {11, 0}: red, {16, 7}: red, {17, 0}: nothing, {3, 8}: nothing})
	}
}

func TestAMissingCharacterIsNoticedOnce(t *testing.T) {
	t.Parallel()
	var notices []string
	start(t, reactbridge.Options{
		Assets:   blockFont(t),
		OnNotice: func(d ui.Diagnostic) { notices = append(notices, d.Message) },
		Source: bundle(t, `const App = () => <>
			<Text style={{ fontFamily: "fonts/block.fnt" }}>✓</Text><Text>★ Việt ★{"\u2003\u200b"}é</Text><Text style={{ fontWeight: 700 }}>★</Text>
		</>;`),
	}).Settle()
	if len(notices) != 2 {
		t.Fatalf("got the notices %q", notices)
	}
	contains(t, notices[0]+notices[1], "U+2605 '★'", "U+1EC7 'ệ'", "Fallback: true")
}
