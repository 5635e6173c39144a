package assets

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

const (
	// tagPrefix reaches a tag whose name a frame or a slice has too.
	tagPrefix = "tag="
	// repeatOption follows a tag's name, in place of the count that it was saved with.
	repeatOption = "&repeat="
)

// tag is a run of an Aseprite file's frames that plays.
type tag struct {
	frames            []sheetEntry
	reverse, pingPong bool
	// plays is zero for a tag that never ends. Each way of a ping-pong counts as one.
	plays int64
}

// frameDuration reads a frame's milliseconds.
func frameDuration(value gjson.Result) time.Duration {
	if value.Int() <= 0 {
		return usualFrameDuration
	}
	return time.Duration(min(value.Int(), maxFrameDuration.Milliseconds())) * time.Millisecond
}

// tagEntry takes one of "frameTags", and the frames of the file that it is from.
func tagEntry(saved gjson.Result, frames []sheetEntry) sheetEntry {
	from, to := saved.Get("from").Int(), saved.Get("to").Int()
	if from < 0 || to < from || to >= int64(len(frames)) {
		return sheetEntry{err: fmt.Errorf("the tag is on frames %d to %d, but the sheet has only %d", from, to, len(frames))}
	}
	t := &tag{frames: frames[from : to+1], plays: min(max(saved.Get("repeat").Int(), 0), maxPlays)}
	switch direction := strings.ToLower(saved.Get("direction").String()); direction {
	case "", "forward":
	case "reverse":
		t.reverse = true
	case "pingpong":
		t.pingPong = true
	case "pingpong_reverse":
		t.reverse, t.pingPong = true, true
	default:
		return sheetEntry{err: fmt.Errorf("the tag's direction is %q, which is not forward, reverse, pingpong or pingpong_reverse", direction)}
	}
	return sheetEntry{picture: frames[from].picture, err: frames[from].err, tag: t}
}

// withPlays returns a tag's entry with another count.
func (e sheetEntry) withPlays(count string) (sheetEntry, error) {
	plays, err := strconv.ParseUint(count, 10, 16)
	if e.tag == nil || err != nil {
		return sheetEntry{}, fmt.Errorf("%s follows the name of a tag, with a whole number from 0 to %d", repeatOption, maxPlays)
	}
	e.tag = new(*e.tag)
	e.tag.plays = int64(plays)
	return e, nil
}

// on places the tag's frames on their texture, in the order in which they play.
func (t *tag) on(texture *Texture) (*Animation, error) {
	order, count := slices.Clone(t.frames), int64(len(t.frames))
	if t.reverse {
		slices.Reverse(order)
	}
	a := &Animation{steps: t.plays * count}
	if t.pingPong && count > 1 {
		// The frame at which it turns shows once.
		for i := count - 2; i > 0; i-- {
			order = append(order, order[i])
		}
		if t.plays > 0 {
			a.steps = 1 + t.plays*(count-1)
		}
	}
	for _, entry := range order {
		if entry.err != nil {
			return nil, entry.err
		}
		if entry.picture != t.frames[0].picture {
			return nil, errors.New("the tag's frames are on more than one picture")
		}
		frame, err := entry.on(texture)
		if err != nil {
			return nil, err
		}
		a.add(frame, entry.duration)
	}
	return a, nil
}
