package session_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/localstore"
	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/storage"
)

// play is one run of a game whose localStorage has a home and a quota.
func (on target) play(t *testing.T, home storage.Home, quota int, script engine.Script, act func(*rig)) {
	store := localstore.Open(home, func(message string) { t.Error(message) })
	defer store.Close()
	r := on.start(t, script, session.Config{Storage: store, MaxStorageBytes: quota})
	defer r.Close()
	act(r)
}

func TestZustandsPersistHasItsValuesInTheFirstRender(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		home, script := newHome(t), bundle(t, "persist.tsx")
		for _, volume := range []string{"1", "2", "3"} {
			on.play(t, home, 1000, script, func(r *rig) {
				r.Render("main")
				r.settle()
				renders := slices.DeleteFunc(r.take(), func(line string) bool { return !strings.HasPrefix(line, "rendered") })
				if !slices.Equal(renders, []string{"rendered " + volume}) {
					t.Errorf("got %q, want one render with the volume %s", renders, volume)
				}
				r.click("louder")
			})
		}
	})
}

func TestAnyStringOutlivesTheGame(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		const texts = `const all = ["", "\0\n\"\\", "\ud800", "\ud801", "\udc00a", "\ufffd", "é🎮\u2028", "__proto__", "getItem", "a.b"];`
		home := newHome(t)
		on.play(t, home, 1000, engine.Script{Code: texts + `
			localStorage.cleared = 1; localStorage.clear();
			for (const text of all) localStorage.setItem(text, text);
			localStorage.property = 5; localStorage.gone = 6; delete localStorage.gone; sessionStorage.brief = 7;
		`}, func(*rig) {})
		on.play(t, home, 1000, engine.Script{Code: texts + `
			console.log(all.every((text) => localStorage.getItem(text) === text), localStorage.length, sessionStorage.length);
			console.log(localStorage.property, "gone" in localStorage, Object.keys(localStorage).includes("a.b"));
		`}, func(r *rig) { r.expect("true 11 0", "5 false true") })
	})
}

func TestTheQuotaRefusesOnlyGrowth(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		const set = `const set = (value) => { try { localStorage.setItem("k", value) } catch (e) { console.log(e.name) } console.log(localStorage.k) };`
		home := newHome(t)
		on.play(t, home, 10, engine.Script{Code: set + `set("1234"); set("12345")`}, func(r *rig) {
			r.expect("1234", "QuotaExceededError", "1234")
		})
		on.play(t, home, 4, engine.Script{Code: set + `set("12345"); set("123")`}, func(r *rig) {
			r.expect("QuotaExceededError", "1234", "123")
		})
	})
}
