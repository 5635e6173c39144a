import assert from "node:assert/strict";
import { test } from "node:test";
import { Button, Draggable, DropTarget, Node, Text, type UIEvent } from "koromo";
import { useState } from "react";
import { modes, mount, settle } from "./fake-host";
import { stage } from "./helpers";

function Counter() {
  const [n, setN] = useState(0);
  const more = () => setN((old) => old + 1);
  return (
    <Button onClick={more} onMouseMove={more}>
      <Text testID="label">{n}</Text>
    </Button>
  );
}

for (const mode of modes) {
  test(`${mode}: a click commits inside the dispatcher`, async () => {
    const host = await mount(<Counter />, mode);
    host.send("label", "click");
    assert.equal(host.text(), "1");
  });
}

test("moves are batched into one later commit", async () => {
  const host = await mount(<Counter />);
  for (let i = 0; i < 3; i++) host.send("label", "mousemove");
  assert.equal(host.text(), "0");
  await settle();
  assert.deepEqual([host.text(), host.frames.length], ["3", 2]);
});

test("events bubble until stopped, and only those that should", async () => {
  const log: string[] = [];
  const note = (event: UIEvent) => log.push(`${event.type} ${event.target.id}>${event.currentTarget.id}`);
  const host = await mount(
    <Node onClick={note} onKeyDown={note} onFocus={note}>
      <Node onKeyDown={(event) => event.key === "x" && event.stopPropagation()} onClick={note}>
        <Node testID="leaf" onFocus={note} onHover={note} onMouseEnter={note} />
      </Node>
    </Node>,
  );
  host.send("leaf", "click");
  host.send("leaf", "keydown", { key: "x" });
  host.send("leaf", "keydown", { key: "y" });
  host.send("leaf", "focus", null);
  host.send("leaf", "mouseenter");
  host.send("leaf", "constructor");
  host.dispatch("elsewhere", 3, "click", {});
  host.dispatch("ui", 99, "click", {});
  assert.deepEqual(log, ["click 3>2", "click 3>1", "keydown 3>1", "focus 3>3", "mouseenter 3>3", "mouseenter 3>3"]);
});

test("a handler's fault is reported, and the others still run", async () => {
  let ran = false;
  const host = await mount(
    <Node onClick={() => (ran = true)}>
      <Node onClick={() => Promise.reject(new Error("later"))}>
        <Node testID="leaf" onClick={() => JSON.parse("{")} />
      </Node>
    </Node>,
  );
  host.send("leaf", "click");
  await settle();
  assert.ok(ran);
  assert.match(host.errors.shift()?.message ?? "", /^SyntaxError/);
  assert.equal(host.errors.shift()?.message, "Error: later");
});

test("the latest handler is called, and none of a removed node", async () => {
  const log: string[] = [];
  const page = (name: string) => <Node testID="a" onClick={() => log.push(name)} />;
  const { host, show } = await stage(page("old"));
  const node = host.find("a");
  await show(page("new"));
  host.send(node, "click");
  await show(null);
  host.send(node, "click");
  assert.deepEqual(log, ["new"]);
});

test("a drop gives the source's data, which never crosses", async () => {
  const sword = { power: 3n };
  const dropped: unknown[] = [];
  const host = await mount([
    <Draggable key="a" testID="sword" kind="weapon" data={sword} />,
    <DropTarget key="b" testID="hand" accepts="weapon" onDrop={(event) => dropped.push(event.data)} />,
  ]);
  const { id, props } = host.find("sword");
  assert.deepEqual([props.dragKind, "dragData" in props], ["weapon", false]);
  assert.deepEqual(host.find("hand").props.dropKinds, ["weapon"]);
  host.send("hand", "drop", { source: id, kind: "weapon" });
  assert.equal(dropped[0], sword);
});

test("preventDefault marks one event for every handler, and a target has its testID", async () => {
  const log: unknown[] = [];
  const note = (event: UIEvent) => log.push([event.target.testID, event.currentTarget.testID, event.defaultPrevented]);
  const prevent = (event: UIEvent) => {
    note(event);
    event.preventDefault();
    note(event);
  };
  const host = await mount(
    <Node onClick={note} onPress={note}>
      <Node testID="leaf" onClick={prevent} />
    </Node>,
  );
  host.send("leaf", "click");
  host.send("leaf", "press");
  assert.deepEqual(log, [
    ["leaf", "leaf", false],
    ["leaf", "leaf", true],
    ["leaf", undefined, true],
    ["leaf", undefined, false],
  ]);
});
