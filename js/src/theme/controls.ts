import type { Style } from "../style.gen";
import { control, DARKEN, eased, LIGHTEN, NO_WASH, ring } from "./shared";
import type { Tokens } from "./tokens";

export function button(t: Tokens) {
  const { colors } = t;
  return {
    root: {
      ...control(t),
      justifyContent: "center",
      gap: 8,
      padding: "9px 20px",
      borderWidth: 1,
      borderColor: "transparent",
      fontWeight: 700,
      boxShadow: NO_WASH,
      transition: eased(t, "backgroundColor", "boxShadow", "color", "scale", "opacity"),
      hover: { boxShadow: LIGHTEN },
      pressed: { boxShadow: DARKEN, scale: 0.97 },
    },
    primary: { backgroundColor: colors.accent, color: colors.onAccent },
    secondary: { backgroundColor: colors.raised, borderColor: colors.border },
    ghost: { fontWeight: 400 },
    danger: { backgroundColor: colors.danger, color: colors.onDanger },
    plain: { focusVisible: ring(colors.focus) },
  } satisfies Record<string, Style>;
}

function labelled(t: Tokens): Style {
  return { ...control(t), gap: 10, padding: "3px 0", transition: eased(t, "opacity") };
}

/** The well that a tick, a dot or a switch's thumb sits in. */
function socket(t: Tokens): Style {
  return {
    width: 24,
    height: 24,
    flexShrink: 0,
    alignItems: "center",
    justifyContent: "center",
    backgroundColor: t.colors.well,
    border: `2px solid ${t.colors.border}`,
    transition: eased(t, "backgroundColor", "borderColor", "scale"),
    checked: { backgroundColor: t.colors.accent, borderColor: t.colors.accent },
    hover: { borderColor: t.colors.accent },
    pressed: { scale: 0.92 },
  };
}

function mark(t: Tokens): Style {
  return { opacity: 0, scale: 0.4, transition: eased(t, "opacity", "scale"), checked: { opacity: 1, scale: 1 } };
}

/** Two borders of a turned box make a tick. */
export function tick(t: Tokens): Style {
  return { ...mark(t), width: 7, height: 13, marginTop: -3, flexShrink: 0, borderWidth: "0 3px 3px 0", rotate: 45 };
}

export function checkbox(t: Tokens) {
  return {
    root: labelled(t),
    box: { ...socket(t), borderRadius: t.radius * 0.75 },
    mark: { ...tick(t), borderColor: t.colors.onAccent },
  } satisfies Record<string, Style>;
}

export function toggle(t: Tokens) {
  return {
    root: labelled(t),
    track: { ...socket(t), width: 46, height: 26, padding: 2, justifyContent: "flex-start", borderRadius: 13 },
    thumb: {
      width: 18,
      height: 18,
      borderRadius: 9,
      backgroundColor: t.colors.muted,
      marginInlineStart: 0,
      transition: eased(t, "marginInlineStart", "backgroundColor"),
      checked: { marginInlineStart: 20, backgroundColor: t.colors.onAccent },
    },
  } satisfies Record<string, Style>;
}

export function radioGroup(t: Tokens) {
  return {
    root: { flexDirection: "column", alignItems: "flex-start", gap: "6px 20px" },
    option: labelled(t),
    ring: { ...socket(t), borderRadius: 12 },
    dot: { ...mark(t), width: 10, height: 10, borderRadius: 5, backgroundColor: t.colors.onAccent },
  } satisfies Record<string, Style>;
}

/** The same in both orientations. The component adds each part's place. */
export function slider(t: Tokens) {
  const { colors } = t;
  return {
    root: { ...control(t), justifyContent: "center", focusVisible: { outline: "none" } },
    track: { borderRadius: 4, backgroundColor: colors.well, boxShadow: `0 0 0 1px ${colors.border}` },
    fill: { borderRadius: 4, backgroundColor: colors.accent },
    thumb: {
      width: 20,
      height: 20,
      borderRadius: "50%",
      backgroundColor: colors.text,
      boxShadow: "0 1px 4px #00000099",
      transition: eased(t, "scale", "backgroundColor"),
      focusVisible: ring(colors.focus),
      hover: { scale: 1.15 },
      pressed: { backgroundColor: colors.accent },
    },
  } satisfies Record<string, Style>;
}

export function progressBar({ colors, radius, duration }: Tokens) {
  return {
    root: {
      height: 14,
      minWidth: 80,
      flexShrink: 0,
      alignItems: "center",
      justifyContent: "center",
      backgroundColor: colors.well,
      border: `1px solid ${colors.border}`,
      borderRadius: radius,
      overflow: "hidden",
    },
    fill: {
      backgroundColor: colors.accent,
      backgroundImage: "linear-gradient(#ffffff38, #ffffff00 60%)",
      transition: `width ${duration}ms ease-out`,
    },
  } satisfies Record<string, Style>;
}

export function field(t: Tokens): Style {
  return {
    ...control(t),
    padding: "9px 12px",
    backgroundColor: t.colors.well,
    border: `1px solid ${t.colors.border}`,
    transition: eased(t, "borderColor", "opacity"),
  };
}

export function textInput(t: Tokens) {
  const { colors } = t;
  return {
    root: {
      ...field(t),
      minWidth: 160,
      cursor: "text",
      caretColor: colors.accent,
      placeholderColor: colors.muted,
      focused: { borderColor: colors.accent },
      hover: { borderColor: colors.accent },
    },
    multiline: { minHeight: t.fontSize * 1.2 * 3 + 20, alignItems: "flex-start" },
  } satisfies Record<string, Style>;
}
