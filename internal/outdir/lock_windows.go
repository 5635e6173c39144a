package outdir

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

// lock holds until it is undone or the process ends, however that happens.
func lock(dir string) (unlock func(), err error) {
	for {
		// While a file is open to be deleted, Go cannot open it again.
		file, err := os.OpenFile(filepath.Join(dir, ".koromo-lock"), os.O_RDWR|os.O_CREATE|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0o666)
		if err == nil {
			return func() { _ = file.Close() }, nil
		}
		if !errors.Is(err, windows.ERROR_SHARING_VIOLATION) {
			return nil, err
		}
		time.Sleep(50 * time.Millisecond)
	}
}
