import assert from "node:assert/strict";
import { test } from "node:test";
import { createApp, createBevyReconciler, Node, Text } from "koromo";
import { Component, type ReactNode, useEffect, useState } from "react";
import { FakeHost, modes, mount, settle } from "./fake-host";

function Fragile({ inEffect = false }) {
  const [n, setN] = useState(0);
  useEffect(() => {
    if (inEffect && n === 2) throw new Error("boom");
  });
  if (!inEffect && n === 2) throw new Error("boom");
  return (
    <Node testID="more" onClick={() => setN(n + 1)}>
      {n}
    </Node>
  );
}

for (const mode of modes) {
  test(`${mode}: an uncaught error leaves the last UI up, until the next render`, async () => {
    const host = await mount(<Fragile />, mode);
    for (let i = 0; i < 3; i++) host.send("more", "click");
    await settle();
    assert.equal(host.text(), "1");
    const error = host.errors.shift();
    assert.equal(error?.message, "Error: boom");
    assert.match(error.stack, /errors\.test/);
    assert.match(error.componentStack, /Fragile/);

    await host.start(host.app);
    host.send("more", "click");
    assert.deepEqual([host.text(), host.tree().nodes.size], ["1", 2]);
  });

  test(`${mode}: unmounting a failed app clears its last UI`, async () => {
    const host = await mount(<Fragile inEffect />, mode);
    host.send("more", "click");
    host.send("more", "click");
    await settle();
    assert.deepEqual([host.text(), host.errors.shift()?.message], ["2", "Error: boom"]);
    host.app.unmount("ui");
    assert.equal(host.tree().nodes.size, 0);
  });
}

test("the last good UI outlasts several failures, and goes when the app recovers to nothing", async () => {
  const host = new FakeHost();
  const reconciler = createBevyReconciler();
  const Broken = () => assert.fail("broken");
  const shown: string[] = [];
  for (const element of [<Broken key="a" />, "good", <Broken key="b" />, <Broken key="c" />, null]) {
    reconciler.render(element, "ui");
    await settle();
    shown.push(host.text());
  }
  assert.deepEqual(shown, ["", "good", "good", "good", ""]);
  assert.equal(host.errors.splice(0).length, 3);
});

test("the app's own boundary shows its fallback", async () => {
  class Boundary extends Component<{ children: ReactNode }> {
    override state = { failed: false };
    static getDerivedStateFromError = () => ({ failed: true });
    override render = () => (this.state.failed ? <Text>sorry</Text> : this.props.children);
  }
  const host = await mount(
    <Boundary>
      <Fragile />
    </Boundary>,
  );
  host.send("more", "click");
  host.send("more", "click");
  assert.equal(host.tree().outline(), `text"sorry"`);
  assert.match(String(host.warnings.pop()), /boom/);
});

test("a frame that the host refuses is reported, and React goes on", async () => {
  const host = new FakeHost("bytes");
  let frames = 0;
  host.define("__react_commit_ops", () => assert.ok(frames++ > 0, "too large"));
  const Later = () => {
    const [n, setN] = useState(0);
    useEffect(() => setN(1), []);
    return n;
  };
  await host.start(createApp(<Later />));
  assert.match(host.errors.pop()?.message ?? "", /too large/);
  assert.equal(frames, 2);
});
