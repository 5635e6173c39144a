package main

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

var underWine = flag.Bool("wine", false, "play the Windows build in the Wine prefix and on the display that .ci/wine has prepared")

func TestTheWindowsBuildUnderWine(t *testing.T) {
	if !*underWine {
		t.Skip("needs a Wine prefix: run make test-wine")
	}
	// This is a development build, so the UI is also bundled on Windows.
	program := filepath.Join(t.TempDir(), "demo.exe")
	build := exec.Command("go", "build", "-trimpath", "-o", program, ".")
	build.Env = append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, library := range []string{"OpenGL", "DirectX"} {
		t.Run(library, func(t *testing.T) {
			// Ebitengine fails, and takes no other, if the library that it is told to use does not work.
			w := startProgram(t, append(os.Environ(), "EBITENGINE_GRAPHICS_LIBRARY="+strings.ToLower(library)), "wine", program)
			w.await("a window or the program's end", func() bool { return w.findWindow() || w.ended.Err() != nil })
			if w.ended.Err() != nil && strings.Contains(w.log.String(), "D3DCompile") {
				w.log.Reset()
				t.Skip("this Wine's HLSL compiler cannot compile Ebitengine's shaders")
			}
			for line := range strings.Lines(w.play()) {
				// There is no Node, and a paste that meets Wine as it fills its clipboard is tried again.
				if !strings.Contains(line, "Fast Refresh cannot be used") && !strings.Contains(line, "the clipboard failed") {
					t.Errorf("the program said %q", line)
				}
			}
		})
	}
}
