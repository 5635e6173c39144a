package style

import (
	"errors"
	"fmt"
	"time"
)

// MaxDuration limits a duration or a delay.
const MaxDuration = 24 * time.Hour

// Timing says when and how fast a value moves.
type Timing struct {
	Duration time.Duration
	// Delay may be negative, to start part of the way through.
	Delay  time.Duration
	Easing Easing
}

// Easing is a timing function. The zero value is linear.
type Easing struct {
	Kind EasingKind
	Args [4]float32
}

// EasingKind says what an Easing's Args are.
type EasingKind uint8

// The kinds of Easing.
const (
	Linear EasingKind = iota
	Bezier            // x1, y1, x2, y2
	Steps             // the count; then 1 or 0 for a jump at the start, and for one at the end
	Spring            // stiffness, damping, mass
)

var (
	easingWords = words[Easing]{
		"linear":      {},
		"ease":        {Bezier, [4]float32{0.25, 0.1, 0.25, 1}},
		"ease-in":     {Bezier, [4]float32{0.42, 0, 1, 1}},
		"ease-out":    {Bezier, [4]float32{0, 0, 0.58, 1}},
		"ease-in-out": {Bezier, [4]float32{0.42, 0, 0.58, 1}},
		"step-start":  {Steps, [4]float32{1, 1, 0}},
		"step-end":    {Steps, [4]float32{1, 0, 1}},
		"spring":      {Spring, [4]float32{170, 26, 1}},
	}
	jumpWords = words[[2]float32]{
		"start": {1, 0}, "jump-start": {1, 0}, "end": {0, 1}, "jump-end": {0, 1}, "jump-both": {1, 1}, "jump-none": {0, 0},
	}
)

// EasingNames lists the easing keywords.
func EasingNames() []string { return easingWords.names() }

func readEasing(t term) (Easing, error) {
	if e, ok := easingWords.find(t); ok {
		return e, nil
	}
	switch args := t.arguments(); {
	case t.calls("cubic-bezier") && len(args) == 4:
		return readEasingArgs(Easing{Kind: Bezier}, args, [][2]float64{{0, 1}, {-100, 100}})
	case t.calls("spring") && (len(args) == 2 || len(args) == 3):
		return readEasingArgs(easingWords["spring"], args, [][2]float64{{0.001, 1e6}})
	case t.calls("steps") && (len(args) == 1 || len(args) == 2):
		return readSteps(args)
	case t.kind == termFunction:
		return Easing{}, errors.New("expected cubic-bezier(x1, y1, x2, y2), steps(count, jump) or spring(stiffness damping mass)")
	}
	return Easing{}, expected("an easing", terms{t}, EasingNames())
}

// readEasingArgs checks the arguments against the ranges, in rotation.
func readEasingArgs(e Easing, args terms, ranges [][2]float64) (Easing, error) {
	for i, arg := range args {
		var err error
		r := ranges[i%len(ranges)]
		if e.Args[i], err = readNumber(arg, r[0], r[1]); err != nil {
			return e, fmt.Errorf("the easing's argument %d: %w", i+1, err)
		}
	}
	return e, nil
}

func readSteps(args terms) (Easing, error) {
	jumps := jumpWords["end"]
	if len(args) == 2 {
		value, err := jumpWords.parse(args[1:])
		if err != nil {
			return Easing{}, err
		}
		jumps = value(nil)
	}
	count, err := readInteger(args[0], 1+int32(flag(jumps == jumpWords["jump-none"])), MaxNumber)
	return Easing{Steps, [4]float32{float32(count), jumps[0], jumps[1]}}, err
}

var timeUnits = map[string]time.Duration{"": time.Millisecond, "ms": time.Millisecond, "s": time.Second}

func (s sign) readTime(t term) (time.Duration, error) {
	per, ok := timeUnits[t.name]
	d := t.number * float64(per)
	switch {
	case t.kind != termNumber || !ok:
		return 0, errors.New("expected a time in ms or s")
	case d < 0 && s == unsigned:
		return 0, errors.New("a duration must not be negative")
	case max(d, -d) > float64(MaxDuration):
		return 0, fmt.Errorf("is beyond the limit of %v", MaxDuration)
	}
	return time.Duration(d).Round(time.Microsecond), nil
}

// parseTiming reads a duration, a delay and an easing. The first time is the duration.
func parseTiming(ts terms) (timing Timing, err error) {
	times := 0
	for _, t := range ts {
		switch {
		case t.kind != termNumber:
			timing.Easing, err = readEasing(t)
		case times == 0:
			timing.Duration, err = unsigned.readTime(t)
		case times == 1:
			timing.Delay, err = signed.readTime(t)
		default:
			err = errors.New("expected at most a duration and a delay")
		}
		if err != nil {
			return timing, err
		}
		times += int(flag(t.kind == termNumber))
	}
	return timing, nil
}

// fieldReader reads the fields of an object, and keeps the first error.
type fieldReader struct {
	parser *parser
	object map[string]any
	err    error
}

// readField stores a field's value in dst, unless it is absent.
func readField[T any](r *fieldReader, name string, parse parseFunc[T], dst *T) {
	if r.object[name] == nil || r.err != nil {
		return
	}
	ts, err := r.parser.terms(r.object[name])
	var value lazy[T]
	if err == nil {
		value, err = parse(ts)
	}
	if err != nil {
		r.err = fmt.Errorf("%s: %w", name, err)
		return
	}
	*dst = value(nil)
}

func (r *fieldReader) timing() (t Timing) {
	readField(r, "duration", fixed(unsigned.readTime), &t.Duration)
	readField(r, "delay", fixed(signed.readTime), &t.Delay)
	readField(r, "easing", fixed(readEasing), &t.Easing)
	return t
}
