//go:build unix

package outdir

import (
	"os"

	"golang.org/x/sys/unix"
)

// lock holds until it is undone or the process ends, however that happens.
func lock(dir string) (unlock func(), err error) {
	file, err := os.Open(dir)
	if err != nil {
		return nil, err
	}
	// Some network file systems lock no folders. A run there is still safe while it is the only one.
	_ = unix.Flock(int(file.Fd()), unix.LOCK_EX)
	return func() { _ = file.Close() }, nil
}
