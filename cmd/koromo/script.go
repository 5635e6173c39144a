package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/koromo-ui/koromo/internal/drive"
	"github.com/koromo-ui/koromo/internal/input"
	"github.com/koromo-ui/koromo/internal/suggest"
	"github.com/koromo-ui/koromo/ui"
)

// maxWait bounds one step's ticks.
const maxWait = 24 * time.Hour

// step is one line of a script.
type step struct {
	line      int
	run       action
	needsMock bool
}

type action func(*inspection) error

// readScript checks every line before any is run. With no path there are no steps.
func readScript(path string) (steps []step, err error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	lines := textLines(file)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimLeftFunc(lines.Text(), unicode.IsSpace)
		if strings.Contains(strings.TrimSpace(line), "\r") {
			return nil, fmt.Errorf("%s:%d: a line ends in CR alone; save the file with LF or CRLF", path, number)
		}
		if line == "" || strings.HasPrefix(line, "//") {
			continue
		}
		verb, rest := line, ""
		if at := strings.IndexAny(line, " \t"); at >= 0 {
			verb, rest = line[:at], line[at+1:]
		}
		run, err := parseStep(strings.ToLower(verb), rest)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, number, err)
		}
		steps = append(steps, step{number, run, strings.EqualFold(verb, "state")})
	}
	return steps, lines.Err()
}

func driving(act func(*drive.Driver)) action {
	return func(in *inspection) error {
		act(in.driver)
		return nil
	}
}

func parseStep(verb, rest string) (action, error) {
	argument := strings.TrimSpace(rest)
	switch verb {
	case "move", "click":
		return parseAim(verb, argument)
	case "down", "up", "dump":
		return parseBare(verb, argument)
	case "wheel":
		x, y, _ := strings.Cut(strings.Join(strings.Fields(argument), " "), " ")
		delta, err := drive.ParseVec(x, y)
		return driving(func(d *drive.Driver) { d.Wheel(delta) }), err
	case "key":
		chord, err := input.CheckChord(argument)
		return driving(func(d *drive.Driver) { d.Key(chord) }), err
	case "type":
		return driving(func(d *drive.Driver) { d.Type(rest) }), nil
	case "pad":
		return parsePad(argument)
	case "wait":
		duration, err := time.ParseDuration(strings.ToLower(argument))
		if err != nil || duration < 0 || duration > maxWait {
			return nil, fmt.Errorf("%q is not a duration such as 250ms, of at most %v", argument, maxWait)
		}
		return driving(func(d *drive.Driver) { d.Wait(duration) }), nil
	case "state":
		return parseState(argument)
	case "resize":
		width, height, err := parseSize(argument)
		return func(in *inspection) error {
			in.driver.Resize(width, height, in.scale)
			in.driver.Bridge.Settle()
			return nil
		}, err
	}
	return nil, errors.New(suggest.Unknown("step", verb, strings.Fields("move down up click wheel key type pad wait resize state dump")))
}

// parsePad reads a button's name, after the number of a pad if it is not the first.
func parsePad(argument string) (action, error) {
	number := 1
	if words := strings.Fields(argument); len(words) == 2 {
		var err error
		number, err = strconv.Atoi(words[0])
		if err != nil || number < 1 || number > ui.MaxPlayers {
			return nil, fmt.Errorf("%q is not a pad's number, from 1 to %d", words[0], ui.MaxPlayers)
		}
		argument = words[1]
	}
	names := input.PadButtons()
	at := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, argument) })
	if at < 0 {
		return nil, errors.New(suggest.Unknown("pad button", argument, names))
	}
	return driving(func(d *drive.Driver) { d.Pad(number-1, ui.PadButton(names[at])) }), nil
}

func parseState(name string) (action, error) {
	if name == "" {
		return nil, errors.New("state needs the name of one of the mock's states")
	}
	return func(in *inspection) error {
		in.game.State = name
		in.driver.Bridge.Settle()
		return nil
	}, nil
}

func parseBare(verb, argument string) (action, error) {
	switch {
	case argument != "":
		return nil, fmt.Errorf("%s takes nothing after it", verb)
	case verb == "down":
		return driving(func(d *drive.Driver) { d.Button(input.Down, ui.MouseLeft) }), nil
	case verb == "up":
		return driving(func(d *drive.Driver) { d.Button(input.Up, ui.MouseLeft) }), nil
	}
	return func(in *inspection) error {
		in.dump()
		return nil
	}, nil
}

func parseAim(verb, target string) (action, error) {
	if target == "" {
		return nil, fmt.Errorf(`%s needs a target: X,Y or #testID or "shown text"`, verb)
	}
	return func(in *inspection) error {
		at, err := in.driver.Point(target)
		switch {
		case err != nil:
		case verb == "move":
			in.driver.Move(at)
		default:
			in.driver.Click(at, ui.MouseLeft)
		}
		return err
	}, nil
}
