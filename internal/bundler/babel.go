package bundler

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
)

//go:embed babel.js
var babelScript string

// babel is a Node process that runs one Babel plugin. It ends with its input, so it never outlives the game.
type babel struct {
	command *exec.Cmd
	input   io.WriteCloser
	output  *json.Decoder
	stderr  bytes.Buffer
}

// startBabel takes the path that imports a plugin, and the plugin's options as JSON.
func startBabel(dir, plugin, options string) (*babel, error) {
	pluginPackage, _, _ := strings.Cut(plugin, "/")
	for _, name := range []string{"@babel/core", pluginPackage} {
		if _, found := findUp(dir, filepath.Join("node_modules", name)); !found {
			return nil, fmt.Errorf("%s is not installed; run `npm install -D @babel/core@7 %s`", name, pluginPackage)
		}
	}
	b := &babel{command: exec.Command("node", "--input-type=module", "--eval", babelScript, plugin, options)}
	b.command.Dir, b.command.Stderr = dir, &b.stderr
	input, inputErr := b.command.StdinPipe()
	output, outputErr := b.command.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, b.command.Start()); err != nil {
		return nil, fmt.Errorf("it needs Node.js 20 or later, from https://nodejs.org: %w", err)
	}
	b.input, b.output = input, json.NewDecoder(output)
	return b, nil
}

func startFastRefresh(dir string) (*babel, error) {
	return startBabel(dir, "react-refresh/babel", `{"skipEnvCheck": true, "emitFullSignatures": true}`)
}

var errBabelEnded = errors.New("the Node process for Babel ended")

// note is something that a plugin says about a line of a file.
type note struct {
	Line int
	Text string
}

// transform returns the code with an inline source map, which goes on from any that the code had.
func (b *babel) transform(name, code string) (string, []note, error) {
	var answer struct {
		Code, Error string
		Notes       []note
	}
	err := json.NewEncoder(b.input).Encode(map[string]string{"name": name, "code": code})
	if err != nil || b.output.Decode(&answer) != nil {
		b.close()
		return "", nil, fmt.Errorf("%w: %s", errBabelEnded, bytes.TrimSpace(b.stderr.Bytes()))
	}
	if answer.Error != "" {
		return "", nil, errors.New(answer.Error)
	}
	return answer.Code, answer.Notes, nil
}

func (b *babel) close() {
	b.input.Close()
	_ = b.command.Wait() // transform reports an early end
}
