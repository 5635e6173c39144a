import type { Color } from "../style.gen";

export interface Colors {
  /** What is chosen, filled or primary. */
  readonly accent: Color;
  /** Text and marks on the accent. */
  readonly onAccent: Color;
  readonly danger: Color;
  readonly onDanger: Color;
  readonly text: Color;
  readonly muted: Color;
  /** Dialogs, menus and tooltips. */
  readonly panel: Color;
  /** What stands out from a panel: secondary buttons. */
  readonly raised: Color;
  /** What is sunk into a panel: fields, tracks and empty boxes. */
  readonly well: Color;
  readonly border: Color;
  /** The focus ring. */
  readonly focus: Color;
  /** What dims the screen behind a modal. */
  readonly backdrop: Color;
}

/** A game's own tokens. The game declares them, by adding to this interface. */
// biome-ignore lint/suspicious/noEmptyInterface: games augment it
export interface GameTokens {}

/** The key `game`, which a theme has only if the game has declared tokens. */
export type WithGameTokens = keyof GameTokens extends never ? unknown : { readonly game: GameTokens };

/** The values that every widget's look is made from. */
export interface Tokens {
  readonly colors: Colors;
  readonly radius: number;
  readonly fontSize: number;
  /** The length of transitions, in milliseconds. */
  readonly duration: number;
}

export const defaultTokens: Tokens = {
  colors: {
    accent: "#f5b041",
    onAccent: "#241703",
    danger: "#d13b4b",
    onDanger: "#ffffff",
    text: "#eef1f8",
    muted: "#9aa4bd",
    panel: "#1a2032",
    raised: "#2c3550",
    well: "#0e121e",
    border: "#46527a",
    focus: "#8fd3ff",
    backdrop: "#05070db8",
  },
  radius: 8,
  fontSize: 18,
  duration: 120,
};
