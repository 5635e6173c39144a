package session

import (
	"fmt"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// compilingVM is a VM that can skip parsing a script, given what it has made of the same script before.
type compilingVM interface {
	Compile(name, code string) ([]byte, error)
	LoadCompiled(name, code string, compiled []byte) error
}

// Compile returns the Bytecode for a script that a session will start with.
func Compile(e engine.Engine, script engine.Script) ([]byte, error) {
	ignore := func(_, _ string) string { return "" }
	vm, err := e.Start(engine.Options{Prelude: prelude(), Host: ignore, MaxHeapBytes: Config{}.withDefaults().MaxHeapBytes})
	if err != nil {
		return nil, err
	}
	defer vm.Close()
	compiler, compiles := vm.(compilingVM)
	if !compiles {
		return nil, fmt.Errorf("the %s engine has no bytecode", e.Name())
	}
	return compiler.Compile(new(sources).add(script))
}

func (r *runner) load(script engine.Script) error {
	name, code := r.sources.add(script)
	if compiler, compiles := r.vm.(compilingVM); compiles {
		return compiler.LoadCompiled(name, code, script.Bytecode)
	}
	return r.vm.Load(name, code)
}
