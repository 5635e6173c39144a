// Package vmtest runs a game as a guest of Ebitengine's exp/vmhost, so that a test can give it pads, touches and an
// input method through Ebitengine's own functions.
//
// The guest is the test's own binary, started again, so nothing is built. It answers by printing lines.
package vmtest

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/koromo-ui/koromo/internal/xvfb"
)

const (
	endpointVariable = "KOROMO_GUEST_ENDPOINT"
	argumentVariable = "KOROMO_GUEST_ARGUMENT"
	// patience ends a test whose guest has hung.
	patience = 2 * time.Minute
)

// Main is a package's TestMain. In a guest it runs the game that newGame makes from the argument of [Start].
func Main(m *testing.M, newGame func(argument string) (ebiten.Game, error)) {
	endpoint := os.Getenv(endpointVariable)
	if endpoint == "" {
		xvfb.Main(m)
		return
	}
	game, err := newGame(os.Getenv(argumentVariable))
	if err == nil {
		err = ebiten.RunGameWithOptions(game, &ebiten.RunGameOptions{VMGuestEndpoint: endpoint})
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "the guest:", err)
		os.Exit(1)
	}
}

// Guest is a running game. The session's methods inject input, which the game sees in its next tick.
type Guest struct {
	*vmhost.GuestSession
	// TextInput is the input method's latest session, or nil.
	TextInput *vmhost.GuestTextInput

	t      testing.TB
	output *os.File
}

// Start runs a guest on a screen of 1280x720 until the test ends. With no display it skips the test.
func Start(t testing.TB, argument string) *Guest {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return start(t, self, endpointVariable, argumentVariable+"="+argument)
}

// StartProgram is [Start] for a program that was built with the tag ebitenginevmguest.
func StartProgram(t testing.TB, program string, variables ...string) *Guest {
	t.Helper()
	return start(t, program, "EBITENGINE_VM_ENDPOINT", variables...)
}

func start(t testing.TB, program, endpointName string, variables ...string) *Guest {
	t.Helper()
	xvfb.NeedGame(t)
	g := &Guest{t: t}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	g.must(err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	g.must(err)
	g.launch(program, append(variables, endpointName+"="+endpoint))

	g.must(listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	g.must(err)
	g.GuestSession, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{
		IdleTimeout: patience,
		OnTextInput: func(session *vmhost.GuestTextInput) { g.TextInput = session },
	})
	g.must(err)
	t.Cleanup(func() { g.must(g.Close()) })
	g.must(g.SetOutsideScreen(ebiten.NewImage(1280, 720)))
	return g
}

// launch sends the guest's output to a file, which unlike a pipe holds all of a tick's lines by the time that it ends.
func (g *Guest) launch(program string, variables []string) {
	path := filepath.Join(g.t.TempDir(), "output")
	written, err := os.Create(path)
	g.must(err)
	defer written.Close()
	g.output, err = os.Open(path)
	g.must(err)
	// The test's context ends the process.
	process := exec.CommandContext(g.t.Context(), program)
	process.Env = append(os.Environ(), variables...)
	process.Stdout = written
	process.Stderr = g.t.Output()
	g.must(process.Start())
	g.t.Cleanup(func() {
		_ = process.Wait() // It has been killed.
		g.must(g.output.Close())
	})
}

// Tick runs the game's Update some times, and returns the lines that it has printed meanwhile.
func (g *Guest) Tick(count int) (lines []string) {
	g.t.Helper()
	g.AdvanceTicks(count)
	if !g.WaitTicks() {
		g.t.Fatal("the guest has ended: ", g.Err())
	}
	scanner := bufio.NewScanner(g.output)
	for scanner.Scan() {
		lines = append(lines, scanner.Text())
	}
	g.must(scanner.Err())
	return lines
}

func (g *Guest) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}
