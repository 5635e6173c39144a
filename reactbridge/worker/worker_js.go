package worker

import (
	_ "embed"
	"errors"
	"fmt"
	"sync"
	"syscall/js"

	"github.com/koromo-ui/koromo/reactbridge/engine"
)

//go:embed boot.js
var boot string

// policy shuts the one way out that is syntax rather than a global: import().
const policy = "default-src 'none'; script-src blob: 'unsafe-eval'; worker-src blob:"

// Engine returns the Web Worker engine.
func Engine() engine.Engine { return webWorker{} }

type webWorker struct{}

func (webWorker) Name() string { return "worker" }

type vm struct {
	host               func(kind, text string) string
	frame, url, worker js.Value
	listener           js.Func
	wake               chan struct{}

	mu          sync.Mutex
	inbox       []js.Value // events of the Worker
	interrupted bool
}

func (webWorker) Start(options engine.Options) (engine.VM, error) {
	m := &vm{host: options.Host, wake: make(chan struct{}, 1)}
	m.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		m.signal(func() { m.inbox = append(m.inbox, args[0]) })
		return nil
	})
	err := m.spawn()
	if err == nil {
		err = m.command("start", options.Prelude+"\n//# sourceURL="+engine.PreludeName, options.MaxHeapBytes)
	}
	if err != nil {
		m.Close()
		return nil, err
	}
	return m, nil
}

// spawn starts the Worker from an empty frame, since a Worker takes its maker's content security policy.
func (m *vm) spawn() (err error) {
	defer func() {
		if thrown := recover(); thrown != nil { // syscall/js panics with what JavaScript throws
			err = fmt.Errorf("this page cannot start a Worker: %v", thrown)
		}
	}()
	document := js.Global().Get("document")
	m.frame = document.Call("createElement", "iframe")
	m.frame.Get("style").Set("display", "none")
	document.Get("documentElement").Call("append", m.frame)
	inner := m.frame.Get("contentWindow")
	meta := inner.Get("document").Call("createElement", "meta")
	meta.Set("httpEquiv", "Content-Security-Policy")
	meta.Set("content", policy)
	inner.Get("document").Get("head").Call("append", meta)

	// The braces keep boot's names from the script.
	blob := js.Global().Get("Blob").New([]any{`"use strict";{`, boot, "}"}, map[string]any{"type": "text/javascript"})
	m.url = js.Global().Get("URL").Call("createObjectURL", blob)
	m.worker = inner.Get("Worker").New(m.url, map[string]any{"name": "koromo"})
	m.worker.Set("onmessage", m.listener)
	m.worker.Set("onerror", m.listener)
	return nil
}

func (m *vm) signal(change func()) {
	m.mu.Lock()
	change()
	m.mu.Unlock()
	select {
	case m.wake <- struct{}{}:
	default:
	}
}

// next waits for a message from boot.js.
func (m *vm) next() (js.Value, error) {
	for {
		m.mu.Lock()
		interrupted, inbox := m.interrupted, m.inbox
		if len(inbox) > 0 {
			m.inbox = inbox[1:]
		}
		m.mu.Unlock()
		switch {
		case interrupted:
			return js.Value{}, &engine.Stopped{}
		case len(inbox) == 0:
			<-m.wake
		case inbox[0].Get("type").String() == "error":
			return js.Value{}, errors.New("the Worker failed; a page's content security policy must allow " +
				"blob: and 'unsafe-eval' in script-src, and blob: in worker-src")
		default:
			return inbox[0].Get("data"), nil
		}
	}
}

// command serves the script's host calls until boot.js has carried a command out, and then passes on their replies.
func (m *vm) command(words ...any) error {
	m.worker.Call("postMessage", words)
	var replies []any
	for {
		message, err := m.next()
		if err != nil {
			return err
		}
		switch message.Index(0).String() {
		case "host":
			kind, text := message.Index(1).String(), message.Index(2)
			if reply := m.host(kind, text.String()); reply != "" {
				replies = append(replies, []any{kind, text, reply})
			}
		case "full":
			return &engine.Stopped{OutOfMemory: true}
		case "failed":
			return errors.New(message.Index(1).String())
		case "done":
			if len(replies) == 0 {
				return nil
			}
			return m.command("answer", replies)
		}
	}
}

func (m *vm) Load(name, code string) error { return m.command("load", name, code) }

func (m *vm) Deliver(messages []string) error {
	list := make([]any, len(messages))
	for i, message := range messages {
		list[i] = message
	}
	return m.command("deliver", list)
}

func (m *vm) Interrupt()     { m.signal(func() { m.interrupted = true }) }
func (*vm) HeapBytes() int64 { return 0 }

func (m *vm) Close() {
	if m.worker.Truthy() {
		m.worker.Set("onmessage", nil)
		m.worker.Set("onerror", nil)
		m.worker.Call("terminate")
	}
	if m.url.Truthy() {
		js.Global().Get("URL").Call("revokeObjectURL", m.url)
	}
	if m.frame.Truthy() {
		m.frame.Call("remove")
	}
	m.listener.Release()
}
