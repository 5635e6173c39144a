// Shows one file's component, with a mock in place of the game. internal/preview writes the entry that calls this.
import { type ComponentType, createElement, type ReactNode } from "react";
import { bridge } from "../bridge/bridge";
import { host, reportError } from "../host";
import type { App } from "../renderer/app";
import { MockedGame, overlay, TABLES, type Values } from "./mock-game";
import { isToolName, tell, toolChannel } from "./port";

interface Mock extends Values {
  readonly component?: string;
  readonly wrap?: (children: ReactNode) => ReactNode;
  readonly states?: Readonly<Record<string, Values>>;
}

/** What the entry has imported. A save runs the entry again, which brings a new one. */
interface Subject {
  /** The entry's own, which hot reload has given the reconciler that holds the state. */
  readonly createApp: (element: ReactNode) => App;
  readonly fileName: string;
  readonly exports: Readonly<Record<string, unknown>>;
  /** The export that the command line names, or "". */
  readonly component: string;
  readonly mockName: string;
  readonly mock: Mock;
}

class Preview {
  /** Go keeps the name of the chosen state, so that it outlasts a restart. */
  private readonly chosen = toolChannel("preview:state");
  private readonly roots = new Set<string>();
  private subject: Subject | undefined;
  private shown: { readonly mock: Mock; readonly state: unknown; readonly values: Values } | undefined;
  private game: MockedGame | undefined;
  private app: App | undefined;

  constructor() {
    this.chosen.listeners.add("value", () => this.switchState());
    const callHost = host.__react_call;
    host.__react_call = (name, args, callId) => {
      if (isToolName(name)) return callHost?.(name, args, callId);
      // As with a game, a call never runs inside its caller.
      host.setTimeout(async () => {
        const answer = await this.game?.answer(name, JSON.parse(args));
        bridge().settle(callId, answer);
      });
    };
  }

  open(subject: Subject): App {
    this.subject = subject;
    return {
      render: (root) => this.render(root),
      unmount: (root) => {
        this.roots.delete(root);
        this.app?.unmount(root);
      },
      dispatchEvent: (...event) => this.app?.dispatchEvent(...event),
    };
  }

  private render(root: string): void {
    const subject = this.subject as Subject;
    this.roots.add(root);
    try {
      checkMock(subject);
      const { props = {} } = this.play(subject);
      this.app = appOf(subject, props);
      this.app.render(root);
    } catch (error) {
      reportError(error);
    }
  }

  /** Starts the chosen state, unless it is running. So a save of the component keeps what the mock's calls have changed. */
  private play({ mock, mockName }: Subject): Values {
    const state = this.chosen.value;
    if (this.shown?.mock === mock && this.shown.state === state) return this.shown.values;
    const names = Object.keys(mock.states ?? {});
    const name = names.find((name) => name === state) ?? names[0] ?? "";
    if (state && name !== state) {
      reportError(`${mockName || "the mock"} has no state named "${state}"; it has ${names.join(", ") || "none"}`);
    }
    tell("preview:states", { names, shown: name });

    const values = overlay(mock, mock.states?.[name] ?? {});
    this.game?.end();
    const game = new MockedGame(values);
    this.game = game;
    this.shown = { mock, state, values };
    // By then the components are mounted, and hear its events.
    host.setTimeout(() => game.start());
    return values;
  }

  /** Each state starts with new components. */
  private switchState(): void {
    for (const root of this.roots) this.app?.unmount(root);
    for (const root of this.roots) this.render(root);
  }
}

function checkMock({ mock, mockName }: Subject): void {
  if (typeof mock !== "object" || mock === null) {
    throw new TypeError(`${mockName} has no mock: write \`export default { ... } satisfies Mock\``);
  }
  const checkKeys = (values: object, known: readonly string[]) => {
    const unknown = Object.keys(values).find((key) => !known.includes(key));
    if (unknown) throw new TypeError(`${mockName} has the key "${unknown}", which is none of ${known.join(", ")}`);
  };
  checkKeys(mock, [...TABLES, "start", "component", "wrap", "states"]);
  for (const state of Object.values(mock.states ?? {})) checkKeys(state, [...TABLES, "start"]);
}

function appOf(subject: Subject, props: object): App {
  const { exports, mock, createApp } = subject;
  const named = subject.component || mock.component;
  if (!named && isApp(exports.default)) return exports.default;
  const element = createElement(componentOf(subject, named), props);
  return createApp(createElement(Wrapped, { wrap: mock.wrap }, element));
}

/** A component of its own lets `wrap` use hooks. */
function Wrapped({ wrap, children }: { wrap: Mock["wrap"]; children?: ReactNode }): ReactNode {
  return wrap ? wrap(children) : children;
}

function isApp(value: unknown): value is App {
  return typeof (value as Partial<App> | undefined)?.render === "function" && !isComponent(value);
}

/** `memo`, `forwardRef` and `lazy` give objects. */
function isComponent(value: unknown): boolean {
  const wrappers = ["react.memo", "react.forward_ref", "react.lazy"].map((name) => Symbol.for(name));
  return typeof value === "function" || wrappers.includes((value as { $$typeof?: symbol })?.$$typeof as symbol);
}

/** The export that is named, or else the default one, the one with the file's name, or the only one. */
function componentOf({ exports, fileName }: Subject, named: string | undefined): ComponentType {
  const names = Object.keys(exports).filter((name) => /^(default$|\p{Lu})/u.test(name) && isComponent(exports[name]));
  const plain = (name: string) => name.replace(/\..*|[-_]/g, "").toLowerCase();
  const likely = names.find((name) => name === "default") ?? names.find((name) => plain(name) === plain(fileName));
  const name = named || likely || (names.length === 1 ? names[0] : undefined);
  if (name !== undefined && isComponent(exports[name])) return exports[name] as ComponentType;
  if (names.length === 0) throw new TypeError(`${fileName} exports no component`);
  throw new TypeError(
    `${fileName} exports ${names.join(", ")}: choose one with -component, or with the mock's component`,
  );
}

// This module is loaded once for a VM, ahead of the file's own, which may call the game as it loads.
const preview = new Preview();

export function openPreview(subject: Subject): App {
  return preview.open(subject);
}
