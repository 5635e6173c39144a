import { useCallback, useEffectEvent, useLayoutEffect, useState } from "react";
import { host } from "../host";
import type { NodeHandle } from "../renderer/handle";
import { bridge, type CallSignal } from "./bridge";
import type { Entity } from "./game";
import type { Calls, GameEvents, NameIn } from "./names";

export interface CallOptions {
  /** An `AbortSignal`. It rejects the promise with its reason, and ends the context of a function of `HandleAsync`. */
  signal?: CallSignal;
}

/** Arguments that may be null or undefined may be left out. */
type Arguments<C> = C extends { args: infer A }
  ? undefined extends A
    ? [args?: A]
    : null extends A
      ? [args?: A]
      : [args: A]
  : never;
type Result<C> = C extends { result: infer R } ? R : never;

/** Runs a function of the game's, until it answers or `options.signal` aborts the call. */
export function callNative<N extends NameIn<Calls>>(
  name: N,
  args: Arguments<Calls[N]>[0],
  options: CallOptions,
): Promise<Result<Calls[N]>>;
/** Runs a function of the game's on its next tick. The promise rejects if that fails, or if there is none. */
export function callNative<N extends NameIn<Calls>>(name: N, ...args: Arguments<Calls[N]>): Promise<Result<Calls[N]>>;
export function callNative(name: string, ...args: unknown[]): Promise<unknown> {
  const send = (callId: number) => {
    if (!host.__react_call) throw new Error(`koromo: cannot call ${name}: the host has no __react_call`);
    host.__react_call(name, JSON.stringify(args[0]) ?? "null", callId);
  };
  const signal = (args[1] as CallOptions | undefined)?.signal;
  return signal ? bridge().askUntil(signal, send) : bridge().ask(send);
}

/** Calls `listener` with each one-off event of that name, while the component is mounted. */
export function useGameEvent<N extends NameIn<GameEvents>>(name: N, listener: (value: GameEvents[N]) => void): void {
  const latest = useEffectEvent(listener);
  // A layout effect, since the game may send the event as soon as it sees the commit.
  useLayoutEffect(() => bridge().events.add(name, (value) => latest(value as GameEvents[N])), [name]);
}

/** A ref to put on a node, and that node's entity: null until the game has made it, and again once it has gone. */
export function useEntityRef(): [ref: (node: NodeHandle | null) => (() => void) | undefined, entity: Entity | null] {
  const [entity, setEntity] = useState<Entity | null>(null);
  const ref = useCallback((node: NodeHandle | null) => {
    if (node === null) return;
    let attached = true;
    // A hidden node has no box to measure, but by the time of the answer it has an entity.
    node.measure().then((box) => {
      if (attached) setEntity(box?.entity ?? host.__react_entity_id?.(node.id) ?? null);
    });
    return () => {
      attached = false;
      setEntity(null);
    };
  }, []);
  return [ref, entity];
}
