import type { PadKind } from "../bridge/gamepads";
import type { PadButton } from "../events.gen";
import type { Style } from "../style.gen";
import { modal } from "./containers";
import { field } from "./controls";
import { eased, panel, ring } from "./shared";
import type { Tokens } from "./tokens";

/** One key or button that a prompt shows. `label` is what is printed on it, or else what players call it. */
export type Glyph =
  | { readonly kind: "keyboard"; readonly code: string; readonly label: string }
  /** `button` is by place, so the glyph for `confirm` is the bottom face button's even while the two are swapped. */
  | { readonly kind: PadKind; readonly button: PadButton; readonly label: string };

/** Its lengths are in em, so that a prompt grows with the sentence that it is in. */
export function prompt({ colors }: Tokens) {
  const cap: Style = {
    height: "1.7em",
    minWidth: "1.7em",
    flexShrink: 0,
    alignItems: "center",
    justifyContent: "center",
    backgroundColor: colors.well,
    border: `1px solid ${colors.muted}`,
    color: colors.text,
    fontSize: "0.72em",
    fontWeight: 700,
    textTransform: "none",
    whiteSpace: "nowrap",
  };
  return {
    root: { flexShrink: 0, alignItems: "center", gap: "0.15em", direction: "ltr" },
    key: {
      ...cap,
      paddingInline: "0.4em",
      backgroundColor: colors.raised,
      borderBottomWidth: 2,
      borderRadius: "0.3em",
    },
    round: { ...cap, borderRadius: "50%" },
    bumper: { ...cap, height: "1.5em", paddingInline: "0.5em", borderRadius: "0.5em" },
    trigger: { ...cap, paddingInline: "0.35em", borderRadius: "0.8em 0.8em 0.2em 0.2em" },
  } satisfies Record<string, Style>;
}

export function stepper(t: Tokens) {
  const { colors } = t;
  return {
    root: { ...field(t), minWidth: 160, padding: 0, hover: { borderColor: colors.accent } },
    value: {
      flexGrow: 1,
      minWidth: 0,
      alignItems: "center",
      justifyContent: "center",
      padding: "9px 0",
      textAlign: "center",
    },
    arrow: {
      width: 36,
      flexShrink: 0,
      alignSelf: "stretch",
      alignItems: "center",
      justifyContent: "center",
      color: colors.muted,
      transition: eased(t, "color", "opacity", "scale"),
      hover: { color: colors.accent },
      pressed: { scale: 0.85 },
    },
    end: { opacity: 0.25 },
  } satisfies Record<string, Style>;
}

export function radialMenu(t: Tokens) {
  const { colors, duration } = t;
  const center: Style = { flexDirection: "column", alignItems: "center", justifyContent: "center" };
  return {
    backdrop: modal(t).backdrop,
    root: {
      ...panel(t),
      width: 360,
      maxWidth: "100%",
      aspectRatio: 1,
      flexShrink: 0,
      borderRadius: "50%",
      textAlign: "center",
      cursor: "pointer",
      enter: { style: { opacity: 0, scale: 0.85 }, duration, easing: "ease-out" },
      exit: { style: { opacity: 0 }, duration },
    },
    hub: { ...center, backgroundColor: colors.well, border: `1px solid ${colors.border}`, borderRadius: "50%" },
    option: {
      ...center,
      gap: 4,
      padding: "6px 10px",
      borderRadius: t.radius,
      cursor: "pointer",
      transition: eased(t, "color"),
      checked: { fontWeight: 700 },
      focused: { color: colors.accent },
      focusVisible: ring(colors.focus),
      disabled: { opacity: 0.45, cursor: "not-allowed" },
    },
    wedge: { fill: "transparent", stroke: colors.border, strokeWidth: 1 },
    aimedWedge: { fill: colors.raised },
  } satisfies Record<string, Style>;
}
