import { createElement, type ReactElement } from "react";
import { TEXT } from "../renderer/instance";
import type { LiveStyle } from "../style.gen";
import type { Entity } from "./game";
import type { EntityLiveValues, LiveValues, NameIn } from "./names";

/** How a live number is written. */
export interface NumberFormat {
  /** `percent` writes 0.5 as 50%, `time` writes seconds as 1:05, and `compact` writes 1200 as 1.2K. */
  readonly style?: "decimal" | "percent" | "time" | "compact";
  readonly decimals?: number;
  /** The least number of digits, filled with zeros. */
  readonly pad?: number;
  /** Writes + before a positive number. */
  readonly sign?: boolean;
  /** The separator of thousands. */
  readonly group?: string;
  /** The decimal separator. */
  readonly point?: string;
  /** The digit 0 of the script to write in, as `(0).toLocaleString(language)` gives it. */
  readonly zero?: string;
  readonly round?: "nearest" | "up" | "down";
}

/** A value of the game's that Go shows each frame, with no work in JavaScript. As a style's value, it is its number. */
export class Live {
  readonly $live: { readonly name: string; readonly entity?: Entity | undefined };

  constructor(name: string, entity: Entity | undefined) {
    this.$live = { name, entity };
  }

  /** A style's value that goes through `output` as the number goes through `input`, and stops at the ends. */
  map<const V>(input: readonly number[], output: readonly V[]): LiveStyle<V> {
    return { $live: this.$live, input, output };
  }

  /** The value as text, to put in a `Text` or anywhere else. */
  text(format?: NumberFormat): ReactElement {
    return createElement(TEXT, { live: { source: this.$live, format } });
  }
}

/** Names a live value of the game's, or a field of an entity's component. It is not a hook: call it anywhere. */
export function live(name: NameIn<LiveValues>): Live;
export function live(name: NameIn<EntityLiveValues>, entity: Entity): Live;
export function live(name: string, entity?: Entity): Live {
  return new Live(name, entity);
}
