import assert from "node:assert/strict";
import { test } from "node:test";
import { createApp, createBevyReconciler, Image, Node, type NodeHandle, Text } from "koromo";
import { Activity, createRef, Fragment, StrictMode, Suspense, startTransition, use, ViewTransition } from "react";
import { FakeHost, modes, mount, settle } from "./fake-host";
import { styleOf } from "./fake-tree";
import { deferred, stage } from "./helpers";

function Await({ promise }: { promise: Promise<string> }) {
  return <Text>{use(promise)}</Text>;
}

for (const mode of modes) {
  test(`${mode}: text is joined, nested into spans, or bare`, async () => {
    const awkward = '"</Text>\n\0\u2028\\';
    const host = await mount(
      <StrictMode>
        top
        <Text>
          Clicks: {3}
          {false}
          {["!", null]}
        </Text>
        <Text>
          Press <Image src="a.png" />
          <Text>
            to <Text>go</Text>
          </Text>
          <Node>
            <Text>box</Text>
            <Image src="b.png" />
          </Node>
        </Text>
        <Node>{awkward}</Node>
      </StrictMode>,
      mode,
    );
    const paragraph = `text("Press " inline-image span("to " span"go") node(text"box" image))`;
    assert.equal(host.tree().outline(), `"top" text"Clicks: 3!" ${paragraph} node(${JSON.stringify(awkward)})`);
    assert.equal(host.frames.length, mode === "per-op" ? 0 : 1);
    host.app.unmount("ui");
    assert.equal(host.tree().nodes.size, 0);
  });

  test(`${mode}: Suspense hides what is mounted, and shows it again`, async () => {
    const page = (promise?: Promise<string>, hidden = false) => (
      <Suspense fallback="wait">
        bare{promise && "!"}
        <Text>kept</Text>
        <Text hidden={hidden}>secret</Text>
        {promise && <Await promise={promise} />}
      </Suspense>
    );
    const { host, show } = await stage(page(undefined, true), mode);
    const data = deferred<string>();
    await show(page(data.promise, true));
    assert.equal(host.text(), "wait");
    data.resolve("+data");
    await show(page(data.promise, true));
    assert.equal(host.text(), "bare!kept+data");
  });
}

test("an update sends only what changed", async () => {
  const label = (text: string, color: string, more: object = {}) => (
    <Text style={{ color }} nav={{ up: "a" }} onClick={() => {}} dragData={{ text }} ref={createRef()} {...more}>
      {text} {1}
    </Text>
  );
  const { host, show } = await stage(label("a", "red"));
  const { debugName: _, ...props } = host.tree().root.children[0]?.props ?? {};
  assert.deepEqual(props, { style: { color: "red" }, content: "a 1", nav: { up: "a" }, onClick: true });
  await show(label("a", "red"));
  assert.deepEqual(host.frames, []);
  assert.deepEqual(await show(label("b", "red")), [{ content: "b 1" }]);
  assert.deepEqual(await show(label("b", "blue", { testID: "x" })), [{ style: { color: "blue" }, testID: "x" }]);
  assert.deepEqual(await show(label("b", "blue", { onClick: undefined, style: [null] })), [
    { style: null, onClick: null, testID: null },
  ]);
});

test("numberOfLines joins the style, and leaves other users of that style alone", async () => {
  const style = { color: "red" };
  const page = (lines: number) => [
    <Text key="a" testID="a" style={style} />,
    <Text key="b" testID="b" style={style} numberOfLines={lines} />,
  ];
  const { host, show } = await stage(page(2));
  assert.deepEqual([styleOf(host.find("a")), styleOf(host.find("b"))], [style, { ...style, numberOfLines: 2 }]);
  assert.deepEqual(await show(page(3)), [{ style: [style, { numberOfLines: 3 }] }]);
});

test("NaN reaches the host by name, and a circular prop costs only itself", async () => {
  const nav: Record<string, unknown> = {};
  nav.up = nav;
  const host = await mount(<Node testID="a" style={{ width: 0 / 0, height: null }} nav={nav} />);
  assert.deepEqual(host.find("a").props, { testID: "a", style: { width: "NaN", height: null } });
  assert.match(host.errors.pop()?.message ?? "", /the prop nav cannot be sent/);
});

test("a removal is one DestroyNode", async () => {
  const { host, show } = await stage(
    <Node testID="a">
      <Text>b</Text>c
    </Node>,
  );
  const nodeId = host.find("a").id;
  await show(null);
  assert.deepEqual(host.frames, [[{ op: "DestroyNode", nodeId }]]);
});

test("a render that is discarded sends nothing and takes no ids", async () => {
  const { host, set, show } = await stage(<Text>old</Text>);
  host.frames.length = 0;
  startTransition(() => set([<Node key="a">new</Node>, <Await key="b" promise={deferred<string>().promise} />]));
  await settle();
  assert.deepEqual(host.frames, []);
  await show(<Node testID="next" />);
  assert.deepEqual([...host.tree().nodes.keys()], [2]);
});

test("an Activity mounts hidden", async () => {
  const page = (mode: "hidden" | "visible") => (
    <Activity mode={mode}>
      <Text>a</Text>b
    </Activity>
  );
  const { host, show } = await stage(page("hidden"));
  assert.equal(host.text(), "");
  await show(page("visible"));
  assert.equal(host.text(), "ab");
});

test("what React offers for browsers alone does no harm", async () => {
  const page = (text: string) => (
    <ViewTransition key={text[0]}>
      <Fragment key="all" ref={createRef()}>
        <Text key={text}>{text}</Text>
        <Node />
      </Fragment>
    </ViewTransition>
  );
  const { host, set } = await stage(page("a"));
  for (const text of ["a2", "b"]) {
    startTransition(() => set(page(text)));
    await settle();
    assert.equal(host.text(), text);
  }
});

test("a development build names each node's owner", async () => {
  const Score = () => <Text testID="a">1</Text>;
  assert.equal((await mount(<Score />)).find("a").props.debugName, "Score");
});

test("the option, then the global, then the host's functions choose the mode", async () => {
  const cases: [option: boolean | undefined, global: unknown, binary: boolean][] = [
    [undefined, undefined, true],
    [false, true, false],
    [true, false, true],
    [undefined, "1", true],
    [undefined, 1, true],
    [undefined, "true", false],
    [undefined, null, false],
  ];
  const host = new FakeHost();
  for (const [binaryOps, choice, binary] of cases) {
    host.define("__BEVY_REACT_BINARY_OPS", choice);
    host.frames.length = 0;
    await host.start(createApp("a", { binaryOps }));
    assert.deepEqual([host.text(), host.frames.length > 0], ["a", binary]);
    host.app.unmount("ui");
  }
  host.define("__react_commit_ops", undefined);
  assert.throws(() => createApp("a", { binaryOps: true }).render("ui"), /no __react_commit_ops/);
});

test("roots share one id counter and nothing else, and can be mounted again", async () => {
  const host = new FakeHost();
  const reconciler = createBevyReconciler();
  reconciler.render(<Text>a</Text>, "one");
  reconciler.render(<Text>b</Text>, "two");
  await settle();
  reconciler.unmount("one");
  reconciler.render(<Text>c</Text>, "one");
  reconciler.render(<Text>d</Text>, "two");
  await settle();
  const state = (root: string) => [host.tree(root).text(), ...host.tree(root).nodes.keys()];
  assert.deepEqual([...state("one"), ...state("two")], ["c", 3, "d", 2]);
  assert.deepEqual(host.commands[0], { id: 0, name: "quiet", args: {}, callId: undefined });
});

test("a ref sends commands until its node has gone", async () => {
  const ref = createRef<NodeHandle>();
  const { host, show } = await stage(
    <Node>
      <Node testID="a" ref={ref} />
    </Node>,
  );
  const node = ref.current as NodeHandle;
  assert.equal(node.id, host.find("a").id);
  host.commands.length = 0;
  node.focus();
  node.scrollBy({ y: 5, smooth: true });
  node.select(1, 2);
  const box = node.measure();
  await host.measured({ width: 7 });
  assert.deepEqual(await box, { width: 7 });
  await show(null);
  node.blur();
  assert.equal(await node.measure(), null);
  assert.deepEqual(
    host.commands.map(({ name, args }) => ({ [name]: args })),
    [{ focus: {} }, { scrollBy: { y: 5, smooth: true } }, { select: { start: 1, end: 2 } }, { measure: {} }],
  );
});
