import type { Game } from "./game";

/** One table of the generated `Game`. With no generated file any name passes; with one, a missing table has none. */
type Table<K extends string, Loose> = keyof Game extends never
  ? Record<string, Loose>
  : Game extends Record<K, infer T>
    ? T
    : Record<never, never>;

type Names<K extends string> = keyof Game extends never ? string : Game extends Record<K, infer T> ? T : never;

export type Stores = Table<"stores", unknown>;
export type Queries = Table<"queries", { readonly entity: number; readonly [field: string]: unknown }>;
export type Calls = Table<"calls", { args: unknown; result: unknown }>;
export type GameEvents = Table<"events", unknown>;
export type LiveValues = Table<"live", unknown>;
export type EntityLiveValues = Table<"entityLive", unknown>;
export type BundleName = Names<"bundles">;
export type PainterName = Names<"painters">;
export type ShaderName = Names<"shaders">;
export type NameIn<T> = keyof T & string;
