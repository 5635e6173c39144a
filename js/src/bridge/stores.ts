import { useCallback, useContext, useRef, useSyncExternalStore } from "react";
import { RootId } from "../renderer/root";
import { bridge } from "./bridge";
import type { Channel, Topic } from "./channel";
import type { Entity } from "./game";
import type { NameIn, Queries, Stores } from "./names";

/** Follows one store of the table `T`. Until it has a value, it is `initial`, or else `Unset`. */
interface StoreHook<T, Unset> {
  <N extends NameIn<T>>(name: N): T[N] | Unset;
  <N extends NameIn<T>, I extends Initial<T[N]>>(name: N, initial: I): Value<T[N], I>;
  /** Renders again only when what `select` returns changes, compared one level deep. */
  <N extends NameIn<T>, I extends Initial<T[N]>, R>(name: N, initial: I, select: (value: Value<T[N], I>) => R): R;
}

type Initial<V> = V | null | undefined;

/** With no generated types, a store is taken to be like its initial value. */
type Value<V, I> = unknown extends V
  ? I extends null | undefined
    ? unknown
    : Widened<I>
  : NonNullable<V> | Extract<I, null | undefined>;

type Widened<I> = I extends number ? number : I extends string ? string : I extends boolean ? boolean : I;

type Rows = { [N in keyof Queries]: readonly Queries[N][] };
type Selector = (value: unknown) => unknown;

const NO_ROWS: readonly never[] = [];
const NO_VIEWPORT: Viewport = { width: 0, height: 0, scale: 1 };
const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** Follows any store, be it a resource or a query. */
export const useBridgeState = useStore as StoreHook<Stores & Rows, undefined>;

/** Follows a value that the game publishes. */
export const useResource = useStore as StoreHook<Stores, undefined>;

/** Follows all the rows of a query. A row that has not changed keeps its identity. */
export const useQuery = ((name: string, initial?: unknown, select?: Selector) =>
  useStore(name, initial === undefined ? NO_ROWS : initial, select)) as StoreHook<Rows, never>;

/** The entities of a query's rows. It renders again only when one comes or goes. */
export function useQueryEntities(name: NameIn<Queries>): readonly Entity[] {
  const channel = bridge().channel(name);
  return useTopic(channel, "entities", () => channel.entities());
}

/** One entity's row of a query, if it has one. It renders again only when that row changes. */
export function useQueryRow<N extends NameIn<Queries>>(name: N, entity: Entity): Queries[N] | undefined {
  const channel = bridge().channel(name);
  return useTopic(channel, entity, () => channel.row(entity) as Queries[N] | undefined);
}

export type InputDevice = "mouse" | "touch" | "keyboard" | "gamepad";

/** The device that the player used last. */
export function useInputDevice(): InputDevice {
  return useStore("koromo:device", "mouse") as InputDevice;
}

/** A root's size in logical pixels, and the physical pixels in one of those. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
}

/** The viewport of the component's root. Its size is 0 until the first layout. */
export function useViewport(): Viewport {
  return useStore(`koromo:viewport:${useContext(RootId)}`, NO_VIEWPORT) as Viewport;
}

/** How far the safe area lies from each edge of a root, in its logical pixels. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** The safe area of the component's root. Dialogs, menus, tooltips and clamped anchors keep to it by themselves. */
export function useSafeArea(): Insets {
  return useStore(`koromo:safeArea:${useContext(RootId)}`, NO_INSETS) as Insets;
}

/** Whether the game has turned reduced motion on. Styles follow it by themselves. */
export function useReducedMotion(): boolean {
  return useStore("koromo:reducedMotion", false) as boolean;
}

/** The id of the root that the component is in: `"main"`, or one that the game has added. */
export function useRoot(): string {
  return useContext(RootId);
}

export function useStore(name: string, initial?: unknown, select?: Selector): unknown {
  const channel = bridge().channel(name);
  const last = useRef<unknown>(undefined);
  let memo: { source: unknown; result: unknown } | undefined;
  return useTopic(channel, "value", () => {
    const source = channel.value ?? initial;
    if (select === undefined && source === channel.value) return source;
    if (memo === undefined || memo.source !== source) {
      // Selectors and initial values are mostly written inline, so an equal result has to keep its identity.
      const result = select === undefined ? source : select(source);
      if (!shallowEqual(last.current, result)) last.current = result;
      memo = { source, result: last.current };
    }
    return memo.result;
  });
}

function useTopic<T>(channel: Channel, topic: Topic, read: () => T): T {
  const subscribe = useCallback((listener: () => void) => channel.listeners.add(topic, listener), [channel, topic]);
  return useSyncExternalStore(subscribe, read);
}

function shallowEqual(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!isPlain(a) || !isPlain(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && Object.is(a[key], b[key]));
}

function isPlain(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}
