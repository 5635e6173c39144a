import assert from "node:assert/strict";
import { test } from "node:test";
import { Text, VirtualList, type VirtualListHandle, type VirtualListProps } from "koromo";
import { createRef } from "react";
import { mount, settle } from "./fake-host";
import type { FakeNode } from "./fake-tree";

async function list(props: Partial<VirtualListProps> = {}) {
  const rendered: number[] = [];
  const item = (index: number) => {
    rendered.push(index);
    return <Text testID={`${index}`}>{index}</Text>;
  };
  const host = await mount(
    <VirtualList testID="list" count={100_000} itemSize={20} overscan={1} renderItem={item} {...props} />,
  );
  const content = () => host.find("list").children[0] as FakeNode;
  const mounted = () => content().children.map((cell) => Number(host.tree().text(cell)));
  const show = async (from: number, to: number) => {
    host.send(content(), "listrange", { from, to, anchored: true, serial: 0 });
    await settle();
    return mounted();
  };
  return { host, rendered, content, mounted, show };
}

test("only the rows in view are mounted, and a scroll renders only new ones", async () => {
  const { rendered, show } = await list();
  assert.deepEqual(await show(0, 4), [0, 1, 2, 3, 4]);
  assert.deepEqual(await show(50, 54), [49, 50, 51, 52, 53, 54]);
  rendered.length = 0;
  await show(51, 55);
  assert.deepEqual(rendered, [55]);
  assert.deepEqual(await show(99_997, 100_001), [99996, 99997, 99998, 99999]);
});

test("new rows go after the mounted ones, and the host sorts them", async () => {
  const { show } = await list();
  await show(50, 54);
  assert.deepEqual(await show(48, 52), [49, 50, 51, 52, 47, 48]);
});

test("the focused row and its neighbours stay mounted out of view", async () => {
  const { host, show } = await list();
  await show(0, 4);
  host.send("2", "focusin", null);
  assert.deepEqual(await show(50, 54), [1, 2, 3, 49, 50, 51, 52, 53, 54]);
});

test("a grid fits its columns to the width", async () => {
  const { host, content } = await list({ count: 7, columns: "auto", gap: 5 });
  host.send("list", "layout", { width: 70, height: 60 });
  await settle();
  assert.equal((content().props.listShape as { columns: number }).columns, 3);
});

test("scrollToIndex mounts the item in the commit that asks for it", async () => {
  const ref = createRef<VirtualListHandle>();
  const { mounted, show } = await list({ ref });
  await show(0, 4);
  void ref.current?.scrollToIndex(500, { align: "end" });
  await settle();
  assert.deepEqual(mounted(), [496, 497, 498, 499, 500, 501]);
});

test("a size that cannot work is named", async () => {
  const host = await mount(<VirtualList count={3} itemSize={0} renderItem={String} />);
  assert.match(host.errors.shift()?.message ?? "", /itemSize must be a number above 0, not 0/);
});
