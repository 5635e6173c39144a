package localstore

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/koromo-ui/koromo/reactbridge/storage"
)

// opened is a store with what it has reported.
type opened struct {
	*Store
	t       *testing.T
	reports chan string
}

func open(t *testing.T, place storage.Home) opened {
	reports := make(chan string, 100)
	s := opened{Open(place, func(message string) { reports <- message }), t, reports}
	s.Items()
	return s
}

func (s opened) set(key, value string) { must(s.t, s.Change(`"`+key+`"`, `"`+value+`"`)) }

func (s opened) reported(want string) {
	s.t.Helper()
	if got := <-s.reports; !strings.Contains(got, want) {
		s.t.Errorf("got the report %q, want %q", got, want)
	}
}

// holds checks what a new run of the game finds.
func holds(t *testing.T, dir, want string) {
	t.Helper()
	s := open(t, storage.Folder(dir))
	defer s.Close()
	if got := strings.Join(strings.Fields(s.Items()), ""); got != want || len(s.reports) > 0 {
		t.Errorf("the home holds %.200s with %d reports, want %s", got, len(s.reports), want)
	}
}

func folderWith(t *testing.T, file string) string {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, fileName), []byte(file), 0o666))
	return dir
}

// hooked is a folder that runs a hook before each read or write.
type hooked struct {
	storage.Home
	beforeRead, beforeWrite func() error
}

func (h hooked) Read(name string) ([]byte, error) {
	if h.beforeRead != nil {
		if err := h.beforeRead(); err != nil {
			return nil, err
		}
	}
	return h.Home.Read(name)
}

func (h hooked) Write(name string, data []byte) error {
	if h.beforeWrite != nil {
		if err := h.beforeWrite(); err != nil {
			return err
		}
	}
	return h.Home.Write(name, data)
}

func TestTwoWindowsKeepEachOthersKeys(t *testing.T) {
	t.Parallel()
	dir := folderWith(t, `{"version": 1, "items": {"\u006fld": "0", "both": "0"}}`)
	first, second := open(t, storage.Folder(dir)), open(t, storage.Folder(dir))
	first.set("a", "1")
	first.set("both", "1")
	must(t, first.Change(`"old"`, ""))
	first.Close()
	second.set("both", "2")
	second.Close()
	holds(t, dir, `{"a":"1","both":"2"}`)
}

func TestADamagedFileIsSetAsideOnce(t *testing.T) {
	t.Parallel()
	const damaged = `{"version": 1, "items": {"gold": "12`
	dir := folderWith(t, damaged)
	s := open(t, storage.Folder(dir))
	s.reported("set aside as localStorage.damaged-")
	holds(t, dir, `{}`)
	s.set("gold", "0")
	s.Close()
	holds(t, dir, `{"gold":"0"}`)
	copies, _ := filepath.Glob(filepath.Join(dir, "*damaged*"))
	if data, _ := os.ReadFile(strings.Join(copies, "")); string(data) != damaged {
		t.Errorf("%v holds %q", copies, data)
	}
}

func TestAFileThatCannotBeReadIsNeverReplaced(t *testing.T) {
	t.Parallel()
	const good = `{"version": 1, "items": {"a": "0"}}`
	fail := func() error { return errors.New("locked") }
	var reads atomic.Int32
	for want, c := range map[string]struct {
		file  string
		hooks hooked
	}{
		"a newer version":     {file: `{"version": 2, "pages": []}`},
		"cannot be set aside": {"damaged", hooked{beforeWrite: fail}},
		"panicked: oops":      {good, hooked{beforeRead: func() error { panic("oops") }}},
		"no answer in 5s":     {good, hooked{beforeRead: func() error { time.Sleep(time.Minute); return nil }}},
		"locked": {good, hooked{beforeRead: func() error {
			if reads.Add(1) == 1 {
				return fail()
			}
			return nil
		}}},
	} {
		synctest.Test(t, func(t *testing.T) {
			dir := folderWith(t, c.file)
			c.hooks.Home = storage.Folder(dir)
			s := open(t, c.hooks)
			s.reported(want)
			s.set("a", "1")
			time.Sleep(time.Hour)
			s.Close()
			if data, _ := os.ReadFile(filepath.Join(dir, fileName)); string(data) != c.file {
				t.Errorf("after %q the file holds %q", want, data)
			}
		})
	}
}

func TestManyChangesShareAWriteAndAFailedOneIsTriedAgain(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		var writes atomic.Int32
		s := open(t, hooked{Home: storage.Folder(dir), beforeWrite: func() error {
			if writes.Add(1) == 1 {
				return errors.New("busy")
			}
			return nil
		}})
		defer s.Close()
		s.set("first", "1")
		s.reported("busy")
		for range 1000 {
			s.set("last", "2")
		}
		time.Sleep(time.Hour)
		holds(t, dir, `{"first":"1","last":"2"}`)
		if writes.Load() != 2 {
			t.Errorf("there were %d writes", writes.Load())
		}
	})
}

func TestCloseGivesUpOnAHomeThatHangs(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		release := make(chan error)
		s := open(t, hooked{Home: storage.Folder(t.TempDir()), beforeWrite: func() error { return <-release }})
		s.set("a", "1")
		s.Close()
		s.reported("may be lost")
		close(release)
		synctest.Wait()
	})
}

func TestUserIsInTheConfigFolder(t *testing.T) {
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	s := open(t, storage.User("My Game"))
	s.set("a", "1")
	s.Close()
	config, err := os.UserConfigDir()
	must(t, err)
	holds(t, filepath.Join(config, "My Game"), `{"a":"1"}`)
	for _, name := range []string{"", ".", "../other"} {
		open(t, storage.User(name)).reported("needs a folder's name")
	}
}
