package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/bundler"
)

// asTool makes the test binary act as the tool, for what needs a process of its own.
const asTool = "KOROMO_TEST_AS_TOOL"

func TestMain(m *testing.M) {
	if os.Getenv(asTool) != "" {
		main()
	}
	if err := bundler.Install(".", os.Stderr); err != nil {
		panic(err)
	}
	m.Run()
}

// outcome is what one run of the tool gave.
type outcome struct {
	*testing.T
	status   int
	out, err string
}

func koromo(t *testing.T, args ...string) outcome { return piped(t, "", args...) }

func piped(t *testing.T, input string, args ...string) outcome {
	var out, err bytes.Buffer
	status := run(console{strings.NewReader(input), &out, &err}, args)
	return outcome{t, status, out.String(), err.String()}
}

func spawned(t *testing.T, env []string, args ...string) outcome {
	var out, err bytes.Buffer
	command := exec.Command(os.Args[0], args...)
	command.Env, command.Stdout, command.Stderr = append([]string{asTool + "=1"}, env...), &out, &err
	if failure := command.Run(); command.ProcessState == nil {
		t.Fatal(failure)
	}
	return outcome{t, command.ProcessState.ExitCode(), out.String(), err.String()}
}

// exits checks the status, and what standard error says.
func (o outcome) exits(status int, says ...string) outcome {
	o.Helper()
	if o.status != status {
		o.Fatalf("the status is %d, want %d\n%s", o.status, status, o.err)
	}
	for _, words := range says {
		if !strings.Contains(o.err, words) {
			o.Errorf("standard error lacks %q:\n%s", words, o.err)
		}
	}
	return o
}

// printed decodes standard output, which must be one value a line.
func printed[T any](o outcome) (values []T) {
	o.Helper()
	for line := range strings.Lines(o.out) {
		var value T
		must(o.T, json.Unmarshal([]byte(line), &value))
		values = append(values, value)
	}
	return values
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// folder writes files into a new folder with an awkward name, and returns what gives their paths.
func folder(t *testing.T, files map[string]string) func(name string) string {
	dir := filepath.Join(t.TempDir(), "my gäme")
	must(t, os.Mkdir(dir, 0o777))
	for name, text := range files {
		write(t, filepath.Join(dir, name), text)
	}
	return func(name string) string { return filepath.Join(dir, name) }
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func file(t *testing.T, name, text string) string {
	return folder(t, map[string]string{name: text})(name)
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func vectors[T any](t *testing.T, name string) (value T) {
	must(t, json.Unmarshal([]byte(read(t, "../../testdata/"+name)), &value))
	return value
}
