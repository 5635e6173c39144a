package main

import (
	"fmt"
	"testing"

	"github.com/koromo-ui/koromo/internal/need"
)

type object = map[string]any

type validAndInvalid struct{ Valid, Invalid []object }

// decodeAll feeds one field of each vector to one run.
func decodeAll(t *testing.T, format, field string, cases []object, status int) []object {
	t.Helper()
	input := ""
	for _, c := range cases {
		input += fmt.Sprintln(c[field])
	}
	results := printed[object](piped(t, input, "decode", "-format", format).exits(status))
	if len(results) != len(cases) || len(cases) == 0 {
		t.Fatalf("%d lines gave %d results", len(cases), len(results))
	}
	return results
}

func TestDecodeBRRP(t *testing.T) {
	t.Parallel()
	all := vectors[validAndInvalid](t, "brrp/vectors.json")
	for i, got := range decodeAll(t, "brrp", "hex", all.Valid, 0) {
		want := all.Valid[i]
		equal(t, fmt.Sprint(want["name"]), got, object{"root": want["root"], "ops": want["ops"]})
	}
	for i, got := range decodeAll(t, "brrp", "hex", all.Invalid, 1) {
		want := all.Invalid[i]
		equal(t, fmt.Sprint(want["name"]), got["error"], want["error"])
		if offset, has := got["offset"].(float64); !has || 2*int(offset) > len(want["hex"].(string)) {
			t.Errorf("%s: the offset is %v", want["name"], got["offset"])
		}
	}
}

func TestDecodeCommands(t *testing.T) {
	t.Parallel()
	all := vectors[validAndInvalid](t, "command-buffer/vectors.json")
	for i, got := range decodeAll(t, "commands", "hex", all.Valid, 0) {
		want := all.Valid[i]
		equal(t, fmt.Sprint(want["name"]), got, object{"applied": want["applied"], "commands": want["commands"]})
	}
	for i, got := range decodeAll(t, "commands", "hex", all.Invalid, 1) {
		want := all.Invalid[i]
		equal(t, fmt.Sprint(want["name"]), got, object{"applied": want["applied"], "error": want["error"]})
	}
}

func TestDecodeReplication(t *testing.T) {
	t.Parallel()
	all := vectors[struct {
		Sequences []struct {
			Name   string
			Frames []object
		}
		Invalid struct {
			Setup string
			Table any
			Cases []object
		}
	}](t, "replication/vectors.json")
	for _, sequence := range all.Sequences {
		for i, got := range decodeAll(t, "replication", "frame", sequence.Frames, 0) {
			equal(t, fmt.Sprint(sequence.Name, i), got, object{"table": sequence.Frames[i]["table"]})
		}
	}
	// No refused frame changes the table, so they can follow each other.
	lines := append([]object{{"frame": all.Invalid.Setup}}, all.Invalid.Cases...)
	for i, got := range decodeAll(t, "replication", "frame", lines, 1)[1:] {
		want := all.Invalid.Cases[i]
		equal(t, fmt.Sprint(want["name"]), got, object{"error": want["reason"], "table": all.Invalid.Table})
	}
}

func TestDecodeReadsOnAfterABadLine(t *testing.T) {
	t.Parallel()
	result := piped(t, "\uFEFFzz\r\n42 52 52 50 01 00 00 00 02 00 00 00 75 69 01 00 00 00 0A\r\n42525251010000000000000000000000", "decode", "-format", "BRRP")
	equal(t, "output", result.exits(1, "line 1").out, `{"error":"BadHex"}
{"root":"ui","ops":[{"op":"Commit"}]}
{"error":"BadMagic","offset":0}
`)
}

func TestWrongCalls(t *testing.T) {
	t.Parallel()
	for says, args := range map[string][]string{
		"koromo init":       {},
		"koromo decode":     {"nonsense"},
		"give -format":      {"decode"},
		"brrp, commands":    {"decode", "-format", "xml"},
		"standard input":    {"decode", "-format", "brrp", "file"},
		"name one FILE":     {"inspect"},
		"an app's entry":    {"inspect", panel, panel},
		"not defined":       {"inspect", "-colour", panel},
		"-size":             {"inspect", "-size", "0x10", panel},
		"at most 16384":     {"inspect", "-size", "99999x10", panel},
		"-scale":            {"inspect", "-scale", "NaN", panel},
		"quickjs or jsc":    {"inspect", "-engine", "v8", panel},
		"none of .tsx":      {"inspect", "main.go"},
		"missing.tsx":       {"inspect", "missing.tsx"},
		"missing.txt":       {"inspect", "-script", "missing.txt", panel},
		"name one DIR":      {"init"},
		"will not do":       {"init", "-ui", "../up", t.TempDir()},
		"name one ENTRY":    {"build", "a.tsx", "b.tsx"},
		"-assets":           {"build", "-assets", "missing", panel},
		"-port up to 65535": {"serve", "-port", "70000"},
	} {
		t.Run(says, func(t *testing.T) { equal(t, "output", koromo(t, args...).exits(2, says).out, "") })
	}
	koromo(t, "help").exits(0, "koromo serve")
	koromo(t, "inspect", "-h").exits(0, "-script")
}

func TestServeRefusesALibrary(t *testing.T) {
	t.Parallel()
	need.Programs(t, "go")
	equal(t, "output", koromo(t, "serve", "-port", "0", "../../ecs").exits(2, "not one main").out, "")
}
