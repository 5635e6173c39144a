package assets

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"math"
	"time"
)

const (
	maxGIFBytes  = 64 << 20
	maxGIFFrames = 4096
)

// decodeGIF takes a file whose size in pixels has been checked. One that cannot play shows its first frame.
func (r reader) decodeGIF(f io.Reader, size image.Point) content {
	data, err := io.ReadAll(io.LimitReader(f, maxGIFBytes+1))
	if err != nil {
		return content{err: err}
	}
	all, whyStill := r.decodeGIFFrames(data, size)
	if whyStill == nil {
		return composeGIF(all, size)
	}
	first, err := gif.Decode(bytes.NewReader(data))
	if err != nil {
		return content{err: fmt.Errorf("cannot decode it as gif: %w", err)}
	}
	pixels := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(pixels, first.Bounds(), first, first.Bounds().Min, draw.Src)
	return content{texture: &Texture{pixels}, warning: "only the GIF's first frame is shown: " + whyStill.Error()}
}

func (r reader) decodeGIFFrames(data []byte, size image.Point) (*gif.GIF, error) {
	count := countGIFFrames(data)
	switch {
	case len(data) > maxGIFBytes:
		return nil, fmt.Errorf("the file is past the limit of %d MiB", maxGIFBytes>>20)
	case count > maxGIFFrames:
		return nil, fmt.Errorf("it has %d frames, past the limit of %d", count, maxGIFFrames)
	}
	if err := r.checkSize(gridOf(max(count, 1), size).size()); err != nil {
		return nil, fmt.Errorf("with its %d frames side by side, %w", count, err)
	}
	return gif.DecodeAll(bytes.NewReader(data))
}

// countGIFFrames walks a file's blocks without decoding them, since image/gif has no limit of its own.
func countGIFFrames(data []byte) (count int) {
	const (
		screenFlags, screenBytes = 10, 13
		frameFlags, frameBytes   = 9, 10
		frameMark, extensionMark = 0x2c, 0x21
	)
	paletteBytes := func(flagsAt int) int {
		if flagsAt >= len(data) || data[flagsAt]&0x80 == 0 {
			return 0
		}
		return 3 * (2 << (data[flagsAt] & 7))
	}
	for at := screenBytes + paletteBytes(screenFlags); at < len(data); at++ {
		switch data[at] {
		case frameMark:
			count++
			at += frameBytes + paletteBytes(at+frameFlags) + 1 // The last byte is the size of the LZW codes.
		case extensionMark:
			at += 2
		default:
			return count
		}
		// Data comes in runs, each after its length, until an empty one.
		for at < len(data) && data[at] != 0 {
			at += 1 + int(data[at])
		}
	}
	return count
}

// grid lays frames out on one texture, which is near to a square so that a GPU takes it.
type grid struct {
	columns, rows int
	cell          image.Point
}

func gridOf(count int, cell image.Point) grid {
	columns := min(count, int(math.Ceil(math.Sqrt(float64(count*cell.Y)/float64(cell.X)))))
	return grid{columns: columns, rows: (count + columns - 1) / columns, cell: cell}
}

func (g grid) size() image.Point { return image.Pt(g.columns*g.cell.X, g.rows*g.cell.Y) }

func (g grid) region(index int) image.Rectangle {
	return image.Rectangle{Max: g.cell}.Add(image.Pt(index%g.columns*g.cell.X, index/g.columns*g.cell.Y))
}

// composeGIF makes whole frames of a GIF's patches.
func composeGIF(file *gif.GIF, size image.Point) content {
	cells := gridOf(len(file.Image), size)
	pixels := image.NewRGBA(image.Rectangle{Max: cells.size()})
	c := content{texture: &Texture{pixels}, animation: new(Animation)}
	// beneath is what the frames so far have left for the next to be drawn over.
	beneath := image.NewRGBA(image.Rectangle{Max: size})
	for i, patch := range file.Image {
		region := cells.region(i)
		draw.Draw(pixels, region, beneath, image.Point{}, draw.Src)
		draw.Draw(pixels, patch.Rect.Add(region.Min), patch, patch.Rect.Min, draw.Over)
		switch file.Disposal[i] {
		case gif.DisposalPrevious:
		case gif.DisposalBackground:
			draw.Draw(beneath, patch.Rect, image.Transparent, image.Point{}, draw.Src)
		default:
			draw.Draw(beneath, patch.Rect, pixels, patch.Rect.Min.Add(region.Min), draw.Src)
		}
		c.animation.add(Frame{Texture: c.texture, Region: region, Size: size}, gifDuration(file.Delay[i]))
	}
	if len(file.Image) == 1 {
		c.animation = nil
	} else if file.LoopCount != 0 {
		// The count is of the plays after the first, and -1 where the file has none.
		c.animation.steps = int64(len(file.Image)) * int64(cmp.Or(file.LoopCount+1, 1))
	}
	return c
}

// gifDuration follows browsers, for which files are made: they slow down a frame of 10 ms or less.
func gifDuration(hundredths int) time.Duration {
	if hundredths <= 1 {
		return usualFrameDuration
	}
	return time.Duration(hundredths) * 10 * time.Millisecond
}
