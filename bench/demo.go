package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

func goTool(args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Dir = source("../cmd/demo")
	out, err := command.CombinedOutput()
	if err != nil {
		return nil, fmt.Errorf("%v: %w\n%s", command.Args, err, out)
	}
	return out, nil
}

// demoFigures builds the demo as docs/shipping.md says, and starts it.
func demoFigures() ([]figure, error) {
	dir, err := os.MkdirTemp("", "koromo-bench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if _, err := goTool("generate"); err != nil {
		return nil, err
	}
	program := filepath.Join(dir, "demo.exe")
	plain, plainErr := build(program, "")
	stripped, strippedErr := build(program, "-s -w")
	draws, drawsErr := busiestScreen()
	if err := errors.Join(plainErr, strippedErr, drawsErr); err != nil {
		return nil, err
	}
	stop, err := needDisplay()
	if err != nil {
		return nil, err
	}
	defer stop()
	var starts []time.Duration
	for i := range 5 {
		spent, err := timeToMenu(program, filepath.Join(dir, fmt.Sprint(i, ".brrp")))
		if err != nil {
			return nil, err
		}
		starts = append(starts, spent)
	}
	return []figure{
		{"demo: GPU draws to paint all of its busiest screen", draws, "draws"},
		{"demo: from the start of a release to its first menu", milliseconds(median(starts)), "ms"},
		{"demo: size of a release", plain, "MiB"},
		{"demo: size of a release, with -ldflags='-s -w'", stripped, "MiB"},
	}, nil
}

func build(program, linkerFlags string) (mebibytes float64, err error) {
	if _, err := goTool("build", "-tags", "release", "-ldflags", linkerFlags, "-o", program); err != nil {
		return 0, err
	}
	info, err := os.Stat(program)
	if err != nil {
		return 0, err
	}
	return float64(info.Size()) / (1 << 20), nil
}

// busiestScreen asks a test, since the demo is a program and cannot be imported.
func busiestScreen() (draws float64, err error) {
	out, err := goTool("test", "-v", "-run", "^TestEveryScreenTakesFewDraws$")
	if err != nil {
		return 0, err
	}
	match := regexp.MustCompile(`takes (\d+) draws`).FindSubmatch(out)
	if match == nil {
		return 0, fmt.Errorf("the demo's test gave no count of draws:\n%s", out)
	}
	return strconv.ParseFloat(string(match[1]), 64)
}

// timeToMenu ends when the game applies the frame that has the menu, which it then draws in the same tick.
func timeToMenu(program, recording string) (time.Duration, error) {
	running, stop := context.WithTimeout(context.Background(), time.Minute)
	defer stop()
	demo, elapsed := exec.CommandContext(running, program, "-record", recording, "-saves", filepath.Dir(recording)), wallClock()
	demo.Stderr = os.Stderr
	if err := demo.Start(); err != nil {
		return 0, err
	}
	defer func() {
		stop()
		_ = demo.Wait() // it was killed
	}()
	for ; running.Err() == nil; time.Sleep(5 * time.Millisecond) {
		if frames, _ := os.ReadFile(recording); bytes.Contains(frames, []byte("Dive in")) {
			return elapsed(), nil
		}
	}
	return 0, errNeverShown
}
