package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/engine"
	"github.com/koromo-ui/koromo/reactbridge/quickjs"
)

const bundleBytes = 1 << 20

// screenSource is one of the many screens that a large game has, and does not show at first.
const screenSource = `screens.push(function Screen@({ items, onPick }) {
  const [chosen, choose] = useState(@);
  const shown = items.filter((item) => item.level@ > chosen).sort((a, b) => a.name.localeCompare(b.name));
  useEffect(() => { if (shown.length === 0) choose((was) => Math.max(0, was - 1)); }, [shown.length]);
  return <Node style={{ flexDirection: "column", gap: @, backgroundColor: chosen % 2 ? "#123" : "#321" }}>
    <Text style={{ fontSize: 24 }}>The shop of town @ has {shown.length} things</Text>
    {shown.map((item) => <Button key={item.id} disabled={item.price > @} onClick={() => onPick(item.id, "town@")}>{item.name}</Button>)}
  </Node>;
});
`

// largeBundle is the five-button menu, with as many such screens as make its release 1 MiB.
func largeBundle() (engine.Script, error) {
	dir, err := os.MkdirTemp("", "koromo-bench")
	if err != nil {
		return engine.Script{}, err
	}
	defer os.RemoveAll(dir)
	if err := os.Symlink(source("../node_modules"), filepath.Join(dir, "node_modules")); err != nil {
		return engine.Script{}, err
	}
	entry := filepath.Join(dir, "main.tsx")
	code := fmt.Sprintf(`import { Button, Node, Text } from "koromo"; import { useEffect, useState } from "react";
		export { default } from %q; export const screens = [];`, source("ui/menu.tsx"))
	const screensPerTry = 100
	for screens := 0; ; {
		for range screensPerTry {
			screens++
			code += strings.ReplaceAll(screenSource, "@", fmt.Sprint(screens))
		}
		if err := os.WriteFile(entry, []byte(code), 0o666); err != nil {
			return engine.Script{}, err
		}
		if script, err := (released{entry}).Script(); err != nil || len(script.Code) >= bundleBytes {
			return engine.Script{Name: "app.js", Code: script.Code}, err
		}
	}
}

type readyScript engine.Script

func (s readyScript) Script() (engine.Script, error) { return engine.Script(s), nil }

// startUp times a new UI until it shows its first commit.
func startUp(script engine.Script) side {
	return func() (time.Duration, error) {
		h := newHeadless(reactbridge.Options{Source: readyScript(script)})
		defer h.close()
		spent := wallClock().time(h.Bridge.Settle)
		if h.err == nil && h.Scene.Len() == 0 {
			return 0, fmt.Errorf("%s showed nothing", script.Name)
		}
		return spent, h.err
	}
}

func againstSource() (result, error) {
	plain, err := largeBundle()
	if err != nil {
		return result{}, err
	}
	compiled := plain
	if compiled.Bytecode, err = session.Compile(quickjs.Engine(), plain); err != nil {
		return result{}, err
	}
	return compare(12, startUp(compiled), startUp(plain))
}
