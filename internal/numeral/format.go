// Package numeral writes the numbers that live texts show, with no allocation.
package numeral

import (
	"bytes"
	"math"
	"strconv"
	"unicode/utf8"
)

// Style is a way to write a number.
type Style uint8

// The ways to write a number.
const (
	Decimal Style = iota
	Percent       // 0.5 as 50%
	Time          // 65 as 1:05
	Compact       // 1200 as 1.2K
)

// Format says how a number is written.
type Format struct {
	Style Style
	// Decimals below zero means none, or for Compact one where it says something.
	Decimals int
	// Pad is the least number of digits before the point.
	Pad          int
	Sign         bool
	Group, Point string
	// Zero is the first of the ten digits of a script. With none they are Latin.
	Zero rune
	// Round is math.Round, math.Ceil or math.Floor. Nil is the first.
	Round func(float64) float64
}

// Append writes a value after dst.
func (f *Format) Append(dst []byte, value float64) []byte {
	decimals := max(f.Decimals, 0)
	suffix := ""
	switch f.Style {
	case Percent:
		value *= 100
		suffix = "%"
	case Compact:
		value, decimals, suffix = f.compacted(value)
	}
	value = f.rounded(value, decimals)
	if value < 0 {
		dst = append(dst, '-')
	} else if f.Sign && value > 0 {
		dst = append(dst, '+')
	}
	value = math.Abs(value)
	switch {
	case math.IsInf(value, 0):
		return append(dst, "∞"...)
	case f.Style != Time:
		return append(f.appendDigits(dst, value, decimals, f.Pad), suffix...)
	case value >= 3600:
		dst = append(f.appendDigits(dst, math.Floor(value/3600), 0, f.Pad), ':')
		dst = f.appendDigits(dst, math.Floor(math.Mod(value, 3600)/60), 0, 2)
	default:
		dst = f.appendDigits(dst, math.Floor(value/60), 0, f.Pad)
	}
	return f.appendDigits(append(dst, ':'), math.Mod(value, 60), decimals, 2)
}

func (f *Format) compacted(value float64) (scaled float64, decimals int, suffix string) {
	decimals = f.Decimals
	if decimals < 0 {
		decimals = 1
	}
	for _, next := range [...]string{"K", "M", "B", "T"} {
		if math.Abs(f.rounded(value, decimals)) < 1000 {
			break
		}
		value /= 1000
		suffix = next
	}
	if shown := f.rounded(value, decimals); f.Decimals < 0 && (suffix == "" || shown == math.Trunc(shown)) {
		decimals = 0
	}
	return value, decimals, suffix
}

func (f *Format) rounded(value float64, decimals int) float64 {
	unit := math.Pow10(decimals)
	scaled := value * unit
	// 0.07 * 100 is a hair above 7, and must not round up to 8.
	if nearest := math.Round(scaled); f.Round == nil || math.Abs(scaled-nearest) < 1e-9 {
		return nearest / unit
	}
	return f.Round(scaled) / unit
}

func (f *Format) appendDigits(dst []byte, value float64, decimals, pad int) []byte {
	var buffer [32]byte
	var whole, fraction []byte
	if decimals == 0 && value < 1<<53 && value == math.Trunc(value) { // AppendFloat is several times slower
		whole = strconv.AppendInt(buffer[:0], int64(value), 10)
	} else {
		whole, fraction, _ = bytes.Cut(strconv.AppendFloat(buffer[:0], value, 'f', decimals, 64), []byte{'.'})
	}
	for left := max(pad, len(whole)); left > 0; left-- {
		if left > len(whole) {
			dst = f.appendDigit(dst, '0')
		} else {
			dst = f.appendDigit(dst, whole[len(whole)-left])
		}
		if left > 1 && left%3 == 1 {
			dst = append(dst, f.Group...)
		}
	}
	if decimals == 0 {
		return dst
	}
	if f.Point == "" {
		dst = append(dst, '.')
	}
	dst = append(dst, f.Point...)
	for _, digit := range fraction {
		dst = f.appendDigit(dst, digit)
	}
	return dst
}

func (f *Format) appendDigit(dst []byte, latin byte) []byte {
	if f.Zero == 0 {
		return append(dst, latin)
	}
	return utf8.AppendRune(dst, f.Zero+rune(latin-'0'))
}
