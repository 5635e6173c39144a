import assert from "node:assert/strict";
import { test } from "node:test";
import {
  Anchor,
  Button,
  Checkbox,
  createTheme,
  live,
  Modal,
  Node,
  ProgressBar,
  RadioGroup,
  ScrollView,
  Select,
  Slider,
  Switch,
  Tabs,
  TextInput,
  ThemeProvider,
  Tooltip,
} from "koromo";
import { useState } from "react";
import { type FakeHost, mount } from "./fake-host";
import { styleOf } from "./fake-tree";
import { stage, updates } from "./helpers";

const chosen = (host: FakeHost) => host.all((node) => node.props.checked).map((node) => node.props.testID);
const portals = (host: FakeHost) => host.all((node) => node.type === "koromo-portal");

for (const Toggle of [Checkbox, Switch]) {
  test(`${Toggle.name} keeps its own state, unless its owner does`, async () => {
    const seen: boolean[] = [];
    const host = await mount(
      <>
        <Toggle testID="free" defaultChecked onChange={(on) => seen.push(on)} />
        <Toggle testID="held" checked />
      </>,
    );
    host.frames.length = 0;
    host.send("free", "change", { value: false, revision: 1 });
    host.send("held", "change", { value: false, revision: 4 });
    assert.deepEqual(seen, [false]);
    assert.deepEqual(updates(host), [
      { checked: false, revision: 1 },
      { checked: true, revision: 4 },
    ]);
  });
}

test("a slider has the parts that the host moves, and answers with its owner's value", async () => {
  function Capped() {
    const [value, setValue] = useState(10);
    return (
      <Slider testID="s" orientation="vertical" max={50} value={value} onChange={(v) => setValue(Math.min(v, 20))} />
    );
  }
  const host = await mount(<Capped />);
  assert.equal(host.tree().outline(), "slider(node(slider-fill) slider-thumb)");
  host.send("s", "change", { value: 45, revision: 1 });
  const { min, max, step, value, revision, orientation } = host.find("s").props;
  assert.deepEqual([min, max, step, value, revision, orientation], [0, 50, 1, 20, 1, "vertical"]);
});

test("a controlled field states its value with every revision, and a free one never does", async () => {
  const submitted: string[] = [];
  const host = await mount(
    <>
      <TextInput testID="held" value="0" />
      <TextInput testID="free" defaultValue="a" onSubmit={(text) => submitted.push(text)} />
    </>,
  );
  host.frames.length = 0;
  host.send("held", "change", { value: "0x", revision: 1 });
  host.send("free", "change", { value: "ab", revision: 1 });
  host.send("free", "submit", { value: "ab" });
  assert.deepEqual(updates(host), [{ value: "0", revision: 1 }, { revision: 1 }]);
  assert.deepEqual(submitted, ["ab"]);
});

test("a radio group reports only a new choice, and focuses the chosen option", async () => {
  const seen: number[] = [];
  const options = [{ value: 0, label: "off" }, 1, { value: 2, disabled: true }];
  const host = await mount(
    <RadioGroup testID="r" autoFocus options={options} defaultValue={1} onChange={(v) => seen.push(v)} />,
  );
  assert.deepEqual(
    [host.text(), host.find("r-1").props.autoFocus, host.find("r-2").props.disabled],
    ["off12", true, true],
  );
  for (const option of ["r-1", "r-0", "r-0"]) host.send(option, "click");
  assert.deepEqual([seen, chosen(host)], [[0], ["r-0"]]);
});

test("a select opens on its choice, and closes on a pick, a press outside or back", async () => {
  let leaked = 0;
  const host = await mount(
    <Node onBack={() => leaked++}>
      <Select testID="s" options={["low", "high"]} placeholder="pick" />
    </Node>,
  );
  assert.equal(host.text(), "pick");
  host.send("s", "click");
  host.send("s-high", "click");
  assert.deepEqual([host.text(), portals(host).length], ["high", 0]);
  for (const type of ["dismiss", "back"]) {
    host.send("s", "click");
    assert.equal(host.find("s-high").props.autoFocus, true);
    host.send(portals(host)[0] ?? assert.fail("not open"), type);
    assert.deepEqual([host.text(), leaked], ["high", 0]);
  }
});

test("a select that is disabled while open closes", async () => {
  const { host, show } = await stage(<Select testID="s" options={["a"]} />);
  host.send("s", "click");
  assert.equal(portals(host).length, 1);
  await show(<Select testID="s" options={["a"]} disabled />);
  assert.equal(portals(host).length, 0);
});

test("tabs mount one panel, and bumpers wrap past a disabled tab", async () => {
  const tabs = ["a", "b", "c"].map((value) => ({ value, content: `[${value}]`, disabled: value === "b" }));
  const host = await mount(<Tabs testID="t" tabs={tabs} />);
  const list = host.all((node) => node.props.hotkeys)[0] ?? assert.fail("no hotkeys");
  const shown = [host.text()];
  for (const side of ["right", "right", "left"]) {
    host.send(list, "hotkey", { key: `pad:${side}Bumper` });
    shown.push(host.text());
  }
  assert.deepEqual(shown, ["abc[a]", "abc[c]", "abc[a]", "abc[c]"]);
  host.send("t-a", "click");
  assert.deepEqual(chosen(host), ["t-a"]);
});

test("a modal asks to close on back or its backdrop, and lets no click through", async () => {
  const log: string[] = [];
  const host = await mount(
    <Node onClick={() => log.push("leak")} onBack={() => log.push("leak")}>
      <Modal testID="m" open title="Quit?" onClose={() => log.push("close")}>
        <Button testID="no" />
      </Modal>
    </Node>,
  );
  host.send("no", "click");
  assert.deepEqual(log, []);
  host.send("no", "back");
  host.send("m-backdrop", "click");
  assert.deepEqual([log, host.text(), host.find("m-backdrop").props.focusScope], [["close", "close"], "Quit?", true]);
});

test("a modal with defaultOpen closes itself", async () => {
  const host = await mount(<Modal testID="m" defaultOpen title="Hi" />);
  host.send("m", "back");
  assert.equal(host.tree().outline(), "");
});

test("a progress bar clamps a number, and binds a live value", async () => {
  const cases = [
    [15, "25%"],
    [99, "100%"],
    [-1, "0%"],
    [Number.NaN, "0%"],
    [live("hp", 7), { $live: { name: "hp", entity: 7 }, input: [10, 30], output: ["0%", "100%"] }],
  ] as const;
  const { host, show } = await stage(null);
  for (const [value, width] of cases) {
    await show(<ProgressBar testID="p" value={value} min={10} max={30} />);
    assert.deepEqual(styleOf(host.find("p").children[0]).width, width);
  }
});

test("tooltips, anchors and scroll views send the host's props", async () => {
  const host = await mount(
    <ScrollView testID="view" direction="horizontal">
      <Tooltip testID="tip" placement="left" />
      <Anchor testID="unit" entity={0} edge="clamp" />
      <Anchor testID="spot" point={{ x: 1, y: 2 }} offset={[0, -4]} />
    </ScrollView>,
  );
  const { type, props } = host.find("tip");
  assert.deepEqual([type, props.placement, props.delay], ["koromo-tooltip", "left", 400]);
  assert.deepEqual(host.find("unit").props.anchor, { entity: 0, edge: "clamp" });
  assert.deepEqual(host.find("spot").props.anchor, { x: 1, y: 2, offset: [0, -4] });
  const { overflowX, overflowY } = styleOf(host.find("view"));
  assert.deepEqual([overflowX, overflowY], ["auto", "hidden"]);
});

test("a theme's tokens, overrides and replacements reach the parts, under a node's own style", async () => {
  const theme = createTheme({
    colors: { accent: "teal" },
    button: { root: { padding: 1, gap: 1 } },
    progressBar: { fill: ({ colors }) => ({ color: colors.accent }) },
  });
  const host = await mount(
    <ThemeProvider theme={theme}>
      <Button testID="b" style={{ gap: 2 }} />
      <Button testID="plain" variant="plain" />
      <ProgressBar testID="p" value={0} />
    </ThemeProvider>,
  );
  const { backgroundColor, padding, gap, cursor } = styleOf(host.find("b"));
  assert.deepEqual([backgroundColor, padding, gap, cursor], ["teal", 1, 2, "pointer"]);
  assert.deepEqual(Object.keys(styleOf(host.find("plain"))), ["focusVisible"]);
  const fill = styleOf(host.find("p").children[0]);
  assert.deepEqual([fill.color, fill.backgroundColor], ["teal", undefined]);
});
