//go:build unix

package render

import (
	"os"
	"path/filepath"
	"testing"
)

func TestMacOSsClipboardIsAskedForUTF8(t *testing.T) {
	// These stand for the system's programs, and say which locale they were given.
	dir := t.TempDir()
	for name, script := range map[string]string{
		"pbcopy":  `{ printf '%s ' "${LC_ALL:-$LC_CTYPE}"; cat; } > "$0.held"`,
		"pbpaste": `cat "${0%paste}copy.held"; printf ' %s' "${LC_ALL:-$LC_CTYPE}"`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
	t.Setenv("LC_ALL", "C")
	clipboard := clipboardOf("darwin")
	written := <-clipboard.Write("pavé")
	if read := <-clipboard.Read(); written.Err != nil || read.Err != nil || read.Text != "UTF-8 pavé UTF-8" {
		t.Errorf("writing gave %+v, and reading %+v", written, read)
	}
}
