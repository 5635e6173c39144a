import { createTheme, type Style } from "koromo";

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

export const theme = createTheme({
  colors,
  radius: 10,
  button: {
    root: { padding: "12px 24px", fontSize: 20 },
    primary: { backgroundImage: "linear-gradient(#ffdd7a, #f7a72e)" },
  },
  modal: {
    root: { padding: 28, gap: 18, borderRadius: 20, backgroundImage: "linear-gradient(#12385a, #0b2238 140px)" },
    title: { fontSize: 32 },
  },
  progressBar: { root: { borderColor: "#020a18" } },
});

export const column: Style = { flexDirection: "column" };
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

export function square(size: number): Style {
  return { width: size, height: size, flexShrink: 0 };
}
