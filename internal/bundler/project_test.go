package bundler_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

type files map[string]string

// project is a user's folder, with an awkward name.
type project struct {
	testing.TB
	dir string
}

func newProject(t testing.TB, sources files) project {
	p := project{t, filepath.Join(t.TempDir(), "my gäme 100% #1")}
	for name, text := range sources {
		p.write(name, text)
	}
	return p
}

// withPackages lends the project this repository's node_modules.
func (p project) withPackages() project {
	modules, err := filepath.Abs("../../node_modules")
	p.must(err)
	p.must(bundler.Install(".", nil))
	need.Symlink(p, modules, p.path("node_modules"))
	p.write("package.json", `{"type": "module"}`)
	return p
}

func (p project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p project) path(name string) string { return filepath.Join(p.dir, name) }

func (p project) write(name, text string) {
	p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	p.must(os.WriteFile(p.path(name), []byte(text), 0o666))
}

func (p project) edited(name, from, to string) string {
	p.Helper()
	text, err := os.ReadFile(p.path(name))
	if p.must(err); !strings.Contains(string(text), from) {
		p.Fatalf("%s has no %q", name, from)
	}
	return strings.Replace(string(text), from, to, 1)
}

// screen runs a script, and knows the newest node of each testID.
type screen struct {
	*session.Session
	ids    map[string]uint64
	texts  map[uint64]string
	faults []session.Fault
	idle   chan struct{}
}

func show(t testing.TB, script engine.Script) *screen {
	s := &screen{ids: map[string]uint64{}, texts: map[uint64]string{}, idle: make(chan struct{}, 1)}
	s.Session = session.Start(session.Config{Engine: quickjs.Engine(), Script: script, Host: s, MaxTurn: time.Minute})
	t.Cleanup(s.Close)
	s.Render("main")
	s.settle()
	return s
}

func (s *screen) settle() {
	for s.Flush(0); s.Busy(); {
		<-s.idle
	}
}

func (s *screen) clickMore() {
	_ = s.Event("main", s.ids["more"], "click", []byte("{}"), false) // the queue is empty
	s.settle()
}

func (s *screen) text(testID string) string { return s.texts[s.ids[testID]] }

func (s *screen) Frame(frame brrp.Frame, _ []byte) {
	for _, op := range frame.Ops {
		var props struct{ TestID, Content string }
		if json.Unmarshal([]byte(op.Data), &props) == nil && props.TestID != "" {
			s.ids[props.TestID] = op.ID
		}
		if props.Content != "" {
			s.texts[op.ID] = props.Content
		}
	}
}

func (s *screen) Fault(fault session.Fault)                    { s.faults = append(s.faults, fault) }
func (*screen) Call(string, string, uint64)                    {}
func (*screen) Command(string, uint64, string, string, uint64) {}
func (*screen) EntityID(uint64) (uint64, bool)                 { return 0, false }
func (*screen) Console(string, string)                         {}

func (s *screen) Idle() {
	select {
	case s.idle <- struct{}{}:
	default:
	}
}
