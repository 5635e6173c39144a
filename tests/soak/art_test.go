package soak

import (
	"bytes"
	"fmt"
	"image"
	"image/color/palette"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// pictures is how many of each kind testdata/app.tsx shows in turn. Together they are past the soak's budget for assets.
const pictures = 12

func writeArt(t *testing.T, dir string) {
	write := func(name string, data []byte) { must(t, os.WriteFile(filepath.Join(dir, name), data, 0o666)) }
	for i := range pictures {
		stripes := func(period int) *image.Paletted {
			picture := image.NewPaletted(image.Rect(0, 0, 128, 128), palette.WebSafe)
			for at := range picture.Pix {
				picture.Pix[at] = uint8((17*i + at/period) % len(palette.WebSafe))
			}
			return picture
		}
		var still, moving bytes.Buffer
		must(t, png.Encode(&still, stripes(64)))
		must(t, gif.EncodeAll(&moving, &gif.GIF{Image: []*image.Paletted{stripes(512), stripes(2048)}, Delay: []int{5, 5}}))
		write(fmt.Sprint(i, ".png"), still.Bytes())
		write(fmt.Sprint(i, ".gif"), moving.Bytes())
		write(fmt.Sprint(i, ".json"), fmt.Appendf(nil, `{"frames":[{"frame":{"w":64,"h":64},"duration":50},{"frame":{"x":64,"w":64,"h":64}}],
			"meta":{"image":"%d.png","frameTags":[{"name":"spin","from":0,"to":1}]}}`, i))
		write(fmt.Sprint(i, ".svg"), fmt.Appendf(nil, `<svg viewBox="0 0 40 40"><circle cx="20" cy="20" r="%d" fill="teal" stroke="gold"/></svg>`, 8+i))
	}
}
