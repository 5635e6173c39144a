package localstore

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample is a file of version 1. Players have such files, so it must never be edited.
func sample(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/version1.json")
	must(t, err)
	return data
}

func TestVersion1OpensHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	want := items{
		"":          {`""`, `"an empty key"`},
		"__proto__": {`"__proto__"`, `"an ordinary key"`},
		"half":      {`"half"`, `"\ud83c"`},
		"name":      {`"name"`, `"Zoë 🎮\n\u0000"`},
		"settings":  {`"settings"`, `"{\"state\":{\"volume\":0.25},\"version\":0}"`},
	}
	data := sample(t)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
	must(t, err)
	for _, saved := range [][]byte{data, wide, append([]byte("\uFEFF"), data...), bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))} {
		if got, err := decode(saved); err != nil || !maps.Equal(got, want) {
			t.Errorf("%q gave %q, %v", saved, got, err)
		}
	}
	if got := encode(want); !bytes.Equal(got, data) {
		t.Errorf("version 1 is now written as:\n%s", got)
	}
}

func TestDamageIsNamed(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"":                               "line 1: unexpected end",
		"{\n\"version\": 1,\n}":          "line 3: invalid character",
		"\"caf\xe9\"":                    "not UTF-8",
		`{"items": {}}`:                  `no "version"`,
		`{"version": "1", "items": {}}`:  `no "version"`,
		`{"version": 1, "items": []}`:    `no object "items"`,
		`{"version":1,"items":{"a": 1}}`: `the item "a" is not a string`,
		`{"version": 2}`:                 "its version is 2",
	} {
		if _, err := decode([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", file, err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(f))
	f.Add([]byte(`{"version":1,"items":{"\u0061":"","a":"\\","\ud800":"","\ud801":""}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := decode(data)
		if err != nil {
			return
		}
		second, err := decode(encode(first))
		if err != nil || !maps.Equal(first, second) || !json.Valid([]byte(first.object())) {
			t.Errorf("%q came back as %q, %v", first, second, err)
		}
	})
}
