import { Listeners } from "../bridge/listeners";
import { CommandWriter } from "./writer";

/** An event's payload is a flat object, and a module's is any JSON. */
export type Listener<T = never> = (payload: T) => unknown;

/** The global `__an_dom`. */
export interface Dom extends Omit<CommandWriter, "setListener" | "drain"> {
  /** A node has one handler for an event, the latest. Returns the function that stops it. */
  listen(id: number, event: string, handler: Listener): () => void;
}

/** The global `__an_native`. */
export interface Native {
  call(module: string, method: string, args?: unknown): Promise<unknown>;
  on(module: string, event: string, listener: Listener): () => void;
}

/** The global `__an`, as far as the runtime needs it. */
export interface CommandHost {
  flush(bytes: Uint8Array, length: number): void;
  invoke(module: string, method: string, json: string): number;
}

/** The module whose events are the game's stores. A new listener hears the latest value at once. */
export const STORE = "store";
/** The module whose methods are the game's calls, and whose events are its one-off events. */
export const GAME = "game";

/** Makes the globals that a bundle for the command buffer expects. `guard` runs a callback and reports what it throws. */
export function createRuntime(host: CommandHost, guard: (callback: Listener, value: never) => void) {
  const dom = new ListeningWriter();
  const calls = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  const listeners = new Listeners<string, Listener>();
  const stores = new Map<string, string>();

  const native: Native = {
    call: (module, method, args) =>
      new Promise((resolve, reject) => {
        calls.set(host.invoke(module, method, JSON.stringify(args) ?? "null"), { resolve, reject });
      }),
    on(module, event, listener) {
      const stop = listeners.add(`${module}\n${event}`, listener);
      const latest = module === STORE ? stores.get(event) : undefined;
      if (latest !== undefined) guard(listener, JSON.parse(latest) as never);
      return stop;
    },
  };

  return {
    __an_dom: dom as Dom,
    __an_native: native,
    __an_drain: () => dom.drain((bytes, length) => host.flush(bytes, length)),
    __an_dispatch(id: number, event: string, payload: unknown): void {
      const handler = dom.handlers.get(id)?.get(event);
      if (handler) guard(handler.run, payload as never);
    },
    __an_settle(callId: number, ok: boolean, json: string): void {
      const call = calls.get(callId);
      calls.delete(callId);
      if (ok) call?.resolve(JSON.parse(json));
      else call?.reject(new Error(JSON.parse(json)));
    },
    __an_module_event(module: string, event: string, json: string): void {
      if (module === STORE) stores.set(event, json);
      for (const listener of listeners.of(`${module}\n${event}`)) guard(listener, JSON.parse(json) as never);
    },
  };
}

class ListeningWriter extends CommandWriter implements Dom {
  readonly handlers = new Map<number, Map<string, { run: Listener }>>();

  listen(id: number, event: string, run: Listener): () => void {
    const ofNode = this.handlers.get(id) ?? new Map();
    const handler = { run };
    this.handlers.set(id, ofNode.set(event, handler));
    this.setListener(id, event, true);
    return () => {
      if (this.handlers.get(id)?.get(event) !== handler) return;
      ofNode.delete(event);
      if (ofNode.size === 0) this.handlers.delete(id);
      this.setListener(id, event, false);
    };
  }

  override destroyNode(id: number): void {
    this.handlers.delete(id);
    super.destroyNode(id);
  }
}
