package tests

import (
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/ecs"
	"github.com/koromo-ui/koromo/internal/need"
	"github.com/koromo-ui/koromo/internal/scene"
	"github.com/koromo-ui/koromo/reactbridge"
	"github.com/koromo-ui/koromo/reactbridge/brrp"
	"github.com/koromo-ui/koromo/ui"
	"github.com/koromo-ui/koromo/uitest"
)

// preamble is on one line, so that a test's source keeps its line numbers.
const preamble = `import * as React from "react"; import { useState, useRef, useEffect } from "react"; ` +
	`import { createApp, Node, Text, Image, Button, Checkbox, Switch, RadioGroup, Slider, Select, Tabs, ProgressBar, Modal, ` +
	`Tooltip, Portal, Draggable, DropTarget, TextInput, ScrollView, VirtualList, Anchor, callNative, live, useResource, useQuery, ` +
	`useQueryEntities, useQueryRow, useGameEvent, useEntityRef, useInputDevice, useViewport } from "koromo"; ` +
	`const log = (...parts) => console.log(parts.join(" ")); const column = { flexDirection: "column", alignItems: "flex-start" }; `

// project returns a folder in which the workspace's packages resolve.
func project(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	modules, err := filepath.Abs("../node_modules")
	must(t, err)
	need.Symlink(t, modules, filepath.Join(dir, "node_modules"))
	return dir
}

// app returns the entry file of a source that declares App, or has a default export of its own.
func app(source string) string {
	if !strings.Contains(source, "export default") {
		source += "\nexport default createApp(<App />);"
	}
	return preamble + source
}

func bundle(t testing.TB, source string) reactbridge.Source {
	t.Helper()
	entry := filepath.Join(project(t), "main.tsx")
	must(t, os.WriteFile(entry, []byte(app(source)), 0o666))
	return uitest.Bundle(t, entry)
}

// screen is a UI with the lines that its script has logged.
type screen struct {
	*uitest.UI
	t       testing.TB
	console *strings.Builder
}

func mount(t testing.TB, source string) screen {
	t.Helper()
	return start(t, reactbridge.Options{Source: bundle(t, source)})
}

func start(t testing.TB, options reactbridge.Options) screen {
	console := new(strings.Builder)
	options.Console = console
	return screen{uitest.New(t, options), t, console}
}

func sceneOf(bridge *reactbridge.Bridge) *scene.Scene {
	return ecs.Resource[scene.Scene](bridge.App().World())
}

func (s screen) scene() *scene.Scene { return sceneOf(s.Bridge) }

func (s screen) takeLog() []string {
	s.Settle()
	defer s.console.Reset()
	return strings.FieldsFunc(s.console.String(), func(r rune) bool { return r == '\n' })
}

// logged checks the lines logged since the last call.
func (s screen) logged(want ...string) {
	s.t.Helper()
	equal(s.t, "the log", strings.Join(s.takeLog(), " | "), strings.Join(want, " | "))
}

func (s screen) focusIs(testID string) {
	s.t.Helper()
	equal(s.t, "the focus", s.Focused().TestID, testID)
}

func (s screen) boxIs(target string, x, y, width, height float32) {
	s.t.Helper()
	box := s.Find(target).Box
	for i, got := range []float32{box.X, box.Y, box.Width, box.Height} {
		if math.Abs(float64(got-[]float32{x, y, width, height}[i])) > 0.1 {
			s.t.Fatalf("the box of %s is %v, want %v %v %v %v", target, box, x, y, width, height)
		}
	}
}

// reported checks that there has been one diagnostic, and that it holds all the parts.
func (s screen) reported(severity ui.Severity, parts ...string) ui.Diagnostic {
	s.t.Helper()
	all := s.Diagnostics()
	if len(all) != 1 || all[0].Severity != severity {
		s.t.Fatalf("got the diagnostics %v, want one %v", all, severity)
	}
	contains(s.t, all[0].String(), parts...)
	return all[0]
}

func (s screen) push(ops ...brrp.Op) {
	s.t.Helper()
	must(s.t, s.Push(frame(s.t, ops...)))
	s.Settle()
}

func frame(t testing.TB, ops ...brrp.Op) []byte {
	t.Helper()
	data, err := brrp.Encode(brrp.Frame{Root: "main", Ops: ops})
	must(t, err)
	return data
}

func create(id uint64, typ, props string) brrp.Op {
	return brrp.Op{Code: brrp.CreateNode, ID: id, Type: typ, Data: props}
}

func update(id uint64, props string) brrp.Op {
	return brrp.Op{Code: brrp.UpdateNode, ID: id, Data: props}
}

func attach(parent, child uint64) brrp.Op {
	return brrp.Op{Code: brrp.AppendChild, Parent: parent, ID: child}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q lacks %q", text, part)
		}
	}
}

func replace(text, old, with string) string { return strings.ReplaceAll(text, old, with) }
