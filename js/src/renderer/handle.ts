import { bridge } from "../bridge/bridge";
import type { Entity } from "../bridge/game";
import { host } from "../host";
import { type Instance, isMounted } from "./instance";

/** A node's box after layout, in logical pixels. */
export interface Measurement {
  /** From the viewport's corner. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly scrollLeft: number;
  readonly scrollTop: number;
  readonly scrollWidth: number;
  readonly scrollHeight: number;
  readonly entity: Entity;
}

/** An axis that is left out stays where it is. */
export interface ScrollOptions {
  readonly x?: number | undefined;
  readonly y?: number | undefined;
  readonly smooth?: boolean | undefined;
}

/** What a ref holds, and an event's target. Once the node has gone, its methods do nothing. */
export interface NodeHandle {
  /** The node's id on the wire. */
  readonly id: number;
  readonly testID: string | undefined;
  focus(): void;
  blur(): void;
  /** The box after the next layout, or null if the node has none. */
  measure(): Promise<Measurement | null>;
  scrollTo(offset: ScrollOptions): void;
  scrollBy(distance: ScrollOptions): void;
  scrollIntoView(options?: { readonly smooth?: boolean }): void;
  /** Selects text in a field, by string indices. The default is all of it. */
  select(start?: number, end?: number): void;
  /** Sends this node every move of the mouse until `releasePointer`. */
  capturePointer(): void;
  releasePointer(): void;
}

/** Most nodes never need a handle, so each is made on first use. */
export function handleOf(node: Instance): NodeHandle {
  node.handle ??= new Handle(node);
  return node.handle;
}

export function instanceOf(handle: NodeHandle): Instance {
  return Handle.instanceOf(handle as Handle);
}

const END_OF_TEXT = 2 ** 31 - 1;

class Handle implements NodeHandle {
  readonly #node: Instance;

  constructor(node: Instance) {
    this.#node = node;
  }

  static instanceOf(handle: Handle): Instance {
    return handle.#node;
  }

  get id(): number {
    return this.#node.id;
  }

  get testID(): string | undefined {
    return this.#node.props.testID as string | undefined;
  }

  focus(): void {
    if (host.__koromo_command) this.#command("focus");
    else host.__react_request_focus?.(this.id, this.#node.root.id);
  }

  blur(): void {
    if (host.__koromo_command) this.#command("blur");
    else host.__react_request_blur?.();
  }

  measure(): Promise<Measurement | null> {
    if (!host.__koromo_command || !isMounted(this.#node)) return Promise.resolve(null);
    return bridge().ask((callId) => {
      host.__koromo_command?.(this.#node.root.id, this.id, "measure", "{}", callId);
    }) as Promise<Measurement | null>;
  }

  scrollTo(offset: ScrollOptions): void {
    this.#command("scrollTo", offset);
  }

  scrollBy(distance: ScrollOptions): void {
    this.#command("scrollBy", distance);
  }

  scrollIntoView(options?: object): void {
    this.#command("scrollIntoView", options);
  }

  select(start = 0, end = END_OF_TEXT): void {
    this.#command("select", { start, end });
  }

  capturePointer(): void {
    this.#command("capturePointer");
  }

  releasePointer(): void {
    this.#command("releasePointer");
  }

  #command(name: string, args: object = {}): void {
    if (isMounted(this.#node)) host.__koromo_command?.(this.#node.root.id, this.id, name, JSON.stringify(args));
  }
}
