//go:build linux && amd64 && !android

package jsc

import (
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// The conformance suite, which all engines share, is in internal/session.

const busyPrelude = `(host) => ({ accept() {}, rejection() {}, step() {
	let kept = [];
	for (let i = 0; i < 2e6; i++) if (kept.push({ i }) > 1e4) kept = [host("kind", "text")];
} })`

func TestGoKeepsItsSignals(t *testing.T) {
	jit, err := Open()
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGUSR1)
	defer signal.Stop(signals)

	recovered := 0
	dereferenceNil := func(string, string) (reply string) {
		defer func() {
			if recover() != nil {
				recovered++
			}
		}()
		var nothing *string
		return *nothing
	}
	vm, err := jit.Start(engine.Options{Prelude: busyPrelude, Host: dereferenceNil, MaxHeapBytes: 1 << 30})
	if err != nil {
		t.Fatal(err)
	}
	defer vm.Close()
	if err := vm.Deliver(nil); err != nil || recovered != 199 {
		t.Fatalf("recovered %d times; %v", recovered, err)
	}
	if err := syscall.Kill(os.Getpid(), syscall.SIGUSR1); err != nil {
		t.Fatal(err)
	}
	select {
	case <-signals:
	case <-time.After(time.Minute):
		t.Error("SIGUSR1 never reached Go")
	}
}

func TestOtherLibrariesAreRefused(t *testing.T) {
	for name, want := range map[string]string{"libmissing.so": "libjavascriptcoregtk-4.1-0", "libc.so.6": "will not do"} {
		if _, err := load(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", name, err)
		}
	}
}
