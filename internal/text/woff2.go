package text

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/andybalholm/brotli"
	ot "github.com/go-text/typesetting/font/opentype"
)

// woff2Tags holds the tags that a WOFF2 directory names by their place.
const woff2Tags = "cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDTEBLCgasphdmxkernLTSHPCLTVDMXvheavmtxBASEGDEFGPOSGSUBEBSCJSTFMATH" +
	"CBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvargvarhstyjustlcarmortmorxopbdproptrakZapfSilfGlatGlocFeatSill"

// Past freeWOFF2Bytes, tables may unpack to maxWOFF2Ratio times their size. So a small file cannot ask for gigabytes.
const freeWOFF2Bytes, maxWOFF2Ratio = 1 << 20, 100

// stream reads big-endian numbers. It panics past its end, so it is used inside survive.
type stream []byte

func (s *stream) take(count int) stream {
	taken := (*s)[:count:len(*s)][:count:count]
	*s = (*s)[count:]
	return taken
}

func (s *stream) uint8() int  { return int(s.take(1)[0]) }
func (s *stream) uint16() int { return int(binary.BigEndian.Uint16(s.take(2))) }
func (s *stream) uint32() int { return int(binary.BigEndian.Uint32(s.take(4))) }

// base128 reads WOFF2's UIntBase128.
func (s *stream) base128() (value int) {
	for range 5 {
		next := s.uint8()
		value = value<<7 | next&0x7f
		if next < 0x80 {
			break
		}
	}
	return value
}

// packed16 reads WOFF2's 255UInt16.
func (s *stream) packed16() int {
	switch code := s.uint8(); code {
	case 253:
		return s.uint16()
	case 254:
		return s.uint8() + 506
	case 255:
		return s.uint8() + 253
	default:
		return code
	}
}

// appendWords appends 16-bit numbers, signed or not.
func appendWords(data []byte, words ...int) []byte {
	for _, word := range words {
		data = binary.BigEndian.AppendUint16(data, uint16(word))
	}
	return data
}

// writeTables returns the font file that holds some tables.
func writeTables(byTag map[string][]byte) []byte {
	var tables []ot.Table
	for _, tag := range slices.Sorted(maps.Keys(byTag)) {
		tables = append(tables, ot.Table{Tag: ot.MustNewTag(tag), Content: byTag[tag]})
	}
	return ot.WriteTTF(tables)
}

type woff2Entry struct {
	tag         string
	length      int
	transformed bool
}

// unpackWOFF2 returns the plain font file inside a WOFF2 one.
func unpackWOFF2(file stream) ([]byte, error) {
	const headerBytes = 48
	if len(file) < headerBytes || uint32At(file, 8) > int64(len(file)) {
		return nil, errors.New("the WOFF2 file is cut off")
	}
	if tagAt(file, 4) == "ttcf" {
		return nil, errors.New("a WOFF2 collection is not supported: save each font on its own")
	}
	entries := make([]woff2Entry, uint32At(file, 12)>>16)
	packedBytes := int(uint32At(file, 20))
	file.take(headerBytes)
	total := 0
	for i := range entries {
		entries[i] = readWOFF2Entry(&file)
		total += entries[i].length
	}
	if total > MaxFontBytes {
		return nil, fmt.Errorf("its tables unpack to %d bytes, over the limit of %d", total, MaxFontBytes)
	}
	if total > max(freeWOFF2Bytes, maxWOFF2Ratio*packedBytes) {
		return nil, fmt.Errorf("its %d bytes of tables unpack to %d, over the limit of %d times as many", packedBytes, total, maxWOFF2Ratio)
	}
	var unpacked bytes.Buffer
	if _, err := io.CopyN(&unpacked, brotli.NewReader(bytes.NewReader(file.take(packedBytes))), int64(total)); err != nil {
		return nil, fmt.Errorf("its WOFF2 data does not unpack: %w", err)
	}
	data := stream(unpacked.Bytes())
	tables, transformed := map[string][]byte{}, map[string]bool{}
	for _, entry := range entries {
		tables[entry.tag] = data.take(entry.length)
		transformed[entry.tag] = entry.transformed
	}
	if transformed["glyf"] {
		leftEdges := rebuildGlyphs(tables)
		if transformed["hmtx"] {
			rebuildMetrics(tables, leftEdges)
		}
	}
	return writeTables(tables), nil
}

func readWOFF2Entry(file *stream) (entry woff2Entry) {
	flags := file.uint8()
	if known := flags & 0x3f; known < len(woff2Tags)/4 {
		entry.tag = woff2Tags[4*known:][:4]
	} else {
		entry.tag = string(file.take(4))
	}
	version := flags >> 6
	if entry.tag == "glyf" || entry.tag == "loca" {
		entry.transformed = version == 0
	} else {
		entry.transformed = version != 0
	}
	entry.length = file.base128()
	if entry.transformed {
		entry.length = file.base128()
	}
	return entry
}

// rebuildMetrics puts back the side bearings that were left out for being their glyphs' left edges.
func rebuildMetrics(tables map[string][]byte, leftEdges []int) {
	packed := stream(tables["hmtx"])
	flags := packed.uint8()
	withAdvance := int(binary.BigEndian.Uint16(tables["hhea"][34:]))
	advances := packed.take(2 * withAdvance)
	var metrics []byte
	for glyph, bearing := range leftEdges {
		omitted := flags&2 != 0
		if glyph < withAdvance {
			metrics = appendWords(metrics, advances.uint16())
			omitted = flags&1 != 0
		}
		if !omitted {
			bearing = packed.uint16()
		}
		metrics = appendWords(metrics, bearing)
	}
	tables["hmtx"] = metrics
}
