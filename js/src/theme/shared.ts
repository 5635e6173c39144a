import type { Color, Style } from "../style.gen";
import type { Tokens } from "./tokens";

/** Washes that suit any colour beneath them, so hover and pressed still work when a game sets its own background. */
export const LIGHTEN = "inset 0 0 0 999px #ffffff1f";
export const DARKEN = "inset 0 0 0 999px #0000002e";
export const NO_WASH = "inset 0 0 0 999px #ffffff00";

export function eased({ duration }: Tokens, ...keys: string[]): string {
  return keys.map((key) => `${key} ${duration}ms ease-out`).join(", ");
}

export function ring(color: Color, outlineOffset = 2): Style {
  return { outline: `2px solid ${color}`, outlineOffset };
}

/** What every widget that takes input has in common. */
export function control({ colors, fontSize, radius }: Tokens): Style {
  return {
    alignItems: "center",
    borderRadius: radius,
    color: colors.text,
    fontSize,
    cursor: "pointer",
    focusVisible: ring(colors.focus),
    disabled: { opacity: 0.45, cursor: "not-allowed" },
  };
}

/** A surface on the top layer. It resets the text style that it would inherit from its owner. */
export function panel({ colors, fontSize, radius }: Tokens): Style {
  return {
    flexDirection: "column",
    backgroundColor: colors.panel,
    border: `1px solid ${colors.border}`,
    borderRadius: radius,
    boxShadow: "0 8px 24px #00000080",
    color: colors.text,
    fontSize,
    fontWeight: 400,
    textAlign: "start",
    textTransform: "none",
    whiteSpace: "normal",
    cursor: "default",
  };
}
