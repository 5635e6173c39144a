// Runs the backend of React DevTools. In development the bundler puts this before all else, if the project asks for it:
// React looks for the hook once, as it loads. Go holds the socket, and draws the highlights.
import * as React from "react";
import { connectWithCustomMessagingProtocol, initialize } from "react-devtools-core";
import type { Instance } from "../renderer/instance";
import type { Root } from "../renderer/root";
import { hear, tell } from "./port";
import { installProfilerClock } from "./profiler-clock";

/** The backend's side of one connection. It gives a renderer with no DOM the events that it gives React Native. */
interface Agent {
  addListener<T>(event: string, listener: (value: T) => void): void;
  selectNode(node: Instance | null): void;
  stopInspectingNative(selected: boolean): void;
}

interface Hook {
  readonly renderers: ReadonlyMap<number, unknown>;
  readonly reactDevtoolsAgent?: Agent | null;
  getFiberRoots(renderer: number): Iterable<{ readonly containerInfo: Root }>;
}

interface NodeName {
  readonly root: string;
  readonly id: number;
}

initialize({
  appendComponentStack: false,
  breakOnConsoleErrors: false,
  showInlineWarningsAndErrors: true,
  hideConsoleLogsInStrictMode: false,
  // The game's log would print the escape codes that dim a line.
  disableSecondConsoleLogDimmingInStrictMode: true,
});
const hook = Reflect.get(globalThis, "__REACT_DEVTOOLS_GLOBAL_HOOK__") as Hook;

// DevTools reads hooks' names from stacks. V8 takes a name from `exports.useState = function`, and koromo's engines do not.
for (const [name, value] of Object.entries(React)) {
  if (typeof value !== "function" || value.name !== "") continue;
  Object.defineProperties(value, { name: { value: name }, displayName: { value: name } });
}

const setProfiling = installProfilerClock();

/** Hands the backend a message of the frontend's. It is undefined while there is no connection. */
let receive: ((message: unknown) => void) | undefined;

function open(connection: number): void {
  close();
  connectWithCustomMessagingProtocol({
    onSubscribe(listener) {
      receive = listener;
    },
    onUnsubscribe() {
      receive = undefined;
    },
    onMessage: (event, payload) => tell("devtools:send", { connection, text: JSON.stringify({ event, payload }) }),
    isReloadAndProfileSupported: false,
  });
  if (hook.reactDevtoolsAgent) drawFor(hook.reactDevtoolsAgent);
}

function close(): void {
  receive?.({ event: "shutdown" });
  receive = undefined;
  setProfiling(false);
}

function deliver(text: string): void {
  const message = JSON.parse(text) as { readonly event?: string } | null;
  if (message?.event === "startProfiling") setProfiling(true);
  if (message?.event === "stopProfiling") setProfiling(false);
  receive?.(message);
}

function drawFor(agent: Agent): void {
  agent.addListener<Instance[]>("showNativeHighlight", (nodes) => tell("devtools:highlight", nodes.map(nameOf)));
  agent.addListener("hideNativeHighlight", () => tell("devtools:highlight", []));
  agent.addListener<{ node: Instance; color: string }[]>("drawTraceUpdates", (updates) => {
    const marks = updates.map(({ node, color }) => ({ ...nameOf(node), color }));
    tell("devtools:trace", marks);
  });
  agent.addListener("disableTraceUpdates", () => tell("devtools:trace", []));
  agent.addListener("startInspectingNative", () => tell("devtools:pick", true));
  agent.addListener("stopInspectingNative", () => tell("devtools:pick", false));
}

function nameOf(node: Instance): NodeName {
  return { root: node.root.id, id: node.id };
}

function find({ root, id }: NodeName): Instance | null {
  for (const renderer of hook.renderers.keys()) {
    for (const { containerInfo } of hook.getFiberRoots(renderer)) {
      if (containerInfo.id === root) return containerInfo.nodes.get(id) ?? null;
    }
  }
  return null;
}

hear("devtools:opened", open);
hear("devtools:closed", close);
hear("devtools:received", deliver);
hear<NodeName>("devtools:picked", (name) => {
  hook.reactDevtoolsAgent?.selectNode(find(name));
  hook.reactDevtoolsAgent?.stopInspectingNative(true);
});
tell("devtools:ready");
