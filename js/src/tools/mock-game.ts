// Plays the game for one state of a mock. Stores, calls and events stay in the script. Live values go to Go, which shows them.
import { bridge } from "../bridge/bridge";
import type { Entity } from "../bridge/game";
import { guarded } from "../host";
import { tell } from "./port";

type Table<T> = Readonly<Record<string, T>>;

/** A mock's values with no game's types. js/src/preview has the types that its author sees. */
export interface Values {
  readonly props?: Table<unknown>;
  readonly stores?: Table<unknown>;
  readonly queries?: Table<unknown>;
  readonly live?: Table<unknown>;
  readonly entityLive?: Table<Table<unknown>>;
  readonly places?: Table<{ readonly x: number; readonly y: number }>;
  readonly calls?: Table<(args: unknown, game: MockedGame) => unknown>;
  readonly start?: ((game: MockedGame) => unknown) | undefined;
}

export const TABLES = ["props", "stores", "queries", "live", "entityLive", "places", "calls"] as const;

/** Lays a state over its mock, name by name. */
export function overlay(mock: Values, state: Values): Values {
  const tables = TABLES.map((table) => [table, { ...mock[table], ...state[table] }]);
  return { ...Object.fromEntries(tables), start: state.start ?? mock.start };
}

/** A value crosses from a real game as JSON, so the UI never shares an object with it. */
function copy(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value) ?? "null");
}

export class MockedGame {
  readonly #values: Values;
  readonly #stores = new Map<string, unknown>();
  /** By name, and then by entity. A value that has no entity is under "". */
  readonly #live: Record<string, Record<string, number | string>> = {};
  #cleanUp: unknown;
  #ended = false;

  constructor(values: Values) {
    this.#values = values;
    for (const [name, value] of Object.entries({ ...values.stores, ...values.queries })) this.set(name, copy(value));
    for (const [name, value] of Object.entries(values.live ?? {})) this.#keepLive(name, value, "");
    for (const [name, byEntity] of Object.entries(values.entityLive ?? {})) {
      this.#live[name] ??= {};
      for (const [entity, value] of Object.entries(byEntity)) this.#keepLive(name, value, entity);
    }
    this.#sendLive();
  }

  // These four are arrows so that a mock can take them apart from the game.
  readonly get = (name: string): unknown => this.#stores.get(name);

  readonly set = (name: string, value: unknown): void => {
    if (this.#ended) return;
    this.#stores.set(name, value);
    bridge().channel(name).publish(copy(value));
  };

  readonly setLive = (name: string, value: unknown, entity?: Entity): void => {
    if (this.#ended) return;
    this.#keepLive(name, value, `${entity ?? ""}`);
    this.#sendLive();
  };

  readonly emit = (name: string, value: unknown): void => {
    if (this.#ended) return;
    for (const listener of bridge().events.of(name)) guarded(listener, copy(value));
  };

  /** Returns the answer to a call, as the host would give it. */
  async answer(name: string, args: unknown): Promise<object> {
    const call = this.#values.calls?.[name];
    if (typeof call !== "function") return { error: `no game is running: add "${name}" to the calls of a mock` };
    try {
      return { __koromo_value: copy(await call(args, this)) };
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }

  start(): void {
    if (!this.#ended) this.#cleanUp = this.#values.start?.(this);
  }

  end(): void {
    this.#ended = true;
    if (typeof this.#cleanUp === "function") guarded(this.#cleanUp as () => unknown, undefined);
    for (const name of this.#stores.keys()) bridge().channel(name).publish(undefined);
  }

  #keepLive(name: string, value: unknown, entity: string): void {
    if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") {
      throw new TypeError(`the mock's live value "${name}" must be a number or a string`);
    }
    this.#live[name] ??= {};
    this.#live[name][entity] = typeof value === "string" ? value : Number(value);
  }

  #sendLive(): void {
    const places = Object.entries(this.#values.places ?? {}).map(([entity, { x, y }]) => [entity, { x, y }]);
    tell("preview:live", { values: this.#live, places: Object.fromEntries(places) });
  }
}
