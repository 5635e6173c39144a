package uitest

import (
	"time"

	"github.com/koromo-ui/koromo/reactbridge"
)

// AwaitCalls waits until each call of reactbridge.HandleAsync has returned and the UI has shown its answer. Nothing else
// waits for them, so a test can look at the UI while one runs. The test fails if that takes more than a minute.
func (u *UI) AwaitCalls() {
	u.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for {
		u.Settle()
		pending := reactbridge.PendingCalls(u)
		if pending == 0 {
			return
		}
		if time.Now().After(deadline) {
			u.t.Fatalf("%d calls are still running after a minute", pending)
		}
		time.Sleep(time.Millisecond)
	}
}
