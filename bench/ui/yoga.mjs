// Reads a tree from each line of its input, lays it out, and writes the time and the sum of all the boxes' numbers.
import { createInterface } from "node:readline";
import Yoga, { Align, Edge, FlexDirection, Gutter, Wrap } from "yoga-layout";

const config = Yoga.Config.create();
config.setUseWebDefaults(true);
config.setPointScaleFactor(0); // koromo's layout does not round either

const setters = {
  width: (node, value) => node.setWidth(value),
  height: (node, value) => node.setHeight(value),
  flexGrow: (node, value) => node.setFlexGrow(value),
  padding: (node, value) => node.setPadding(Edge.All, value),
  margin: (node, value) => node.setMargin(Edge.All, value),
  gap: (node, value) => node.setGap(Gutter.All, value),
  flexDirection: (node, value) => node.setFlexDirection({ column: FlexDirection.Column }[value]),
  flexWrap: (node, value) => node.setFlexWrap({ wrap: Wrap.Wrap }[value]),
  alignItems: (node, value) => node.setAlignItems({ center: Align.Center }[value]),
};

function build({ style, children = [] }, all) {
  const node = Yoga.Node.create(config);
  all.push(node);
  for (const [key, value] of Object.entries(style)) setters[key](node, value);
  for (const [i, child] of children.entries()) node.insertChild(build(child, all), i);
  return node;
}

for await (const line of createInterface({ input: process.stdin })) {
  const all = [];
  const root = build(JSON.parse(line), all);
  const start = performance.now();
  root.calculateLayout();
  const ms = performance.now() - start;
  const sum = all
    .map((node) => node.getComputedLayout())
    .reduce((s, box) => s + box.left + box.top + box.width + box.height, 0);
  root.freeRecursive();
  console.log(JSON.stringify({ ms, sum }));
}
