package session_test

import (
	"strings"
	"testing"

	"github.com/koromo-ui/koromo/internal/session"
	"github.com/koromo-ui/koromo/reactbridge/engine"
)

// listening logs all that the host sends.
const listening = `
	const log = (...values) => console.log(values.map((value) => JSON.stringify(value)).join(" ").trim());
	__react_register_event_dispatcher(log);
	__react_register_bridge_dispatcher(log);
	__react_register_bridge_call_resolver(log);
	__koromo_register_listener(log);`

func TestPerOpCallsLeaveAsOneFrame(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		on.run(t, `
			const box = __react_create_node("a", "view", '{"x":1}'), text = __react_create_text("a", '"two\nlines');
			__react_append_child("a", 0, box);
			__react_create_node(1, 2, 3);
			await null;
			__react_insert_before("a", box, text, 9);
			__react_update_node("a", box, "{}");
			__react_update_text("a", text, "\ud800");
			__react_remove_child("a", box, text);
			__react_destroy_node("a", "wrong");
			__react_clear_container("a");
		`).expect(
			"a: CreateNode 1 view {\"x\":1}; CreateText 2 \"two\nlines; AppendChild 1; InsertBefore 1 2 9; "+
				"UpdateNode 1 {}; UpdateText 2 \uFFFD; RemoveChild 1 2; DestroyNode; ClearContainer",
			"root: CreateNode 3 node {}")
	})
}

func TestFramesRaisePerOpIDs(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, `__react_commit_ops.pack("a", '2\n40\n"x\\ny"\n2\n7\n\n10')`)
		r.eval(`__react_create_text("a", "next")`)
		r.expect("a: CreateText 40 x\ny; CreateText 7; Commit", "a: CreateText 41 next")
	})
}

func TestBadFramesAreRefused(t *testing.T) {
	cases := map[string]string{
		`__react_commit_ops("BRRP")`:                               "needs a Uint8Array",
		`__react_commit_ops(new Uint8Array([66, 82, 82, 80, 1]))`:  "Truncated at byte 4",
		`__react_commit_ops(new ArrayBuffer(12))`:                  "BadMagic",
		`__react_commit_ops(new Uint8Array(101))`:                  "Limits.FrameBytes, 100",
		`__react_commit_ops.pack("a", "2\n1\n" + "x".repeat(101))`: "Limits.FrameBytes, 100",
		`__react_commit_ops.pack("a", "8\n1\n3\n1")`:               "ends inside an op",
		`__react_commit_ops.pack("a", "11")`:                       "11 is not an opcode",
		`__react_commit_ops.pack("a", "8\n-1")`:                    `line 2: "-1" is not`,
		`__react_commit_ops.pack("a", "8\n9007199254740992")`:      "U64TooLarge",
		`__react_commit_ops.pack("a", '7\n1\n"open')`:              "not a JSON string",
		`__react_commit_ops.pack("", "10")`:                        "EmptyRootId",
		`__react_call(1)`:                                          "needs a name",
		`__react_request_focus("1")`:                               "needs a node's id",
		`__react_register_event_dispatcher(null)`:                  "needs a function",
		`__react_register_bridge_dispatcher({})`:                   "needs a function",
		`__react_register_bridge_call_resolver("() => {}")`:        "needs a function",
	}
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, engine.Script{}, session.Config{MaxFrameBytes: 100})
		for code, want := range cases {
			r.eval(code)
			r.fault(want)
			r.expect()
		}
	})
}

func TestRequestsKeepTheirOrderWithOps(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		on.run(t, `
			__react_request_focus(__react_create_node("a", "view", "{}"), "a");
			__react_destroy_node("a", 1);
			__react_call("save", "[1]", 5);
			__react_call("load");
			__koromo_command("a", 1, "measure", "{}", 6);
			__react_request_blur();
			__react_request_reload();
			__react_flush_events();
			__react_flush_bridge();
		`).expect("a: CreateNode 1 view {}", `command "a" 1 focus null 0`, "a: DestroyNode 1", "call save [1] 5",
			"call load null 9007199254740991", `command "a" 1 measure {} 6`, `command "" 0 blur null 0`,
			`command "" 0 reload null 0`)
	})
}

func TestEntityID(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		const ask = `console.log(__react_entity_id(3), __react_entity_id(2), __react_entity_id("3"))`
		r := on.run(t, ask)
		if on.repliesLate {
			r.expect("null null null")
			r.eval(ask)
		}
		r.expect("4294967299 null null")
	})
}

func TestMessagesWaitForFlushAndKeepTheirOrder(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, listening)
		r.Publish("hp", []byte("1"))
		r.send(4, "focus", "", false)
		r.Resolve(2, []byte(`{"error":"no"}`))
		r.Publish("hp", []byte("2"))
		r.say("hi")
		r.expect(`"hp" 2`, `"main" 4 "focus" null`, `2 {"error":"no"}`, `"say" "hi"`)

		r.Publish("hp", []byte("3"))
		r.HeapBytes()
		r.expect()
		r.Resolve(3, []byte("{oops"))
		r.settle()
		r.expect(`"hp" 3`)
		r.fault("not JSON")
	})
}

func TestMovesCoalesceAndClicksOverflow(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.start(t, engine.Script{Code: listening}, session.Config{MaxQueued: 4})
		r.send(1, "mousemove", "1", true)
		r.send(1, "mousemove", "2", true)
		r.send(1, "click", "3", false)
		r.send(1, "mousemove", "4", true)
		r.send(2, "mousemove", "5", true)
		r.send(1, "mousemove", "6", true)
		for _, err := range []error{r.Event("main", 1, "click", nil, false), r.Emit("say", nil)} {
			if err == nil || !strings.Contains(err.Error(), "the limit") {
				t.Errorf("a full queue gave %v", err)
			}
		}
		r.settle()
		r.expect(`"main" 1 "mousemove" 2`, `"main" 1 "click" 3`, `"main" 2 "mousemove" 5`, `"main" 1 "mousemove" 6`)
		r.send(1, "click", "7", false)
	})
}

func TestLateDispatcherGetsChannels(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, "")
		r.Publish("hp", []byte("1"))
		r.PatchRows("rows", session.Patch{Set: rows(1, 2)})
		r.PatchRows("rows", session.Patch{Remove: []uint64{1}})
		r.eval(listening)
		r.expect(`"hp" 1`, `"rows" [{"entity":2}]`)
	})
}

func TestPatchKeepsOtherRows(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, `
			let old = [];
			__react_register_bridge_dispatcher((_, rows, patch) => {
				console.log(rows.map((row) => row.entity + (old.includes(row) ? "=" : "*")).join(" "), rows !== old, !!patch);
				old = rows;
			});`)
		r.Publish("rows", []byte(`[{"entity":1},{"entity":2},{"entity":3}]`))
		r.PatchRows("rows", session.Patch{Set: rows(4, 2)})
		r.settle()
		r.PatchRows("rows", session.Patch{Set: rows(3), Remove: []uint64{1}})
		r.settle()
		r.PatchRows("rows", session.Patch{Reset: true, Set: rows(3)})
		r.settle()
		r.expect("1* 2* 3* true false", "1= 2* 3= 4* true true", "2= 3* 4= true true", "3* true true")
	})
}

func TestAppLifeCycle(t *testing.T) {
	eachEngine(t, func(t *testing.T, on target) {
		r := on.run(t, "")
		r.Render("a")
		r.settle()
		r.fault("export default createApp")

		r.Update(engine.Script{Code: "\uFEFF#!/bin/node\r\n" + `
			await new Promise((resolve) => setTimeout(resolve, 5));
			globalThis.__react_unmount_root = (root) => console.log("unmount", root);
			export default { render: (root) => console.log("render", root) };`})
		r.Render("a")
		r.Unmount("a")
		r.settle()
		r.expect()
		r.advance(5 * ms)
		r.expect("render a", "unmount a")

		r.Update(engine.Script{Code: `const one = { render: (root) => console.log("new", root) }; export { one as default };`})
		r.Render("b")
		r.settle()
		r.expect("new b")
	})
}

func TestEachFormOfExport(t *testing.T) {
	const render = `render(root) { console.log(root, words.length, typeof import.meta) }`
	const words = "const words = 'export default 1' + `export { a as default }` + /export const/.source; // export default\n"
	eachEngine(t, func(t *testing.T, on target) {
		for _, code := range []string{
			`export default{` + render + `}`,
			`export const é={` + render + `},b=1;export{é as default,b as c};`,
			"const app = {" + render + "}\nexport {\n  app as default\n}\n",
			`export default function app() {} app.render = {` + render + `}.render`,
			`export async function other() {} export default class extends Object { static ` + render + ` }`,
		} {
			r := on.run(t, words+code)
			r.Render("a")
			r.settle()
			r.expect("a 51 object")
		}
	})
}
