import assert from "node:assert/strict";
import { test } from "node:test";
import { Node, Text } from "koromo";
import { Activity, Fragment, type ReactNode, Suspense } from "react";
import { modes } from "./fake-host";
import type { FakeNode } from "./fake-tree";
import { random, stage } from "./helpers";

/** An element, and what the host should show for it. */
type Sample = [element: ReactNode, shown: string];

function samples(next: (limit: number) => number, depth: number): Sample {
  const keys = [0, 1, 2, 3, 4].filter(() => next(3) > 0);
  for (let swaps = next(3); swaps > 0; swaps--) keys.push(...keys.splice(next(keys.length), 1));
  const all = keys.map((key) => sample(next, key, depth));
  return [all.map(([element]) => element), all.map(([, shown]) => shown).join("")];
}

function sample(next: (limit: number) => number, key: number, depth: number): Sample {
  const word = "abc".charAt(next(3));
  // The kind mostly follows the key, so that nodes live long enough to be moved and updated.
  const kind = depth === 0 ? 9 : next(4) > 0 ? key : next(6);
  if (kind > 4) return [word, word];
  const [children, shown] = kind === 1 && next(2) ? [word, word] : samples(next, depth - 1);
  const width = next(3) || undefined;
  const props = { ...(width && { style: { width } }), children };
  const box = `<${width ?? ""}:${shown}>`;
  if (kind === 0) return [<Node key={key} {...props} />, box];
  if (kind === 1) return [<Text key={key} {...props} />, box];
  if (kind === 2) return [<Fragment key={key}>{children}</Fragment>, shown];
  if (kind === 3) return [<Suspense key={key}>{children}</Suspense>, shown];
  const hidden = next(2) === 0;
  const activity = (
    <Activity key={key} mode={hidden ? "hidden" : "visible"}>
      {children}
    </Activity>
  );
  return [activity, hidden ? "" : shown];
}

function shownBy({ type, props, children }: FakeNode): string {
  if (props.hidden) return "";
  const inner = (props.content ?? "") + children.map(shownBy).join("");
  if (type === "#text" || type === "root") return inner;
  return `<${(props.style as { width?: number } | undefined)?.width ?? ""}:${inner}>`;
}

for (const [seed, mode] of modes.entries()) {
  test(`${mode}: the host's tree follows random updates, and ends empty`, async () => {
    const next = random(seed + 1);
    const { host, show } = await stage(null, mode);
    for (let step = 0; step < 150; step++) {
      const [element, shown] = samples(next, 4);
      await show(element);
      assert.equal(shownBy(host.tree().root), shown, `step ${step}`);
    }
    await show(null);
    assert.equal(host.tree().nodes.size, 0);
  });
}
