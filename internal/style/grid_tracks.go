package style

import (
	"errors"
	"fmt"
	"math"

	"github.com/koromo-ui/koromo/internal/layout"
)

var (
	repeatWords = words[layout.Repeat]{"auto-fill": layout.RepeatAutoFill, "auto-fit": layout.RepeatAutoFit}
	breadth     = unsigned.length().or(words[layout.Length]{
		"auto": layout.Auto(), "min-content": layout.MinContent(), "max-content": layout.MaxContent(),
	})
)

// parseTrackList reads a template, or with repeats false a list of automatic tracks.
func parseTrackList(ts terms, repeats bool, limit int) (lazy[*layout.TrackList], error) {
	if ts.are("none") {
		return constant[*layout.TrackList](nil), nil
	}
	var groups []lazy[layout.TrackGroup]
	total, automatic := 0.0, 0
	for len(ts) > 0 {
		group, run := layout.TrackGroup{Count: 1}, 0
		for run < len(ts) && (!repeats || !ts[run].calls("repeat")) {
			run++
		}
		members := ts[:run]
		if run == 0 {
			var err error
			if group, members, err = readRepeat(ts[0]); err != nil {
				return nil, err
			}
		}
		ts = ts[max(run, 1):]
		if total += float64(group.Count) * float64(len(members)); total > float64(limit) {
			return nil, tooManyTracks(limit)
		}
		if automatic += int(flag(group.Repeat != layout.RepeatCount)); automatic > 1 {
			return nil, errors.New("only one repeat() may be auto-fill or auto-fit")
		}
		tracks, err := parseEach(members.apart(), limit, single(readTrack))
		if err != nil {
			return nil, err
		}
		groups = append(groups, func(x *context) layout.TrackGroup {
			return layout.TrackGroup{Tracks: tracks(x), Count: group.Count, Repeat: group.Repeat}
		})
	}
	all := resolveAll(groups)
	return func(x *context) *layout.TrackList { return x.resolver.internTracks(layout.TrackList{Groups: all(x)}) }, nil
}

func tooManyTracks(limit int) error {
	return fmt.Errorf("goes past the limit of %d grid tracks", limit)
}

func readRepeat(t term) (layout.TrackGroup, terms, error) {
	parts := t.args.split(",")
	if len(parts) != 2 || len(parts[0]) != 1 || len(parts[1]) == 0 {
		return layout.TrackGroup{}, nil, errors.New("repeat() takes a count and tracks")
	}
	count := parts[0][0]
	if repeat, ok := repeatWords.find(count); ok {
		return layout.TrackGroup{Count: 1, Repeat: repeat}, parts[1], nil
	}
	if !count.isBareNumber() || count.number < 1 || count.number != math.Trunc(count.number) {
		return layout.TrackGroup{}, nil, expected("a count of 1 or more, auto-fill or auto-fit", parts[0], repeatWords.names())
	}
	return layout.TrackGroup{Count: int(min(count.number, math.MaxInt32))}, parts[1], nil
}

func isFlexible(t term) bool { return t.kind == termNumber && t.name == "fr" }

func readTrack(t term) (lazy[layout.Track], error) {
	var track layout.Track
	lo, hi := t, t
	switch args := t.arguments(); {
	case t.calls("minmax") && len(args) == 2 && !isFlexible(args[0]):
		lo, hi = args[0], args[1]
	case t.calls("fit-content") && len(args) == 1 && isLength(args[0]):
		lo, hi, track.FitContent = word("auto")[0], args[0], true
	case t.kind == termFunction && !t.calls("calc"):
		return nil, errors.New("expected a size, minmax(size, size or fr) or fit-content(length)")
	case isFlexible(t):
		lo = word("auto")[0]
	}
	minimum, err := breadth.parse(terms{lo})
	if err != nil {
		return nil, err
	}
	maximum := constant(layout.Auto())
	if isFlexible(hi) && !track.FitContent {
		track.Flexible, track.Fr, err = true, float32(hi.number), checkRange(hi.number, 0, MaxNumber)
	} else {
		maximum, err = breadth.parse(terms{hi})
	}
	if err != nil {
		return nil, err
	}
	return func(x *context) layout.Track {
		sized := track
		sized.Min, sized.Max = minimum(x), maximum(x)
		return sized
	}, nil
}
