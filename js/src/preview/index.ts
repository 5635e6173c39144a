// The types of a mock: what stands in for the game under `koromo preview` and `koromo inspect`.
import type { JSXElementConstructor, ReactNode } from "react";
import type { Entity, Game } from "../bridge/game";
import type { Calls, EntityLiveValues, GameEvents, LiveValues, NameIn, Queries, Stores } from "../bridge/names";

type Rows = { [N in keyof Queries]: readonly Queries[N][] };
type Data = keyof Game extends never ? Record<string, unknown> : Stores & Rows;

/** The game as a mock plays it. Once another state is shown, its methods change nothing. */
export interface MockGame {
  /** The present value of a store, or the rows of a query. */
  get<N extends NameIn<Data>>(name: N): Data[N];
  set<N extends NameIn<Data>>(name: N, value: Data[N]): void;
  setLive<N extends NameIn<LiveValues>>(name: N, value: LiveValues[N]): void;
  setLive<N extends NameIn<EntityLiveValues>>(name: N, value: EntityLiveValues[N], entity: Entity): void;
  /** Sends an event to `useGameEvent`. */
  emit<N extends NameIn<GameEvents>>(name: N, value: GameEvents[N]): void;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a function with no result returns nothing
type Answer<R> = null extends R ? R | void : R;

type MockCall<C> = C extends { args: infer A; result: infer R }
  ? (args: A, game: MockGame) => Answer<R> | Promise<Answer<R>>
  : never;

/** What the game holds and does. In a state, each name here replaces the mock's own. */
export interface MockValues {
  stores?: Partial<Stores>;
  queries?: Partial<Rows>;
  live?: Partial<LiveValues>;
  entityLive?: { [N in keyof EntityLiveValues]?: Readonly<Record<Entity, EntityLiveValues[N]>> };
  /** Where each entity's anchors go, in logical pixels from the viewport's corner. */
  places?: Readonly<Record<Entity, { readonly x: number; readonly y: number }>>;
  /** What a function throws rejects its call. */
  calls?: { [N in keyof Calls]?: MockCall<Calls[N]> };
  /** Runs once the state is shown. What it returns runs when that ends. */
  // biome-ignore lint/suspicious/noConfusingVoidType: as in useEffect
  start?(game: MockGame): void | (() => void);
}

type PropsOf<C> = C extends JSXElementConstructor<infer P> ? P : never;
type PropsOption<P> = Record<never, never> extends P ? { props?: P } : { props: P };

/** The default export of a mock's file. `C` is the type of the component, which gives that of its props. */
export type Mock<C = () => ReactNode> = MockValues &
  PropsOption<PropsOf<C>> & {
    /** The export to show, where the file has several. */
    component?: string;
    /** Puts providers or a backdrop around the component. */
    wrap?(children: ReactNode): ReactNode;
    /** The states to choose from. The first is shown at the start. */
    states?: Readonly<Record<string, MockValues & { props?: Partial<PropsOf<C>> }>>;
  };
