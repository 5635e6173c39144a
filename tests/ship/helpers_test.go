//go:build linux

package ship

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/uitest"
)

const (
	module   = "github.com/koromo-ui/koromo"
	checkout = "../.."
	// patience is only ever used up by a test that fails.
	patience = 4 * time.Minute
)

func TestMain(m *testing.M) { uitest.Main(m) }

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow: it builds and runs a whole game")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually waits until a check has no complaint.
func eventually(t *testing.T, complaint func() string) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(200 * time.Millisecond) {
		last := complaint()
		if last == "" {
			return
		}
		if time.Now().After(deadline) {
			t.Fatal(last)
		}
	}
}

// shell is a user's terminal: a folder, and variables on top of the test's.
type shell struct {
	*testing.T
	dir string
	env []string
}

// newShell starts in an empty folder with an awkward name. With -trimpath, one build cache serves all such folders.
func newShell(t *testing.T) shell {
	need.Programs(t, "go", "git", "npm")
	sh := shell{t, filepath.Join(t.TempDir(), "my wörk"), []string{
		"GOFLAGS=-trimpath -buildvcs=false", "CGO_ENABLED=0", "GOWORK=off", "DISPLAY=", "npm_config_prefer_offline=true",
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com",
		"GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}}
	must(t, os.Mkdir(sh.dir, 0o777))
	return sh
}

func (sh shell) path(name string) string { return filepath.Join(sh.dir, name) }

func (sh shell) in(dir string) shell {
	if !filepath.IsAbs(dir) {
		dir = sh.path(dir)
	}
	sh.dir = dir
	return sh
}

func (sh shell) inCheckout() shell {
	dir, err := filepath.Abs(checkout)
	must(sh.T, err)
	return sh.in(dir)
}

func (sh shell) with(env ...string) shell {
	sh.env = append(append([]string{}, sh.env...), env...)
	return sh
}

func (sh shell) command(program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir = sh.dir
	command.Env = append(command.Environ(), sh.env...)
	return command
}

// run returns standard output.
func (sh shell) run(program string, args ...string) string {
	sh.Helper()
	var complaints bytes.Buffer
	command := sh.command(program, args...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil {
		sh.Fatalf("%s %q: %v\n%s%s", program, args, err, output, &complaints)
	}
	return strings.TrimSpace(string(output))
}

func (sh shell) fails(saying, program string, args ...string) {
	sh.Helper()
	if output, err := sh.command(program, args...).CombinedOutput(); err == nil || !strings.Contains(string(output), saying) {
		sh.Errorf("%s %q should fail and say %q; got %v\n%s", program, args, saying, err, output)
	}
}

func (sh shell) read(name string) string {
	sh.Helper()
	data, err := os.ReadFile(sh.path(name))
	must(sh.T, err)
	return string(data)
}

func (sh shell) write(name, text string) {
	must(sh.T, os.MkdirAll(filepath.Dir(sh.path(name)), 0o777))
	must(sh.T, os.WriteFile(sh.path(name), []byte(text), 0o666))
}

func (sh shell) edit(name, from, to string) {
	sh.Helper()
	text := sh.read(name)
	if !strings.Contains(text, from) {
		sh.Fatalf("%s has no %q", name, from)
	}
	sh.write(name, strings.ReplaceAll(text, from, to))
}

// commit puts the folder in a repository.
func (sh shell) commit() {
	sh.run("git", "init", "-q", "-b", "main")
	sh.run("git", "add", "-A")
	sh.run("git", "commit", "-qm", "Save")
}

// buildTool returns the path of a koromo that is outside the checkout.
func (sh shell) buildTool() string {
	sh.inCheckout().run("go", "build", "-o", sh.path("koromo"), "./cmd/koromo")
	return sh.path("koromo")
}

// process is a program that runs beside the test, and ends with it.
type process struct {
	ended chan struct{}
	exit  error

	mu     sync.Mutex
	output strings.Builder
}

func (p *process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

func (p *process) said() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

func (p *process) running() bool {
	select {
	case <-p.ended:
		return false
	default:
		return true
	}
}

func start(t *testing.T, command *exec.Cmd) *process {
	p := &process{ended: make(chan struct{})}
	command.Stdout, command.Stderr, command.SysProcAttr = p, p, &syscall.SysProcAttr{Setpgid: true}
	must(t, command.Start())
	go func() { p.exit = command.Wait(); close(p.ended) }()
	t.Cleanup(func() {
		if p.running() {
			_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) // it may end by itself meanwhile
		}
		if <-p.ended; t.Failed() {
			t.Logf("%s said:\n%s", command.Path, p.said())
		}
	})
	return p
}

func decodePNG(t *testing.T, data []byte) image.Image {
	picture, err := png.Decode(bytes.NewReader(data))
	must(t, err)
	return picture
}

// near allows for graphics drivers that round differently.
func near(a, b color.Color) bool {
	x, y := color.RGBAModel.Convert(a).(color.RGBA), color.RGBAModel.Convert(b).(color.RGBA)
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(apart(x.R, y.R), apart(x.G, y.G), apart(x.B, y.B)) <= 12
}
