package text

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"golang.org/x/image/font/gofont/goregular"
)

// packWOFF2 packs a TTF with no transforms.
func packWOFF2(ttf []byte) []byte {
	count := int(uint32At(ttf, 4) >> 16)
	var directory []byte
	var tables []byte
	for i := range int64(count) {
		tag, at, length := tagAt(ttf, 12+16*i), uint32At(ttf, 20+16*i), uint32At(ttf, 24+16*i)
		flags := byte(63)
		if tag == "glyf" || tag == "loca" {
			flags |= 3 << 6
		}
		directory = append(append(directory, flags), tag...)
		directory = append(directory, byte(length>>14)|0x80, byte(length>>7)|0x80, byte(length)&0x7f)
		tables = append(tables, ttf[at:at+length]...)
	}
	return woff2File(count, directory, tables)
}

func woff2File(count int, directory, tables []byte) []byte {
	var packed bytes.Buffer
	packer := brotli.NewWriterLevel(&packed, 1)
	_, _ = packer.Write(tables)
	_ = packer.Close()
	header := append([]byte("wOF2"), make([]byte, 44)...)
	binary.BigEndian.PutUint16(header[12:], uint16(count))
	binary.BigEndian.PutUint32(header[20:], uint32(packed.Len()))
	return slices.Concat(header, directory, packed.Bytes())
}

func inkOf(t *testing.T, data []byte) (ink []byte) {
	t.Helper()
	font, err := ParseFont(data)
	if err != nil {
		t.Fatal(err)
	}
	lib := NewLibrary()
	lib.Add("it", font)
	p := laidOut(lib, "Ébi", Style{Family: "it", Size: 24}, Options{}, 1000)
	for _, glyph := range allGlyphs(p) {
		bitmap, err := new(Rasterizer).Rasterize(GlyphKey{Face: p.Runs()[0].Face, Size: 24, Glyph: glyph.ID})
		if err != nil || bitmap.Mask == nil {
			t.Fatalf("glyph %d has no picture: %v", glyph.ID, err)
		}
		ink = append(ink, bitmap.Mask.Pix...)
	}
	return ink
}

func TestAWOFF2FontDrawsAsItsTTF(t *testing.T) {
	if !bytes.Equal(inkOf(t, packWOFF2(goregular.TTF)), inkOf(t, goregular.TTF)) {
		t.Error("the glyphs differ")
	}
}

func TestARealWOFF2FontHasItsGlyphs(t *testing.T) {
	data, err := os.ReadFile("../../../shared/real-assets/outfit.woff2")
	if err != nil {
		t.Skip(err)
	}
	if bytes.Equal(inkOf(t, data), inkOf(t, goregular.TTF)) {
		t.Error("the text has fallen back on the built-in font")
	}
}

func TestEachFormOfAWOFF2Point(t *testing.T) {
	for _, c := range []struct {
		form int
		data stream
		want image.Point
	}{
		{0, stream{5}, image.Pt(0, -5)}, {9, stream{5}, image.Pt(0, 1029)}, {12, stream{5}, image.Pt(-261, 0)},
		{21, stream{0x23}, image.Pt(3, -4)}, {83, stream{0x23}, image.Pt(51, 52)}, {118, stream{1, 2}, image.Pt(-514, 515)},
		{123, stream{0x12, 0x34, 0x56}, image.Pt(0x123, 0x456)}, {124, stream{1, 2, 3, 4}, image.Pt(-0x102, -0x304)},
	} {
		s := glyphStreams{points: c.data}
		if got := s.step(c.form); got != c.want || len(s.points) > 0 {
			t.Errorf("form %d gives %v and leaves %v, want %v", c.form, got, s.points, c.want)
		}
	}
}

func FuzzWOFF2Glyphs(f *testing.F) {
	f.Add(slices.Concat(appendWords(nil, 0, 0, 1, 0, 0, 2, 0, 1, 0, 3, 0, 4, 0, 0, 0, 4, 0, 0), []byte{0, 1, 3, 1, 11, 0, 9, 9, 9, 0, 0, 0, 0, 0}))
	f.Fuzz(func(t *testing.T, packed []byte) {
		tables := map[string][]byte{"glyf": packed, "head": make([]byte, 54)}
		if survive(func() { rebuildGlyphs(tables) }) == nil && len(tables["glyf"]) > 8*len(packed) {
			t.Errorf("%d bytes have grown to %d", len(packed), len(tables["glyf"]))
		}
	})
}

func TestASmallWOFF2FileCannotUnpackToAHugeOne(t *testing.T) {
	t.Parallel()
	for size, want := range map[int]string{freeWOFF2Bytes: "<nil>", freeWOFF2Bytes + 1: "limit of 100 times"} {
		directory := []byte{0, byte(size>>14) | 0x80, byte(size>>7) | 0x80, byte(size) & 0x7f}
		if _, err := unpackWOFF2(woff2File(1, directory, make([]byte, size))); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%d bytes gave %v, want %s", size, err, want)
		}
	}
}

// FuzzWOFF2 changes a file's tables before they are packed, since few changes of packed ones get past Brotli.
func FuzzWOFF2(f *testing.F) {
	head, hhea := make([]byte, 54), make([]byte, 36)
	appendWords(head[:18], 1000)
	appendWords(hhea[:34], 1)
	glyf := slices.Concat(appendWords(nil, 0, 0, 1, 0, 0, 2, 0, 1, 0, 3, 0, 4, 0, 0, 0, 4, 0, 0), []byte{0, 1, 3, 1, 11, 0, 9, 9, 9, 0, 0, 0, 0, 0})
	cmap := appendWords(nil, 0, 1, 3, 10, 0, 12, 12, 0, 0, 28, 0, 0, 0, 1, 0, 'A', 0, 'A', 0, 0)
	directory := []byte{0, byte(len(cmap)), 1, 54, 2, 36, 3 | 1<<6, 4, 3, 4, 6, 10, 0, byte(len(glyf)), 11, 8, 0}
	tables := slices.Concat(cmap, head, hhea, []byte{3, 1, 0}, appendWords(nil, 0, 0x5000, 1), glyf)
	if _, err := ParseFont(woff2File(7, directory, tables)); err != nil {
		f.Fatal(err)
	}
	f.Add(uint8(7), directory, tables)
	f.Fuzz(func(_ *testing.T, count uint8, directory, tables []byte) {
		font, err := ParseFont(woff2File(int(count), directory, tables))
		if err != nil {
			return
		}
		lib := NewLibrary()
		lib.Add("it", font)
		for _, run := range laidOut(lib, "AB", Style{Family: "it", Size: 16}, Options{}, 100).Runs() {
			_, _ = new(Rasterizer).Rasterize(GlyphKey{Face: run.Face, Size: 16})
		}
	})
}
