package session_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"syscall/js"
	"testing"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/storage"
	"github.com/koromo-ui/koromo/reactbridge/worker"
)

// These run in the page that browser_test.go serves.

func targets(*testing.T) []target {
	return []target{{Engine: worker.Engine(), repliesLate: true, depth: 500}}
}

func origin() string { return js.Global().Get("location").Get("origin").String() }

// newHome is in the page's own localStorage.
func newHome(t *testing.T) storage.Home { return storage.User(t.Name()) }

func bundle(t *testing.T, entry string) (script engine.Script) {
	t.Helper()
	response, err := http.Get(origin() + "/bundle/" + entry)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if err := json.NewDecoder(response.Body).Decode(&script); err != nil {
		t.Fatal(err)
	}
	return script
}

func TestScriptCannotImportFromTheServer(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, fmt.Sprintf(`import("%s/wasm_exec.js").then(() => "loaded", (e) => e.name).then(console.log)`, origin()))
		for len(r.lines) == 0 {
			r.eval("")
		}
		r.expect("TypeError")
	})
}

func TestAFullBrowserStorageKeepsTheOldFile(t *testing.T) {
	home := newHome(t)
	if err := home.Write("file", []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := home.Write("file", bytes.Repeat([]byte("x"), 11<<20))
	if data, _ := home.Read("file"); err == nil || string(data) != "old" {
		t.Errorf("the write gave %v, and left %.20q", err, data)
	}
}

func TestFloodOfMessagesIsStopped(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		on.start(t, engine.Script{Code: `for (;;) console.log("more")`}, session.Config{MaxHeapBytes: 1 << 20}).died("HeapBytes")
	})
}
