//go:build unix

package localstore

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/storage"
)

// childFolder is set in a process that a test has started to play the game.
const childFolder = "KOROMO_TEST_STORAGE"

func child(t *testing.T, dir string) *exec.Cmd {
	command := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	command.Env = append(os.Environ(), childFolder+"="+dir)
	return command
}

// saveForever prints the number of each save once it has ended.
func saveForever(t *testing.T, dir string) {
	for n := 0; ; n++ {
		s := open(t, storage.Folder(dir))
		s.set("count", strconv.Itoa(n))
		s.set("padding", strings.Repeat("x", 1<<20))
		s.Close()
		fmt.Println(n)
	}
}

func TestAKillInMidWriteLosesNothingThatWasSaved(t *testing.T) {
	if dir := os.Getenv(childFolder); dir != "" {
		saveForever(t, dir)
	}
	t.Parallel()
	dir := t.TempDir()
	temporary := func() []string {
		names, _ := filepath.Glob(filepath.Join(dir, ".koromo-*"))
		return names
	}
	// A temporary file that outlives its process shows that the kill came in the middle of a write.
	for len(temporary()) < 3 {
		before := len(temporary())
		game := child(t, dir)
		output, err := game.StdoutPipe()
		must(t, err)
		must(t, game.Start())
		saves := bufio.NewScanner(output)
		if !saves.Scan() || saves.Text() != "0" {
			t.Fatalf("the game printed %q", saves.Text())
		}
		for len(temporary()) == before {
			time.Sleep(50 * time.Microsecond)
		}
		must(t, game.Process.Kill())
		last := 0
		for saves.Scan() {
			last++
		}
		_ = game.Wait() // It was killed.

		data, err := os.ReadFile(filepath.Join(dir, fileName))
		must(t, err)
		found, err := decode(data)
		must(t, err)
		count, err := strconv.Atoi(strings.Trim(found["count"].value, `"`))
		if err != nil || count < last || len(found["padding"].value) != 1<<20+2 {
			t.Fatalf("after save %d the file has the count %d, %v", last, count, err)
		}
	}

	for _, name := range temporary()[1:] {
		must(t, os.Chtimes(name, time.Time{}, time.Now().Add(-2*time.Hour)))
	}
	must(t, storage.Folder(dir).Write("other", nil))
	if left := temporary(); len(left) != 1 {
		t.Errorf("only the newest leftover should stay, of %v", left)
	}
}

// The limit on a file's size stands in for a full disk: the kernel takes a part of the write and refuses the rest.
func TestAFullDiskLosesNothing(t *testing.T) {
	dir := os.Getenv(childFolder)
	if dir == "" {
		t.Parallel()
		if output, err := child(t, folderWith(t, `{"version": 1, "items": {"old": "1"}}`)).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		return
	}
	var roomy syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 30, Max: roomy.Max}))
	s := open(t, storage.Folder(dir))
	s.set("new", "2")
	s.reported("cannot be saved")
	holds(t, dir, `{"old":"1"}`)

	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	s.Close()
	holds(t, dir, `{"new":"2","old":"1"}`)
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
}
