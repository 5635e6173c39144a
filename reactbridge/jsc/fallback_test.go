package jsc

import (
	"errors"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

type named struct {
	engine.Engine
	name string
}

func (n named) Name() string { return n.name }

func TestFallbackSaysWhy(t *testing.T) {
	var log strings.Builder
	found := or(func() (engine.Engine, error) { return named{name: "jsc"}, nil }, named{name: "quickjs"}, &log)
	missing := or(func() (engine.Engine, error) { return nil, errors.New("no library") }, named{name: "quickjs"}, &log)
	if found.Name() != "jsc" || missing.Name() != "quickjs" ||
		log.String() != "koromo: using quickjs instead of JavaScriptCore: no library\n" {
		t.Errorf("got %s, %s and %q", found.Name(), missing.Name(), &log)
	}
}
