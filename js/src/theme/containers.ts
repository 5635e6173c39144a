import type { Style } from "../style.gen";
import { field, tick } from "./controls";
import { control, eased, panel, ring } from "./shared";
import type { Tokens } from "./tokens";

export function select(t: Tokens) {
  const { colors, duration } = t;
  return {
    root: { flexDirection: "column", minWidth: 160 },
    trigger: {
      ...field(t),
      justifyContent: "space-between",
      gap: 16,
      checked: { borderColor: colors.accent },
      hover: { borderColor: colors.accent },
      pressed: { backgroundColor: colors.panel },
    },
    placeholder: { color: colors.muted },
    arrow: {
      width: 9,
      height: 9,
      flexShrink: 0,
      marginInlineEnd: 3,
      borderWidth: "0 2px 2px 0",
      borderColor: colors.muted,
      rotate: 45,
      translate: "0 -2px",
      transition: eased(t, "rotate", "translate"),
      checked: { rotate: 225, translate: "0 2px" },
    },
    menu: {
      ...panel(t),
      ...scrollView(t).root,
      padding: 4,
      maxHeight: 300,
      overflowY: "auto",
      enter: { style: { opacity: 0, translate: "0 -4px" }, duration, easing: "ease-out" },
    },
    option: {
      ...control(t),
      flexShrink: 0,
      justifyContent: "space-between",
      gap: 16,
      padding: 8,
      paddingInlineEnd: 12,
      borderRadius: t.radius * 0.75,
      transition: eased(t, "backgroundColor"),
      checked: { color: colors.accent },
      focusVisible: { ...ring(colors.focus, -2), backgroundColor: colors.raised },
      hover: { backgroundColor: colors.raised },
      pressed: { backgroundColor: colors.border },
    },
    mark: { ...tick(t), borderColor: colors.accent },
  } satisfies Record<string, Style>;
}

export function tabs(t: Tokens) {
  const { colors, radius } = t;
  return {
    root: { flexDirection: "column", gap: 16 },
    list: { flexShrink: 0, gap: 4, borderBottom: `1px solid ${colors.border}` },
    tab: {
      ...control(t),
      gap: 8,
      padding: "9px 18px",
      marginBottom: -1,
      borderRadius: `${radius}px ${radius}px 0 0`,
      borderBottom: "3px solid transparent",
      color: colors.muted,
      fontWeight: 700,
      transition: eased(t, "color", "borderColor", "backgroundColor"),
      checked: { color: colors.text, borderBottomColor: colors.accent },
      focusVisible: ring(colors.focus, -2),
      hover: { color: colors.text, backgroundColor: "#ffffff12" },
      pressed: { backgroundColor: "#ffffff20" },
    },
    panel: { flexDirection: "column", flexGrow: 1, minHeight: 0 },
  } satisfies Record<string, Style>;
}

export function modal(t: Tokens) {
  // Fading the backdrop's opacity would take a layer as large as the screen.
  const fade = { style: { backgroundColor: "transparent" }, duration: t.duration };
  return {
    backdrop: {
      alignItems: "center",
      justifyContent: "center",
      padding: 24,
      backgroundColor: t.colors.backdrop,
      enter: fade,
      exit: fade,
    },
    root: {
      ...panel(t),
      gap: 16,
      padding: 24,
      minWidth: 280,
      maxWidth: "100%",
      maxHeight: "100%",
      borderRadius: t.radius * 1.5,
      boxShadow: "0 16px 48px #000000a0",
      enter: { style: { opacity: 0, scale: 0.94, translate: "0 8px" }, duration: t.duration * 1.5, easing: "ease-out" },
      exit: { style: { opacity: 0 }, duration: t.duration },
    },
    title: { fontSize: Math.round(t.fontSize * 1.35), fontWeight: 700 },
  } satisfies Record<string, Style>;
}

export function tooltip(t: Tokens) {
  return {
    root: {
      ...panel(t),
      gap: 4,
      padding: "7px 11px",
      maxWidth: 300,
      backgroundColor: t.colors.well,
      fontSize: Math.round(t.fontSize * 0.85),
      enter: { style: { opacity: 0 }, duration: t.duration },
    },
  } satisfies Record<string, Style>;
}

export function scrollView({ colors }: Tokens) {
  return {
    root: { scrollbarColor: `${colors.border} transparent`, focusVisible: ring(colors.focus) },
    content: {},
  } satisfies Record<string, Style>;
}

export function draggable(t: Tokens) {
  return {
    root: {
      cursor: "grab",
      borderRadius: t.radius,
      transition: eased(t, "scale", "opacity"),
      focusVisible: ring(t.colors.focus),
      pressed: { cursor: "grabbing", scale: 1.08, opacity: 0.9 },
      disabled: { cursor: "not-allowed", opacity: 0.45 },
    },
  } satisfies Record<string, Style>;
}

export function dropTarget(t: Tokens) {
  const { colors } = t;
  return {
    root: {
      alignItems: "center",
      justifyContent: "center",
      backgroundColor: colors.well,
      border: `2px solid ${colors.raised}`,
      borderRadius: t.radius,
      transition: eased(t, "borderColor", "backgroundColor"),
      focusVisible: ring(colors.focus),
      hover: { borderColor: colors.accent, backgroundColor: colors.panel },
      disabled: { opacity: 0.45 },
    },
  } satisfies Record<string, Style>;
}
