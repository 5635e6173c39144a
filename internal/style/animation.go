package style

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"
)

const (
	maxKeyframes  = 256
	maxAnimations = 16
)

// Animation is a run of keyframes.
type Animation struct {
	// ID is equal for animations that were written alike.
	ID string
	// Name is the author's label, or empty.
	Name string
	Timing
	// Iterations may be a fraction, or infinite.
	Iterations float64
	Direction  Direction
	Fill       Fill
	// OnLetters says that it plays on each letter of a text, Stagger later than on the one before.
	OnLetters bool
	Stagger   time.Duration
	// OutOfFlow says that an exit gives up its room in layout when it starts.
	OutOfFlow bool
	// Tracks have stops from 0 to 1. Where an end is missing, it is the value that the property would otherwise have.
	Tracks []Track
}

// Direction is the CSS animation-direction, as a set of flags.
type Direction uint8

// The flags of a Direction.
const (
	Reverse Direction = 1 << iota
	Alternate
)

// Fill is the CSS animation-fill-mode, as a set of flags.
type Fill uint8

// The flags of a Fill.
const (
	FillBackwards Fill = 1 << iota
	FillForwards
)

var (
	playDirectionWords = words[Direction]{"normal": 0, "reverse": Reverse, "alternate": Alternate, "alternate-reverse": Alternate | Reverse}
	fillWords          = words[Fill]{"none": 0, "backwards": FillBackwards, "forwards": FillForwards, "both": FillBackwards | FillForwards}
	iterationCount     = number(0, MaxNumber).or(words[float32]{"infinite": float32(math.Inf(1))})
)

// keyframes is an Animation whose frames wait for their context.
type keyframes struct {
	animation Animation
	frames    []frame
}

// frame is the settings that hold at one place along a track.
type frame struct {
	at       float64
	settings []setting
}

func parseAnimations(in input) ([]*keyframes, error) {
	items, isList := in.json.([]any)
	if !isList {
		items = []any{in.json}
	}
	if len(items) > maxAnimations {
		return nil, fmt.Errorf("has %d entries; the limit is %d", len(items), maxAnimations)
	}
	var list []*keyframes
	for _, item := range items {
		if item == nil || item == false {
			continue
		}
		r := &fieldReader{parser: in.parser}
		r.object, r.err = fields(item, "keyframes", "duration", "easing", "delay", "iterations", "direction", "fill", "name", "stagger")
		k, iterations := r.startKeyframes(), float32(1)
		readField(r, "iterations", iterationCount.parse, &iterations)
		readField(r, "direction", playDirectionWords.parse, &k.animation.Direction)
		readField(r, "fill", fillWords.parse, &k.animation.Fill)
		readField(r, "stagger", fixed(signed.readTime), &k.animation.Stagger)
		k.animation.OnLetters = r.object["stagger"] != nil
		k.animation.Iterations = float64(iterations)
		k.animation.Name, _ = r.object["name"].(string)
		if r.err == nil {
			k.frames, r.err = in.parser.frames(r.object["keyframes"], join(in.path, "keyframes"))
		}
		if r.err == nil && k.animation.OnLetters {
			r.err = checkLetterFrames(k.frames)
		}
		if r.err != nil {
			return nil, r.err
		}
		list = append(list, k)
	}
	return list, nil
}

// startKeyframes reads what every animation has.
func (r *fieldReader) startKeyframes() *keyframes {
	timing := r.timing()
	if r.err == nil && r.object["duration"] == nil && timing.Easing.Kind != Spring {
		r.err = errors.New("needs a duration, or a spring for its easing")
	}
	return &keyframes{animation: Animation{ID: canonical(r.object), Timing: timing, Iterations: 1}}
}

// presence is what differs between enter and exit: where the style stands, and on which side it holds.
type presence struct {
	at   float64
	fill Fill
}

func (p presence) parse(in input) (*keyframes, error) {
	r := &fieldReader{parser: in.parser}
	r.object, r.err = fields(in.json, "style", "keyframes", "duration", "easing", "delay")
	k := r.startKeyframes()
	k.animation.Fill = p.fill
	switch style, frames := r.object["style"], r.object["keyframes"]; {
	case r.err != nil:
	case (style == nil) == (frames == nil):
		r.err = errors.New("needs either style or keyframes")
	case style != nil:
		k.frames = []frame{{p.at, in.parser.keyframe(style, join(in.path, "style"))}}
	default:
		k.frames, r.err = in.parser.frames(frames, join(in.path, "keyframes"))
	}
	return k, r.err
}

func (p *parser) keyframe(style any, path string) []setting {
	var settings []setting
	for _, d := range p.sheet(style, path, keyframe).declarations {
		settings = append(settings, d.settings...)
	}
	return settings
}

var errKeyframeCount = fmt.Errorf("needs 1 to %d keyframes, as an object or an array", maxKeyframes)

// frames reads styles that are evenly spaced in an array, or keyed by their place.
func (p *parser) frames(value any, path string) ([]frame, error) {
	var frames []frame
	list, _ := value.([]any)
	object, _ := value.(map[string]any)
	if n := len(list) + len(object); n == 0 || n > maxKeyframes {
		return nil, errKeyframeCount
	}
	for i, style := range list {
		at := 1.0
		if len(list) > 1 {
			at = float64(i) / float64(len(list)-1)
		}
		frames = append(frames, frame{at, p.keyframe(style, join(path, strconv.Itoa(i)))})
	}
	for _, selector := range slices.Sorted(maps.Keys(object)) {
		ts, err := lex(selector)
		settings := p.keyframe(object[selector], join(path, selector))
		for _, part := range ts.split(",") {
			at, ok := readKeyframePlace(part)
			if err != nil || !ok {
				return nil, fmt.Errorf("keyframe %q: expected from, to, or 0%% to 100%%", shorten(selector))
			}
			if frames = append(frames, frame{at, settings}); len(frames) > maxKeyframes {
				return nil, errKeyframeCount
			}
		}
	}
	slices.SortStableFunc(frames, func(a, b frame) int { return cmp.Compare(a.at, b.at) })
	return frames, nil
}

func readKeyframePlace(ts terms) (float64, bool) {
	if len(ts) != 1 {
		return 0, false
	}
	t := ts[0]
	if t.is("from") || t.is("to") {
		return float64(flag(t.is("to"))), true
	}
	return t.number / 100, t.kind == termNumber && t.name == "%" && t.number >= 0 && t.number <= 100
}

// resolve returns the animation as it plays over the style c. A nil k gives nil.
func (k *keyframes) resolve(c *Computed, x *context) *Animation {
	if k == nil {
		return nil
	}
	a := k.animation
	a.Tracks = resolveTracks(k.frames, c, x)
	return &a
}
