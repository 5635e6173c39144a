package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A small module, whose files are divided by lines that name them.
const release = `go.mod
module game.example/kit
go 1.26
-- kit.go
package kit
import "game.example/kit/internal/core"
type Input = core.Input
type UI struct { *core.Driver; Scale float32; id int }
type Kind int
const ( Press Kind = iota; Release )
const Step = 1.0 / 60
type Engine interface { Run() }
func Get[T any](u *UI, name string) *T { return nil }
-- internal/core/core.go
package core
type Input struct { Keys []string }
type Driver struct{}
func (*Driver) Click(target string) {}
type Unreached struct { Count int }
`

func write(t *testing.T, root, files string) {
	t.Helper()
	for file := range strings.SplitSeq(files, "-- ") {
		name, content, _ := strings.Cut(file, "\n")
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestBreaksAreToldFromAdditions(t *testing.T) {
	root := t.TempDir()
	write(t, root, release)
	released, err := record(root)
	if err != nil {
		t.Fatal(err)
	}
	const unrecorded = "differs from api.txt"
	for _, c := range []struct{ change, from, to, want string }{
		{"none", "", "", ""},
		{"to what programs cannot reach", "Count int", "Count string", ""},
		{"a new field", "Scale float32", "Scale, Zoom float32", unrecorded},
		{"a moved internal package", "core", "tree", unrecorded},
		{"a removed function", "func Get", "func get", "Kit_Get: removed"},
		{"a parameter's type", "name string", "name int", "Kit_Get: changed"},
		{"a promoted method", "Click", "Tap", "Click"},
		{"a field behind an alias", "Keys []string", "Keys []int", "Keys: changed"},
		{"a constant's value", "Press Kind = iota", "Hover Kind = iota; Press", "Kit_Press: value changed"},
		{"a fraction", "/ 60", "/ 30", "Kit_Step: value changed"},
		{"a new method of an interface", "Run()", "Run(); Stop()", "Stop: added"},
		{"a hidden field that forbids ==", "id int", "id []int", "comparable"},
	} {
		t.Run(c.change, func(t *testing.T) {
			t.Parallel()
			root := t.TempDir()
			write(t, root, strings.ReplaceAll(release, c.from, c.to))
			write(t, root, "api.txt\n"+released+"-- testdata/released/api.txt\n"+released)
			err := check(root, false)
			if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
				t.Fatalf("got %v, want %q", err, c.want)
			}
			accepted := c.want == "" || c.want == unrecorded
			if err := check(root, true); (err == nil) != accepted {
				t.Fatalf("with -update: got %v", err)
			}
		})
	}
}
