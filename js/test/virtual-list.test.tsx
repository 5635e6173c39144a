import assert from "node:assert/strict";
import { test } from "node:test";
import { Text, VirtualList, type VirtualListHandle, type VirtualListProps } from "koromo";
import { createRef } from "react";
import { mount, settle } from "./fake-host";
import { styleOf } from "./fake-tree";

async function list(props: Partial<VirtualListProps> = {}) {
  const rendered: number[] = [];
  const item = (index: number) => {
    rendered.push(index);
    return <Text testID={`${index}`}>{index}</Text>;
  };
  const host = await mount(
    <VirtualList testID="list" count={100_000} itemSize={20} overscan={1} renderItem={item} {...props} />,
  );
  const send = async (type: string, payload: object) => {
    host.send("list", type, payload);
    await settle();
    return host.find("list").children[0]?.children.map((cell) => Number(host.tree().text(cell)));
  };
  return { host, rendered, send, first: await send("layout", { width: 70, height: 60 }) };
}

test("only the rows in view are mounted, and a scroll renders only new ones", async () => {
  const { host, rendered, send, first } = await list();
  assert.deepEqual(first, [0, 1, 2, 3, 4]);
  assert.equal(styleOf(host.find("list").children[0]).height, 2_000_000);
  assert.deepEqual(await send("scroll", { scrollTop: 1005 }), [49, 50, 51, 52, 53, 54]);
  rendered.length = 0;
  await send("scroll", { scrollTop: 1025 });
  assert.deepEqual(rendered, [55]);
  assert.deepEqual(await send("scroll", { scrollTop: 1_999_940 }), [99996, 99997, 99998, 99999]);
});

test("the focused row and its neighbours stay mounted out of view", async () => {
  const { host, send } = await list();
  host.send("2", "focusin", null);
  assert.deepEqual(await send("scroll", { scrollTop: 1000 }), [1, 2, 3, 49, 50, 51, 52, 53, 54]);
});

test("a grid fits its columns to the width", async () => {
  const { host, first } = await list({ count: 7, columns: "auto", gap: 5 });
  assert.equal(first?.length, 7);
  assert.deepEqual(
    ["2", "3", "6"].map((item) => styleOf(host.find(item).parent).top),
    [0, 25, 50],
  );
});

test("scrollToIndex aligns the item", async () => {
  const ref = createRef<VirtualListHandle>();
  const { host } = await list({ ref });
  for (const [align, y] of [
    ["start", 200],
    ["center", 180],
    ["end", 160],
    ["nearest", 160],
  ] as const) {
    const done = ref.current?.scrollToIndex(10, { align });
    await host.measured({ width: 70, height: 60, scrollTop: 0 });
    await done;
    assert.deepEqual(host.commands.at(-1)?.args, { y, smooth: false });
  }
});

test("a size that cannot work is named", async () => {
  const host = await mount(<VirtualList count={3} itemSize={0} renderItem={String} />);
  assert.match(host.errors.shift()?.message ?? "", /itemSize must be a number above 0, not 0/);
});
