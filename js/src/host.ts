/** What changed in a query's rows. */
export interface Patch {
  readonly reset?: boolean;
  readonly set?: readonly { readonly entity: number }[] | null;
  readonly remove?: readonly number[] | null;
}

export type Dispatcher = (root: string, id: number, type: string, payload?: object | null) => void;

/** The globals that a host installs. docs/protocol.md describes them. */
export interface Host {
  __BEVY_REACT_BINARY_OPS?: unknown;
  __react_commit_ops?: ((bytes: Uint8Array) => void) & { pack?(root: string, text: string): void };

  __react_create_node(root: string, type: string, props: string): number;
  __react_create_text(root: string, text: string): number;
  __react_append_child(root: string, parent: number, child: number): void;
  __react_insert_before(root: string, parent: number, child: number, before: number): void;
  __react_update_node(root: string, id: number, props: string): void;
  __react_update_text(root: string, id: number, text: string): void;
  __react_destroy_node(root: string, id: number): void;
  __react_clear_container(root: string): void;

  __react_register_event_dispatcher?(dispatch: Dispatcher): void;
  __react_register_bridge_dispatcher?(publish: (channel: string, value: unknown, patch?: Patch | null) => void): void;
  __react_register_bridge_call_resolver?(resolve: (callId: number, value: unknown) => void): void;
  __koromo_register_listener?(emit: (name: string, value: unknown) => void): void;

  __react_call?(name: string, args: string, callId: number): void;
  __react_request_focus?(id: number, root: string): void;
  __react_request_blur?(): void;
  __react_entity_id?(id: number): number | null;
  __react_report_error?(message: string, stack?: string, componentStack?: string): void;
  __koromo_command?(root: string, id: number, name: string, args: string, callId?: number): void;

  // Declared here so that the package needs the types of neither a browser nor Node.
  console: { error(...values: unknown[]): void };
  setTimeout(run: (...args: unknown[]) => unknown, delay?: number): unknown;
  clearTimeout(timer: unknown): void;
}

export const host = globalThis as unknown as Host;

/** Hands a fault to the game's diagnostics. */
export function reportError(error: unknown, componentStack?: string | null): void {
  if (!host.__react_report_error) {
    host.console.error(error, componentStack ?? "");
    return;
  }
  const stack = error instanceof Error ? error.stack : undefined;
  host.__react_report_error(String(error), stack ?? "", componentStack ?? "");
}

/** Runs a callback of the app's. What it throws, or its promise rejects with, is reported and goes no further. */
export function guarded<T>(callback: (value: T) => unknown, value: T): void {
  try {
    const result = callback(value);
    if (result instanceof Promise) result.catch(reportError);
  } catch (error) {
    reportError(error);
  }
}
