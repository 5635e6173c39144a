package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/koromo-ui/koromo/internal/bundler"
	"github.com/koromo-ui/koromo/internal/outdir"
)

// app.js ends with comments that list the build's other files. Being one file, the script and its list cannot part.
const (
	manifestHeading = "// koromo build also wrote these files:"
	builtMark       = bundler.BuiltMark
)

// manifestLine names a file with its contents, so a file that someone has edited or replaced is no longer listed.
func manifestLine(name string, data []byte) string {
	// Git may have changed the line ends of a folder that is committed.
	sum := sha256.Sum256(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")))
	return fmt.Sprintf("// %x %+q", sum[:8], name)
}

func withManifest(code string, files map[string][]byte) []byte {
	lines := []string{manifestHeading}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		lines = append(lines, manifestLine(name, files[name]))
	}
	return []byte(code + strings.Join(lines, "\n") + "\n" + builtMark + "\n")
}

// manifest is what earlier builds say that they wrote in a folder.
type manifest struct {
	lines map[string]bool
	// built is set if there was any build, and unlisted if one was by a release that kept no list.
	built, unlisted bool
}

func readManifest(scripts [][]byte) manifest {
	m := manifest{lines: map[string]bool{}}
	for _, script := range scripts {
		lines := commentLines(script)
		if lines[builtMark] {
			m.built = true
			m.unlisted = m.unlisted || !lines[manifestHeading]
			maps.Copy(m.lines, lines)
		}
	}
	return m
}

func commentLines(script []byte) map[string]bool {
	lines := map[string]bool{}
	for line := range strings.Lines(string(script)) {
		if strings.HasPrefix(line, "// ") {
			lines[strings.TrimSpace(line)] = true
		}
	}
	return lines
}

func (m manifest) owner(name string, data []byte) outdir.Owner {
	switch {
	case name == scriptName && commentLines(data)[builtMark], m.lines[manifestLine(name, data)]:
		return outdir.Tool
	case name == scriptName || !m.unlisted:
		return outdir.User
	case name == mapName && strings.Contains(string(data), `"mappings"`):
		return outdir.Tool
	}
	return outdir.Unknown
}
