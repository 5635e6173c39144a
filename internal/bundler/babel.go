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
)

//go:embed hot/babel.js
var babelScript string

// babel is a Node process that runs react-refresh's transform. It ends with its input, so it never outlives the game.
type babel struct {
	command *exec.Cmd
	input   io.WriteCloser
	output  *json.Decoder
	stderr  bytes.Buffer
}

func startBabel(dir string) (*babel, error) {
	for _, name := range []string{"@babel/core", "react-refresh"} {
		if _, found := findUp(dir, filepath.Join("node_modules", name)); !found {
			return nil, fmt.Errorf("%s is not installed; run `npm install -D @babel/core@7 react-refresh`", name)
		}
	}
	b := &babel{command: exec.Command("node", "--input-type=module", "--eval", babelScript)}
	b.command.Dir, b.command.Stderr = dir, &b.stderr
	input, inputErr := b.command.StdinPipe()
	output, outputErr := b.command.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, b.command.Start()); err != nil {
		return nil, fmt.Errorf("it needs Node.js 20 or later, from https://nodejs.org: %w", err)
	}
	b.input, b.output = input, json.NewDecoder(output)
	return b, nil
}

var errBabelEnded = errors.New("the Node process for Babel ended")

// transform returns the code with an inline source map.
func (b *babel) transform(name, code string) (string, error) {
	var answer struct{ Code, Error string }
	err := json.NewEncoder(b.input).Encode(map[string]string{"name": name, "code": code})
	if err != nil || b.output.Decode(&answer) != nil {
		b.close()
		return "", fmt.Errorf("%w: %s", errBabelEnded, bytes.TrimSpace(b.stderr.Bytes()))
	}
	if answer.Error != "" {
		return "", errors.New(answer.Error)
	}
	return answer.Code, nil
}

func (b *babel) close() {
	b.input.Close()
	_ = b.command.Wait() // transform reports an early end
}
