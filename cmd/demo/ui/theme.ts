import { createTheme, type Style, useViewport } from "koromo";

export const colors = {
  accent: "#ffc247",
  onAccent: "#33190a",
  text: "#f2fbff",
  muted: "#8fb6cc",
  panel: "#0b2238",
  raised: "#153a57",
  well: "#061626",
  border: "#2a5f80",
  focus: "#8ff0ff",
  backdrop: "#020a18b0",
} as const;

function makeTheme(compact: boolean) {
  return createTheme({
    colors,
    radius: 10,
    fontSize: compact ? 16 : 18,
    button: {
      root: compact ? { minHeight: 44, padding: "8px 16px", fontSize: 18 } : { padding: "12px 24px", fontSize: 20 },
      primary: { backgroundImage: "linear-gradient(#ffdd7a, #f7a72e)" },
    },
    modal: {
      backdrop: compact && { padding: 8 },
      root: [
        { borderRadius: 20, backgroundImage: "linear-gradient(#12385a, #0b2238 140px)" },
        compact ? { padding: "12px 16px", gap: 10 } : { padding: 28, gap: 18 },
      ],
      title: { fontSize: compact ? 24 : 32 },
    },
    progressBar: { root: { borderColor: "#020a18" } },
    prompt: { root: { fontSize: 17 } },
  });
}

export const theme = makeTheme(false);
export const compactTheme = makeTheme(true);

/** Says which layout fits: a desktop's, or that of a phone held one way or the other. */
export function useShape(): "wide" | "upright" | "sideways" {
  const { width, height } = useViewport();
  if (width >= 860 && height >= 590) return "wide";
  return height > width ? "upright" : "sideways";
}

/** The backdrop of a menu that has stopped the game. */
export const frosted: Style = { backdropFilter: "blur(7px)", backgroundColor: "#020a1870" };

export const column: Style = { flexDirection: "column" };
export const glass: Style = { backgroundColor: "#061626d0", border: "1px solid #2a5f80a0", borderRadius: 14 };
export const fullScreen: Style = { position: "absolute", inset: 0 };
export const centred: Style = { alignItems: "center", justifyContent: "center" };

export const caption: Style = {
  fontSize: 12,
  fontWeight: 700,
  letterSpacing: 1.5,
  textTransform: "uppercase",
  color: colors.muted,
};

export const headline: Style = { fontWeight: 700, fontStyle: "italic", textShadow: "0 3px #020a18" };

export const lettering: Style = { textOutline: "2px #071526", pointerEvents: "none" };

export function square(size: number): Style {
  return { width: size, height: size, flexShrink: 0 };
}
