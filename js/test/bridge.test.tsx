import assert from "node:assert/strict";
import { test } from "node:test";
import {
  callNative,
  createApp,
  live,
  Node,
  Text,
  useEntityRef,
  useGameEvent,
  useInputDevice,
  useQuery,
  useQueryEntities,
  useQueryRow,
  useResource,
  useViewport,
} from "koromo";
import { memo, type ReactNode } from "react";
import { FakeHost, mount, settle } from "./fake-host";
import { styleOf } from "./fake-tree";
import { stage } from "./helpers";

/** Mounts a hook, and lists what each render got from it. */
async function watch<T>(useValue: () => T) {
  const seen: T[] = [];
  function Watcher(): ReactNode {
    seen.push(useValue());
    return null;
  }
  const host = await mount(<Watcher />);
  const publish: (...args: Parameters<FakeHost["publish"]>) => Promise<void> = (...args) => {
    host.publish(...args);
    return settle();
  };
  return { seen, publish };
}

test("a store shows its initial value while it is unset or null", async () => {
  const { seen, publish } = await watch(() => useResource("score", -1));
  for (const value of [0, 0, 5, null]) await publish("score", value);
  assert.deepEqual(seen, [-1, 0, 5, -1]);
});

test("a selector renders again only when its result changes", async () => {
  const { seen, publish } = await watch(() => useResource("player", { hp: 0, x: 0 }, ({ hp }) => ({ hp })));
  for (const value of [
    { hp: 0, x: 1 },
    { hp: 3, x: 1 },
    { hp: 3, x: 2 },
  ])
    await publish("player", value);
  assert.deepEqual(seen, [{ hp: 0 }, { hp: 3 }]);
});

test("a store that the host gives on registering is there at the first render", async () => {
  const host = new FakeHost();
  host.define("__react_register_bridge_dispatcher", (publish: FakeHost["publish"]) => publish("name", "Ebi"));
  const Name = () => useResource("name", "nobody");
  await host.start(createApp(<Name />));
  assert.deepEqual([host.text(), host.frames.length], ["Ebi", 1]);
});

test("a query is empty until it is set", async () => {
  const { seen, publish } = await watch(() => useQuery("units"));
  await publish("units", [{ entity: 1 }]);
  assert.deepEqual(seen, [[], [{ entity: 1 }]]);
});

test("one changed row of 5,000 renders one row", async () => {
  const rendered: (number | string)[] = [];
  const Row = memo(({ entity }: { entity: number }) => {
    rendered.push(entity);
    return <Text>{String(useQueryRow("units", entity)?.hp)}</Text>;
  });
  function Rows() {
    rendered.push("list");
    return useQueryEntities("units").map((entity) => <Row key={entity} entity={entity} />);
  }
  const host = await mount(<Rows />);
  let rows = Array.from({ length: 5000 }, (_, entity) => ({ entity, hp: 0 }));
  const step = async (patch: Parameters<FakeHost["publish"]>[2]) => {
    rendered.length = 0;
    host.publish("units", rows, patch);
    await settle();
    assert.equal(host.text(), rows.map(({ hp }) => hp).join(""));
    return rendered;
  };
  await step({ reset: true, set: rows });
  rows = rows.with(7, { entity: 7, hp: 1 });
  assert.deepEqual(await step({ set: rows.slice(7, 8) }), [7]);
  rows = [...rows.slice(1), { entity: 9000, hp: 2 }];
  assert.deepEqual(await step({ set: rows.slice(-1), remove: [0] }), ["list", 9000]);
  rows = [{ entity: 7, hp: 3 }];
  assert.deepEqual(await step({ reset: true, set: rows }), ["list", 7]);
});

test("the device and the root's own viewport follow the host", async () => {
  const { seen, publish } = await watch(() => `${useInputDevice()} ${useViewport().width}`);
  await publish("koromo:device", "gamepad");
  await publish("koromo:viewport:other", { width: 1 });
  await publish("koromo:viewport:ui", { width: 640 });
  assert.deepEqual(seen, ["mouse 0", "gamepad 0", "gamepad 640"]);
});

test("calls settle by id, and only a lone error string rejects", async () => {
  const host = new FakeHost();
  const answers = [{ error: "no" }, { error: "no", code: 1 }, { error: 1 }, { __koromo_value: { error: "no" } }, null];
  const calls = answers.map((_, i) => (i === 0 ? callNative("buy") : callNative("buy", { i })).catch(String));
  assert.deepEqual(
    host.calls.slice(0, 2).map(({ args }) => args),
    ["null", '{"i":1}'],
  );
  host.answer(99, "to nobody");
  for (const { callId } of host.calls.toReversed()) host.answer(callId, answers[callId - 1]);
  assert.deepEqual(await Promise.all(calls), ["Error: no", answers[1], answers[2], { error: "no" }, null]);
});

test("a call that cannot be sent rejects", async () => {
  const host = new FakeHost();
  await assert.rejects(callNative("buy", 1n), /BigInt/);
  host.define("__react_call", undefined);
  await assert.rejects(callNative("buy"), /cannot call buy/);
});

test("a game event reaches the latest listener, while it is mounted", async () => {
  const log: string[] = [];
  function Listener({ tag }: { tag: string }) {
    useGameEvent("hit", (value) => log.push(tag + value));
    return null;
  }
  const { host, show } = await stage(<Listener tag="a" />);
  host.emit("hit", 1);
  host.emit("miss", 2);
  await show(<Listener tag="b" />);
  host.emit("hit", 3);
  await show(null);
  host.emit("hit", 4);
  assert.deepEqual(log, ["a1", "b3"]);
});

test("useEntityRef gives the entity once the host has made it, and null after", async () => {
  function Probe({ shown }: { shown: boolean }) {
    const [ref, entity] = useEntityRef();
    return [`${entity}`, shown && <Node key="n" ref={ref} />];
  }
  const { host, show } = await stage(<Probe shown />);
  assert.equal(host.text(), "null");
  await host.measured({ entity: 42 });
  assert.equal(host.text(), "42");
  await show(<Probe shown={false} />);
  assert.equal(host.text(), "null");
});

test("live values cross as bindings, in text and in styles", async () => {
  const host = await mount(
    <Text testID="t" style={{ opacity: live("fade"), color: live("hp", 3).map([0, 1], ["red", "lime"]) }}>
      Time {live("clock").text({ style: "time" })}
    </Text>,
  );
  const text = host.find("t");
  assert.deepEqual(styleOf(text), {
    opacity: { $live: { name: "fade" } },
    color: { $live: { name: "hp", entity: 3 }, input: [0, 1], output: ["red", "lime"] },
  });
  assert.equal(text.children[1]?.type, "koromo-span");
  assert.deepEqual(text.children[1]?.props.live, { source: { name: "clock" }, format: { style: "time" } });
});
