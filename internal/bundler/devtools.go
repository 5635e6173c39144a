package bundler

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// defaultDevToolsPort is where the standalone React DevTools listens unless it is told otherwise.
const defaultDevToolsPort = 8097

func (s *settings) readDevTools(value []byte) error {
	switch string(value) {
	case "false", "null":
		return nil
	case "true":
		s.devToolsPort = defaultDevToolsPort
		return nil
	}
	var port uint16
	if json.Unmarshal(value, &port) != nil || port == 0 {
		return errors.New("not a port")
	}
	s.devToolsPort = int(port)
	return nil
}

// devToolsBackend returns the file that runs React DevTools' backend.
func devToolsBackend(dir string) (string, error) {
	if _, installed := findUp(dir, "node_modules/react-devtools-core"); !installed {
		root, _ := packageRoot(dir)
		return "", fmt.Errorf("dev: the setting reactDevTools needs a package: run `npm install -D react-devtools-core@8` in %s", root)
	}
	return ToolFile(dir, "devtools.ts")
}

// injectDevTools puts the backend ahead of all else in a bundle, if it is on.
func (p *pipeline) injectDevTools(options *api.BuildOptions) {
	if p.devTools != "" {
		options.Inject = []string{p.devTools}
		// DevTools knows a hook by its function's name, to which esbuild may add a number.
		options.KeepNames = true
	}
}

// ToolFile returns the path of a file of js/src/tools, in the npm package koromo that a folder's files import.
func ToolFile(dir, name string) (string, error) {
	file := filepath.Join("node_modules", "koromo", "src", "tools", name)
	root, found := findUp(dir, file)
	if !found {
		return "", fmt.Errorf("dev: no %s is in or above %s; run `npm install` there, or make a UI with `koromo init`", file, dir)
	}
	return filepath.Join(root, file), nil
}
