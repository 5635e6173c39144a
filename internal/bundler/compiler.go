package bundler

import (
	"errors"
	"fmt"
	"path"
)

// reactCompiler is the transform that memoizes components and hooks.
type reactCompiler struct {
	dir, options string
	log          func(format string, args ...any)
	// babel is nil until the first file, and after its process has ended.
	babel *babel
}

func (c *reactCompiler) apply(name, code string) (string, error) {
	var err error
	if c.babel == nil {
		if c.babel, err = startBabel(c.dir, "babel-plugin-react-compiler", c.options); err != nil {
			return "", fmt.Errorf("the React Compiler cannot run: %w", err)
		}
	}
	compiled, notes, err := c.babel.transform(path.Base(name), code)
	if errors.Is(err, errBabelEnded) {
		c.babel = nil
	}
	if err != nil {
		return "", fmt.Errorf("the React Compiler failed in %s: %w", name, err)
	}
	for _, note := range notes {
		c.log("%s:%d: the React Compiler left this component as it is: %s", name, note.Line, note.Text)
	}
	return compiled, nil
}

func (c *reactCompiler) close() {
	if c.babel != nil {
		c.babel.close()
	}
}
