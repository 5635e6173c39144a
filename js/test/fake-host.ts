import assert from "node:assert/strict";
import { afterEach } from "node:test";
import { type App, createApp } from "koromo";
import { decodeFrame, encodeFrame, type Op } from "koromo/brrp";
import type { ReactNode } from "react";
import { type Layout, layouts } from "../src/brrp/ops.gen";
import type { Dispatcher, Patch } from "../src/host";
import { type FakeNode, Tree } from "./fake-tree";

export type Mode = "pack" | "bytes" | "per-op";
export const modes: Mode[] = ["pack", "bytes", "per-op"];

const installed: FakeHost[] = [];

afterEach(() => {
  for (const host of installed.splice(0)) host.close();
});

/** Waits until React has no work left, however low its priority. */
export async function settle(): Promise<void> {
  const scheduler = await import("scheduler" as string);
  await new Promise((resolve) => scheduler.unstable_scheduleCallback(scheduler.unstable_IdlePriority, resolve));
}

export async function mount(element: ReactNode, mode: Mode = "pack"): Promise<FakeHost> {
  const host = new FakeHost(mode);
  await host.start(createApp(element));
  return host;
}

/** Installs a host's globals until the test ends. A fault or a warning that the test does not take fails it. */
export class FakeHost {
  readonly frames: Op[][] = [];
  readonly errors: { message: string; stack: string; componentStack: string }[] = [];
  readonly warnings: unknown[][] = [];
  readonly commands: { id: number; name: string; args: unknown; callId: number | undefined }[] = [];
  readonly calls: { name: string; args: string; callId: number }[] = [];
  app!: App;
  dispatch!: Dispatcher;
  publish!: (channel: string, value: unknown, patch?: Patch) => void;
  answer!: (callId: number, value: unknown) => void;
  emit!: (name: string, value: unknown) => void;
  private readonly trees = new Map<string, Tree>();
  private readonly globals: Record<string, unknown>;
  private readonly consoleError = console.error;

  constructor(mode: Mode = "pack") {
    const commit = (bytes: Uint8Array) => {
      const { root, ops } = decodeFrame(bytes);
      assert.equal(
        ops.findIndex(({ op }) => op === "Commit"),
        ops.length - 1,
      );
      this.frames.push(ops.slice(0, -1));
      for (const op of ops) this.tree(root).apply(op);
    };
    const pack = (root: string, text: string) => commit(encodeFrame({ root, ops: unpack(text) }));
    const keep = (name: "dispatch" | "publish" | "answer" | "emit") => (callback: unknown) =>
      Object.assign(this, { [name]: callback });
    this.globals = {
      ...this.perOpFunctions(),
      __react_commit_ops: { pack: Object.assign(() => assert.fail("not packed"), { pack }), bytes: commit }[
        mode as string
      ],
      __BEVY_REACT_BINARY_OPS: undefined,
      __react_register_event_dispatcher: keep("dispatch"),
      __react_register_bridge_dispatcher: keep("publish"),
      __react_register_bridge_call_resolver: keep("answer"),
      __koromo_register_listener: keep("emit"),
      __react_call: (name: string, args: string, callId: number) => this.calls.push({ name, args, callId }),
      __react_report_error: (message: string, stack: string, componentStack: string) =>
        this.errors.push({ message, stack, componentStack }),
      __koromo_command: (_root: string, id: number, name: string, args: string, callId?: number) =>
        this.commands.push({ id, name, args: JSON.parse(args), callId }),
    };
    Object.assign(globalThis, this.globals);
    console.error = (...values) => this.warnings.push(values);
    installed.push(this);
  }

  /** Sets a further global, or with `undefined` takes one away. */
  define(name: string, value: unknown): void {
    this.globals[name] = value;
    Reflect.set(globalThis, name, value);
  }

  async start(app: App): Promise<void> {
    this.app = app;
    app.render("ui");
    await settle();
  }

  tree(root = "ui"): Tree {
    if (!this.trees.has(root)) this.trees.set(root, new Tree());
    return this.trees.get(root) as Tree;
  }

  find(testID: string): FakeNode {
    return this.all((node) => node.props.testID === testID)[0] ?? assert.fail(`no node is named ${testID}`);
  }

  all(matches: (node: FakeNode) => unknown): FakeNode[] {
    return [...this.tree().nodes.values()].filter(matches);
  }

  text(): string {
    return this.tree().text();
  }

  send(target: string | FakeNode, type: string, payload: object | null = {}): void {
    this.dispatch("ui", (typeof target === "string" ? this.find(target) : target).id, type, payload);
  }

  /** Answers the latest `measure` command. */
  async measured(box: object | null): Promise<void> {
    this.answer(this.commands.findLast(({ name }) => name === "measure")?.callId as number, box);
    await Promise.resolve();
    await settle();
  }

  close(): void {
    for (const root of this.trees.keys()) this.app?.unmount(root);
    console.error = this.consoleError;
    for (const name of [...Object.keys(this.globals), Symbol.for("koromo.bridge")]) {
      Reflect.deleteProperty(globalThis, name);
    }
    assert.deepEqual([...this.errors, ...this.warnings], []);
  }

  private perOpFunctions() {
    let lastId = 1000;
    const apply = (root: string, op: Op) => {
      this.tree(root).apply(op);
      return lastId;
    };
    const functions: Record<string, unknown> = {};
    for (const layout of Object.values(layouts)) {
      const name = `__react${layout.name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)}`;
      functions[name] = (root: string, ...args: unknown[]) =>
        apply(root, toOp(layout, layout.name.startsWith("Create") ? [++lastId, ...args] : args));
    }
    return functions;
  }
}

function toOp(layout: Layout, values: unknown[]): Op {
  const fields = [...layout.ids, ...layout.strings].map((name, i) => [name, values[i]]);
  return { op: layout.name, ...Object.fromEntries(fields) };
}

function unpack(text: string): Op[] {
  const lines = text.split("\n").reverse();
  const next = () => lines.pop() as string;
  const ops: Op[] = [];
  while (lines.length > 0) {
    const layout = layouts[Number(next())] as Layout;
    const ids = layout.ids.map(() => Number(next()));
    const strings = layout.strings.map(next).map((line) => (line.startsWith('"') ? JSON.parse(line) : line));
    ops.push(toOp(layout, [...ids, ...strings]));
  }
  return ops;
}
