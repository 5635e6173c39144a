// Package preview runs one file's component with a mock in place of the game. js/src/tools/preview.ts is its other half.
package preview

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/koromo-ui/koromo/internal/bundler"
)

// Subject says what to show.
type Subject struct {
	File string
	// Mock is the mock's file, and Component the export of File to show. Either may be empty.
	Mock, Component string
}

// MockBeside returns the mock of a file, such as Menu.mock.ts for Menu.tsx, or "" if it has none.
func MockBeside(file string) string {
	stem := strings.TrimSuffix(file, filepath.Ext(file))
	entries, _ := os.ReadDir(filepath.Dir(file)) // a folder that cannot be listed has none
	for _, extension := range []string{".tsx", ".ts", ".jsx", ".js"} {
		for _, entry := range entries {
			if strings.EqualFold(entry.Name(), filepath.Base(stem)+".mock"+extension) {
				return filepath.Join(filepath.Dir(file), entry.Name())
			}
		}
	}
	return ""
}

// IsMock reports whether a file imports the types of a mock. One that does not may be a test runner's.
func IsMock(file string) bool {
	data, _ := os.ReadFile(file)
	return bytes.Contains(data, []byte("koromo/preview"))
}

// Assets returns the nearest folder "assets" at or above a file's, within its npm project, or else the one beside it.
func Assets(file string) string {
	beside, _ := filepath.Abs(filepath.Dir(file)) // it fails only with no working folder, and so will reading the file
	for dir := beside; ; dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "assets")) {
			return filepath.Join(dir, "assets")
		}
		if exists(filepath.Join(dir, "package.json")) || dir == filepath.Dir(dir) {
			return filepath.Join(beside, "assets")
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

const front = `import { openPreview } from %s;
import { createApp } from "koromo";
import * as exports from %s;
%s
export default openPreview({ createApp, exports, mock, fileName: %s, mockName: %s, component: %s });
`

// Front returns the module that stands in front of the subject's file, for the bundler's option of that name.
func (s Subject) Front() (string, error) {
	file, err := realPath(s.File)
	if err != nil {
		return "", err
	}
	dir := filepath.Dir(file)
	runtime, err := bundler.ToolFile(dir, "preview.ts")
	if err != nil {
		return "", err
	}
	mock, mockName := "const mock = {};", ""
	if s.Mock != "" {
		path, err := realPath(s.Mock)
		if err != nil {
			return "", err
		}
		mock = fmt.Sprintf("import * as mocked from %s;\nconst mock = { ...mocked }.default;", importPath(dir, path))
		mockName = filepath.Base(path)
	}
	return fmt.Sprintf(front, importPath(dir, runtime), importPath(dir, file), mock,
		quote(filepath.Base(file)), quote(mockName), quote(s.Component)), nil
}

func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

func importPath(from, file string) string {
	if relative, err := filepath.Rel(from, file); err == nil {
		return quote("./" + filepath.ToSlash(relative))
	}
	return quote(file) // It is on another drive.
}

func quote(text string) string {
	data, _ := json.Marshal(text) // a string cannot fail
	return string(data)
}
