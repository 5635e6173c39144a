import type { Style } from "../style.gen";
import { control, DARKEN, eased, LIGHTEN, NO_WASH, panel, ring } from "./shared";
import type { Tokens } from "./tokens";

export function keyboard(t: Tokens) {
  const { colors, duration, fontSize } = t;
  return {
    root: {
      ...panel(t),
      width: fontSize * 30,
      maxWidth: "100%",
      gap: 5,
      padding: 8,
      // A layer that can scroll keeps off its owner. The rows shrink first.
      overflowY: "auto",
      // Keys lie as they are listed, in any language.
      direction: "ltr",
      enter: { style: { opacity: 0, translate: "0 -4px" }, duration, easing: "ease-out" },
    },
    row: { height: Math.round(fontSize * 2.3), minHeight: Math.round(fontSize * 1.1), gap: 5 },
    key: {
      ...control(t),
      flexBasis: 0,
      justifyContent: "center",
      gap: 5,
      whiteSpace: "nowrap",
      borderRadius: t.radius * 0.75,
      backgroundColor: colors.raised,
      boxShadow: NO_WASH,
      transition: eased(t, "boxShadow"),
      checked: { backgroundColor: colors.accent, color: colors.onAccent },
      focusVisible: { ...ring(colors.focus, 1), boxShadow: LIGHTEN },
      hover: { boxShadow: LIGHTEN },
      pressed: { boxShadow: DARKEN },
    },
    action: { paddingInline: 3, backgroundColor: colors.well, fontSize: Math.round(fontSize * 0.85) },
    done: { backgroundColor: colors.accent, color: colors.onAccent, fontWeight: 700 },
    field: { borderColor: colors.accent },
  } satisfies Record<string, Style>;
}
