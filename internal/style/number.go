package style

import (
	"errors"
	"fmt"
	"math"

	"github.com/koromo-ui/koromo/internal/geom"
)

// MaxNumber is the largest magnitude of a length or a factor. A float32 still counts single pixels there.
const MaxNumber = 1e7

var (
	errTooLarge = fmt.Errorf("is beyond the limit of %d", int(MaxNumber))
	errNegative = errors.New("must not be negative")
)

func checkRange(n, lo, hi float64) error {
	switch {
	case n >= lo && n <= hi:
		return nil
	case n < 0 && lo == 0:
		return errNegative
	case math.Abs(n) > MaxNumber && hi == MaxNumber:
		return errTooLarge
	}
	return fmt.Errorf("must be from %.10g to %.10g", lo, hi)
}

func readNumber(t term, lo, hi float64) (float32, error) {
	if !t.isBareNumber() {
		return 0, errors.New("expected a number")
	}
	return float32(t.number), checkRange(t.number, lo, hi)
}

// readFactor reads a number, or a percentage of 1.
func readFactor(t term) (float32, error) {
	if t.kind == termNumber && t.name == "%" {
		t = term{kind: termNumber, number: t.number / 100}
	}
	return readNumber(t, -MaxNumber, MaxNumber)
}

func readInteger(t term, lo, hi int32) (int32, error) {
	if !t.isBareNumber() || t.number != math.Trunc(t.number) {
		return 0, errors.New("expected a whole number")
	}
	return int32(t.number), checkRange(t.number, float64(lo), float64(hi))
}

var degreesPer = map[string]float64{"": 1, "deg": 1, "turn": 360, "rad": 180 / math.Pi, "grad": 0.9}

// readAngle gives degrees.
func readAngle(t term) (float32, error) {
	factor, ok := degreesPer[t.name]
	if t.kind != termNumber || !ok {
		return 0, errors.New("expected an angle in deg, turn or rad")
	}
	return float32(t.number * factor), checkRange(t.number*factor, -MaxNumber, MaxNumber)
}

func radians(degrees float32) float64 { return float64(degrees) * math.Pi / 180 }

func number(lo, hi float32) grammar[float32] {
	read := func(t term) (float32, error) { return readNumber(t, float64(lo), float64(hi)) }
	return grammar[float32]{form{"number", "number"}, fixed(read), floatCodec(lo, hi)}
}

func integer(lo, hi int32) grammar[int32] {
	read := func(t term) (int32, error) { return readInteger(t, lo, hi) }
	return grammar[int32]{form{"integer", "number"}, fixed(read), roundedCodec(lo, hi)}
}

func angle() grammar[float32] {
	return grammar[float32]{form{"angle", "Angle"}, fixed(readAngle), floatCodec(-MaxNumber, MaxNumber)}
}

func opacity() grammar[float32] {
	return grammar[float32]{form{"0 to 1, or a percentage", "number | `${number}%`"}, fixed(func(t term) (float32, error) {
		n, err := readFactor(t)
		return geom.Clamp(n, 0, 1), err
	}), floatCodec(0, 1)}
}

// ratio reads "16 / 9" or a number. It animates, except to or from auto, which is 0.
func ratio() grammar[float32] {
	c := floatCodec(0, MaxNumber)
	c.read = func(v float32, out *Value) { out.add(flag(v == 0), v) }
	return grammar[float32]{form{"number, `\"16 / 9\"`", "number | `${number}` | `${number}/${string}`"}, func(ts terms) (lazy[float32], error) {
		parts := ts.split("/")
		values := [2]float32{1, 1}
		for i, part := range parts {
			if i > 1 || len(part) != 1 {
				return nil, errors.New(`expected a number or a ratio such as "16 / 9"`)
			}
			var err error
			if values[i], err = readNumber(part[0], 1/MaxNumber, MaxNumber); err != nil {
				return nil, err
			}
		}
		return constant(min(values[0]/values[1], MaxNumber)), nil
	}, c}.or(words[float32]{"auto": 0})
}

func floatCodec(lo, hi float32) codec[float32] {
	return numeric(
		func(v float32, out *Value) { out.add(0, v) },
		func(in *Value) float32 { return geom.Clamp(in.Channels[0], lo, hi) },
	)
}

func roundedCodec[T int32 | uint16](lo, hi T) codec[T] {
	return numeric(
		func(v T, out *Value) { out.add(0, float32(v)) },
		func(in *Value) T { return T(max(float64(lo), min(math.Round(float64(in.Channels[0])), float64(hi)))) },
	)
}

func flag(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
