package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func scripted(t *testing.T, script string) outcome {
	return koromo(t, "inspect", "-script", file(t, "steps.txt", script), panel)
}

func TestScriptSteps(t *testing.T) {
	t.Parallel()
	// Each step is followed by a dump, in which one node must read so. They run in order, on one UI.
	steps := []struct{ step, testID, want string }{
		{"click #first", "said", "first"},
		{`click "Two words"`, "said", "second"},
		{"click 100,20", "said", "first"},
		{"move #pad", "said", "enter"},
		{"down", "said", "press"},
		{"up", "said", "release"},
		{"click #field", "field", " focused"},
		{"type  a // é", "field", " a // é focused"},
		{"key Backspace", "field", " a //  focused"},
		{"key Shift+Tab", "second", " focused"},
		{"key Enter", "said", "second"},
		{"pad up", "first", " focused"},
		{"pad down", "second", " focused"},
		{"pad 2 up", "first", " focused"},
		{"pad  16\tDown", "second", " focused"},
		{"pad left", "said", "pad:left"},
		{"pad right", "said", "pad:right"},
		{"pad back", "said", "pad:back"},
		{"click #first\nmove #pad\npad confirm", "said", "first"},
		{"wait 249ms", "timer", "early"},
		{"wait 1ms", "timer", "late"},
		{"resize 640x600", "viewport", "640x600@1"},
	}
	script := "// a comment\n\n"
	for _, s := range steps {
		script += s.step + "\ndump\n"
	}
	for form, script := range map[string]string{"plain": script, "from Windows": "\uFEFF" + strings.ReplaceAll(script, "\n", "\r\n")} {
		dumps := byTestID(scripted(t, script).exits(0))
		if len(dumps) != len(steps) {
			t.Fatalf("%s: %d dumps, want %d", form, len(dumps), len(steps))
		}
		for i, s := range steps {
			got := dumps[i][s.testID].Text
			if dumps[i][s.testID].Focused {
				got += " focused"
			}
			equal(t, fmt.Sprintf("%s: #%s after %q", form, s.testID, s.step), got, s.want)
		}
	}
}

func TestScriptWheelMovesRects(t *testing.T) {
	t.Parallel()
	dumps := byTestID(scripted(t, "dump\nmove 50,200\nwheel 30 70\ndump\nwheel -10 -20\ndump").exits(0))
	for i, want := range [][]float64{{0, 160, 900, 900}, {-30, 90, 900, 900}, {-20, 110, 900, 900}} {
		equal(t, "the scrolled box", dumps[i]["big"].Rect, want)
	}
}

func TestScriptPrintsOnlyItsDumps(t *testing.T) {
	t.Parallel()
	script := file(t, "steps.txt", "click 1,1")
	equal(t, "an app", koromo(t, "inspect", "-script", script, panel).exits(0).out, "")
	equal(t, "frames", koromo(t, "inspect", "-script", script, "-each", "../../testdata/brrp/traces/counter.brrp").exits(0).out, "")
}

func TestScriptRunsOnAfterAnError(t *testing.T) {
	t.Parallel()
	result := scripted(t, "click #frist\nclick #throw\nclick #second\ndump")
	result.exits(1, "steps.txt:1:", `"first"`, "panel.tsx:42:", "thrown by a handler")
	equal(t, "said", byTestID(result)[0]["said"].Text, "second")
}

func TestScriptIsCheckedBeforeItRuns(t *testing.T) {
	t.Parallel()
	for line, says := range map[string]string{
		"clik #first": `"click"`, "click": "needs a target", "dump all": "nothing after it", "wheel 1": "not a number",
		"key Entr": "Enter", "pad fire": "fire", "pad 0 up": "from 1 to 16", "pad 17 up": "from 1 to 16", "pad two up": "from 1 to 16", "pad 2": "pad button",
		"wait 250": "such as 250ms", "wait -1s": "duration", "resize 10": "such as 1280x720",
		"// from an old Mac\rdump": "CR alone",
	} {
		equal(t, line, scripted(t, "dump\n"+line).exits(2, "steps.txt:2:", says).out, "")
	}
}

func TestAScriptsPadIsItsPlayers(t *testing.T) {
	t.Parallel()
	dumps := byTestID(koromo(t, "inspect", "-script", file(t, "steps.txt", "pad 2 down\ndump"), "testdata/players.tsx").exits(0))
	equal(t, "who has a focus", []bool{dumps[0]["player1"].Focused, dumps[0]["player2"].Focused}, []bool{false, true})
}

func FuzzScript(f *testing.F) {
	f.Add("// a comment\nclick #a\r\nwheel 1 -2e3\nkey Shift+Tab\ntype é\npad 16 up\nwait 24h\nresize 64x48\nstate rich\ndown\ndump")
	f.Add("\xff\xfed\x00u\x00m\x00p\x00")
	path := filepath.Join(f.TempDir(), "steps.txt")
	f.Fuzz(func(t *testing.T, script string) {
		if err := os.WriteFile(path, []byte(script), 0o666); err != nil {
			t.Fatal(err)
		}
		steps, err := readScript(path)
		if err != nil && !strings.HasPrefix(err.Error(), path+":") {
			t.Errorf("%v names no line", err)
		}
		for _, s := range steps {
			if s.run == nil || s.line > len(script) {
				t.Errorf("the step of line %d is %+v", s.line, s)
			}
		}
	})
}
