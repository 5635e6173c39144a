// Package need skips a test on a machine that lacks something. When CI is "true" it fails the test instead.
package need

import (
	"os"
	"os/exec"
	"runtime"
	"testing"
)

// Programs wants each of them on the PATH.
func Programs(t testing.TB, names ...string) {
	t.Helper()
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			lack(t, err)
		}
	}
}

// Symlink makes a link. Windows lets a user do so only in Developer Mode, and Wine 8 reports success and makes none.
func Symlink(t testing.TB, target, link string) {
	t.Helper()
	err := os.Symlink(target, link)
	if err == nil {
		_, err = os.Lstat(link)
	}
	switch {
	case err == nil:
	case runtime.GOOS == "windows":
		lack(t, "needs symbolic links")
	default:
		t.Fatal(err)
	}
}

func lack(t testing.TB, why any) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}
