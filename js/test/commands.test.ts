import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CommandWriter, createRuntime, type Dom, type KindName } from "koromo/commands";
import { Mirror, MirrorNode } from "../src/commands/mirror";
import { random } from "./helpers";

type Command = Record<"id" | "kind" | "parent" | "child" | "index", number> &
  Record<"op" | "name" | "key" | "text" | "event" | "value", string> & { enabled: boolean };

const vectors: { kinds: KindName[]; valid: { name: string; writer: string; hex: string; commands: Command[] }[] } =
  JSON.parse(readFileSync(new URL("../../testdata/command-buffer/vectors.json", import.meta.url), "utf8"));

test("the writer gives the bytes of Angular Native's", () => {
  const recorded = vectors.valid.filter(({ writer }) => writer === "upstream");
  assert.equal(recorded.length, 13);
  for (const { name, hex, commands } of recorded) {
    const writer = new CommandWriter();
    for (const c of commands) {
      if (c.op === "CREATE_NODE") assert.equal(writer.createNode(vectors.kinds[c.kind] as KindName), c.id);
      else if (c.op === "DESTROY_NODE") writer.destroyNode(c.id);
      else if (c.op === "INSERT_CHILD") writer.insertChild(c.parent, c.child, c.index);
      else if (c.op === "REMOVE_CHILD") writer.removeChild(c.parent, c.child);
      else if (c.op === "SET_STYLE") writer.setStyle(c.id, c.name, c.value);
      else if (c.op === "SET_TEXT") writer.setText(c.id, c.text);
      else if (c.op === "SET_LISTENER") writer.setListener(c.id, c.event, c.enabled);
      else if (c.op === "SET_ROOT") writer.setRoot(c.id);
      else writer.setProp(c.id, c.key, c.value);
    }
    const flushed: string[] = [];
    for (let i = 0; i < 2; i++)
      writer.drain((bytes, length) => flushed.push(Buffer.from(bytes).toString("hex", 0, length)));
    assert.deepEqual(flushed, [hex], name);
  }
});

test("a call that throws writes nothing", () => {
  const writer = new CommandWriter();
  assert.throws(() => writer.createNode("toString" as KindName), /no kind of node named toString/);
  assert.throws(() => writer.setProp(1, "title", Object.create(null)), TypeError);
  writer.drain(() => assert.fail("it wrote something"));
});

test("the runtime keeps the latest handler, settles calls and replays a store", async () => {
  const log: unknown[] = [];
  let callId = 0;
  const an = createRuntime({ flush() {}, invoke: () => ++callId }, (callback, value) => callback(value));
  const stopOld = an.__an_dom.listen(1, "press", () => log.push("old"));
  const stopNew = an.__an_dom.listen(1, "press", (payload) => log.push(payload));
  stopOld();
  an.__an_dispatch(1, "press", "heard");
  stopNew();
  an.__an_dispatch(1, "press", "unheard");

  for (const module of ["store", "game"]) {
    an.__an_module_event(module, "gold", `"early ${module}"`);
    an.__an_native.on(module, "gold", (value) => log.push(value));
  }
  const calls = [an.__an_native.call("game", "a").catch(String), an.__an_native.call("game", "b")];
  an.__an_settle(2, true, "[2]");
  an.__an_settle(1, false, '"no"');
  assert.deepEqual(
    [log, await Promise.all(calls)],
    [
      ["heard", "early store"],
      ["Error: no", [2]],
    ],
  );
});

interface WireNode {
  children: WireNode[];
  parent?: WireNode | undefined;
  name?: unknown;
}

/** A host that is stricter than the format: it takes no index past the end and no command that does nothing. */
function strictDom() {
  const nodes = new Map<number, WireNode>();
  const handlers = new Set<object>();
  const get = (id: number) => nodes.get(id) ?? assert.fail(`there is no node ${id}`);
  let lastId = 0;
  const dom: Dom = {
    createNode() {
      nodes.set(++lastId, { children: [] });
      return lastId;
    },
    destroyNode(id) {
      const doomed = [get(id)];
      assert.equal(doomed[0]?.parent, undefined);
      for (const node of doomed) doomed.push(...node.children);
      for (const [key, node] of nodes) if (doomed.includes(node)) nodes.delete(key);
    },
    insertChild(parent, child, index) {
      assert.ok(!get(child).parent && index >= 0 && index <= get(parent).children.length);
      get(parent).children.splice(index, 0, get(child));
      get(child).parent = get(parent);
    },
    removeChild(parent, child) {
      assert.equal(get(child).parent, get(parent));
      get(parent).children = get(parent).children.filter((node) => node !== get(child));
      get(child).parent = undefined;
    },
    setProp: (id, _key, name) => void Object.assign(get(id), { name }),
    listen(id) {
      const handler = { node: get(id) };
      handlers.add(handler);
      return () => assert.ok(handlers.delete(handler));
    },
    setStyle: get,
    setText: get,
    setRoot: get,
  };
  return { dom, nodes, handlers };
}

function childrenOf(node: MirrorNode): MirrorNode[] {
  const children = [];
  for (let child = node.first; child; child = child.next) children.push(child);
  return children;
}

const below = (node: MirrorNode): MirrorNode[] => [node, ...childrenOf(node).flatMap(below)];
const onWire = ({ name, children }: WireNode): unknown => [name, children.map(onWire)];
const expected = (node: MirrorNode): unknown[] => {
  const children = childrenOf(node).flatMap(expected);
  return node.kind ? [[node.props?.get("testID"), children]] : children;
};

test("the host's tree follows random changes to the mirror, and keeps nothing that is detached", async () => {
  for (let seed = 1; seed <= 40; seed++) {
    const next = random(seed);
    const { dom, nodes, handlers } = strictDom();
    const mirror = new Mirror(dom);
    const pool = Array.from({ length: 24 }, () => new MirrorNode(next(3) === 0 ? "View" : undefined));
    const pick = <T>(list: T[]) => list[next(list.length)] as T;
    for (let step = 0; step < 300; step++) {
      const node = pick(pool);
      const parent = pick(next(2) === 0 ? below(mirror.root) : pool);
      const choice = next(40);
      if (choice === 0) mirror.setProp(node, "testID", step);
      else if (choice === 1) mirror.listen(node, "press", () => {});
      else if (choice < 10) mirror.remove(node);
      else if (!below(node).includes(parent)) mirror.insert(parent, node, pick([null, ...childrenOf(parent)]));
      assert.deepEqual([onWire(nodes.get(1) as WireNode)], expected(mirror.root), `seed ${seed}, step ${step}`);
      if (next(8) > 0) continue;
      await Promise.resolve();
      const shown = below(mirror.root).filter(({ kind }) => kind);
      assert.deepEqual([nodes.size, handlers.size], [shown.length, shown.filter(({ events }) => events).length]);
    }
  }
});
