package tests

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/storage"
	"github.com/koromo-ui/koromo/ui"
)

const visitCounter = `const visits = Number(localStorage.getItem("visits")) + 1;
	localStorage.setItem("visits", visits);
	const App = () => <Text>Visit {visits}</Text>;`

// stalledHome holds each write back until it is released.
type stalledHome struct {
	storage.Home
	release chan struct{}
}

func (h stalledHome) Write(name string, data []byte) error {
	<-h.release
	return h.Home.Write(name, data)
}

func TestTheGameAndItsRestartsDoNotWaitForTheDisk(t *testing.T) {
	t.Parallel()
	source, home := bundle(t, visitCounter), stalledHome{storage.Folder(t.TempDir()), make(chan struct{})}
	s := start(t, reactbridge.Options{Source: source, Storage: home})
	s.Find("Visit 1")
	s.Restart()
	s.Ticks(3)
	s.Find("Visit 2")
	s.logged()
	close(home.release)
	s.App().Close()
	s.App().Close()

	start(t, reactbridge.Options{Source: source, Storage: home}).Find("Visit 3")
}

func TestADamagedStorageIsReportedAndTheUIStarts(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "localStorage.json"), make([]byte, 64), 0o666))
	s := start(t, reactbridge.Options{Source: bundle(t, visitCounter), Storage: storage.Folder(dir)})
	s.Find("Visit 1")
	s.reported(ui.Error, "localStorage.json was damaged", "set aside")
}

func TestStorageWithNoHomeSaysHowToGetOne(t *testing.T) {
	t.Parallel()
	mount(t, visitCounter).logged("warn: localStorage is lost when the UI ends; to keep it, give the UI an Options.Storage")
}
