// The default glyphs of Prompt: what each pad and key is called, and how it is drawn.
// Tables that take code to build are functions, so that a UI with no prompts does not bundle them.
import type { PadKind } from "../bridge/gamepads";
import { Node, Text } from "../elements";
import type { PadButton } from "../events.gen";
import type { Color, StyleProp } from "../style.gen";
import { Svg } from "../svg";
import type { Glyph } from "../theme/gamepad";

type Labels = { readonly [B in PadButton]?: string };

const NUMBERED: Labels = {
  leftBumper: "L1",
  rightBumper: "R1",
  leftTrigger: "L2",
  rightTrigger: "R2",
  leftStick: "L3",
  rightStick: "R3",
};
const LETTERED: Labels = { confirm: "A", back: "B", west: "X", north: "Y", select: "View", start: "Menu" };

const padLabels = (): Record<PadKind, Labels> => ({
  xbox: {
    ...LETTERED,
    leftBumper: "LB",
    rightBumper: "RB",
    leftTrigger: "LT",
    rightTrigger: "RT",
    leftStick: "LS",
    rightStick: "RS",
  },
  playstation: {
    ...NUMBERED,
    confirm: "Cross",
    back: "Circle",
    west: "Square",
    north: "Triangle",
    select: "Create",
    start: "Options",
  },
  nintendo: {
    confirm: "B",
    back: "A",
    west: "Y",
    north: "X",
    leftBumper: "L",
    rightBumper: "R",
    leftTrigger: "ZL",
    rightTrigger: "ZR",
    leftStick: "LS",
    rightStick: "RS",
    select: "Minus",
    start: "Plus",
  },
  steamDeck: { ...NUMBERED, ...LETTERED },
  other: { ...NUMBERED, confirm: "Bottom button", back: "Right button", west: "Left button", north: "Top button" },
});

const capitalized = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export function padGlyph(kind: PadKind, button: PadButton): Glyph {
  return { kind, button, label: padLabels()[kind][button] ?? capitalized(button) };
}

const KEY_LABELS: Readonly<Record<string, string>> = {
  " ": "Space",
  Escape: "Esc",
  Control: "Ctrl",
  Delete: "Del",
  Insert: "Ins",
  PageUp: "PgUp",
  PageDown: "PgDn",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** `printed` holds what is on the keys that differ from a US keyboard's. */
export function keyGlyph(code: string, printed: Readonly<Record<string, string>>): Glyph {
  const bare = code.replace(/^(Key|Digit|Arrow)(?=.)/, "").replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, "$1");
  const name = printed[code] ?? KEY_LABELS[bare] ?? bare.replace(/^Numpad/, "Num ");
  // The capital of ß is two letters, which no key has on it.
  const label = name.length === 1 && name.toUpperCase().length === 1 ? name.toUpperCase() : name;
  return { kind: "keyboard", code, label };
}

/** Paths in a box of 24 by 24. */
interface Icon {
  readonly stroked?: string;
  readonly filled?: string;
  readonly faint?: string;
  readonly turn?: number;
}

const dot = (x: number, y: number, r = 3.6) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const diamond = (turn: number): Icon => ({ turn, filled: dot(12, 5), faint: dot(19, 12) + dot(12, 19) + dot(5, 12) });
const D_PAD: Icon = { filled: "M8.5 1h7v8h-7z", faint: "M8.5 1h7v7.5H23v7h-7.5V23h-7v-7.5H1v-7h7.5z" };
const ARROW: Icon = { stroked: "M12 20V4M6 10l6-6l6 6" };
const LINES: Icon = { stroked: "M5 7h14M5 12h14M5 17h14" };

/** By label. A label with no icon is written out. */
const padIcons = (): Readonly<Record<string, Icon>> => ({
  Cross: { stroked: "M6 6l12 12M18 6L6 18" },
  Circle: { stroked: dot(12, 12, 7.5) },
  Square: { stroked: "M5.5 5.5h13v13h-13z" },
  Triangle: { stroked: "M12 3.5l8 13.5H4z" },
  "Top button": diamond(0),
  "Right button": diamond(90),
  "Bottom button": diamond(180),
  "Left button": diamond(270),
  Up: D_PAD,
  Right: { ...D_PAD, turn: 90 },
  Down: { ...D_PAD, turn: 180 },
  Left: { ...D_PAD, turn: 270 },
  Menu: LINES,
  Options: LINES,
  View: { stroked: "M5 13V6h10M10 11h9v7h-9z" },
  Create: { stroked: "M12 6v11M5 9l2.5 8M19 9l-2.5 8" },
  Plus: { stroked: "M5 12h14M12 5v14" },
  Minus: { stroked: "M5 12h14" },
  Start: { filled: "M7 5l13 7l-13 7z" },
  Select: { filled: "M4 9h16v6H4z" },
  Home: { filled: "M12 3l10 9h-3v8h-5v-5h-4v5H5v-8H2z" },
});

const keyIcons = (): Readonly<Record<string, Icon>> => ({
  Up: ARROW,
  Right: { ...ARROW, turn: 90 },
  Down: { ...ARROW, turn: 180 },
  Left: { ...ARROW, turn: 270 },
});

const TINTS: { readonly [K in Glyph["kind"]]?: Readonly<Record<string, Color>> } = {
  xbox: { A: "#6ed35a", B: "#ff6b62", X: "#55aaff", Y: "#ffd643" },
  playstation: { Cross: "#8fb4f2", Circle: "#ff7b7b", Square: "#f09ad8", Triangle: "#4fdcb0" },
};

/** Names the part of the prompt's look that a glyph has. */
export function shapeOf(glyph: Glyph): "key" | "bumper" | "trigger" | "round" {
  if (glyph.kind === "keyboard") return "key";
  if (glyph.button.endsWith("Bumper")) return "bumper";
  return glyph.button.endsWith("Trigger") ? "trigger" : "round";
}

const ICON_SIZE = { width: "1.2em", height: "1.2em" } as const;
const NARROW = { fontSize: "0.8em" } as const;

export function DefaultGlyph({ glyph, look, style }: { glyph: Glyph; look: StyleProp; style: StyleProp }) {
  const icon = (glyph.kind === "keyboard" ? keyIcons() : padIcons())[glyph.label];
  const color = TINTS[glyph.kind]?.[glyph.label];
  return (
    <Node style={[look, color && { color }, style]}>
      {icon ? (
        <Svg.svg viewBox="0 0 24 24" fill="currentColor" style={ICON_SIZE}>
          <g transform={`rotate(${icon.turn ?? 0} 12 12)`}>
            {icon.faint && <path d={icon.faint} opacity={0.3} />}
            {icon.filled && <path d={icon.filled} />}
            {icon.stroked && (
              <path
                d={icon.stroked}
                fill="none"
                stroke="currentColor"
                strokeWidth={2.6}
                strokeLinecap="round"
                strokeLinejoin="round"
              />
            )}
          </g>
        </Svg.svg>
      ) : (
        <Text style={shapeOf(glyph) === "round" && glyph.label.length > 1 && NARROW}>{glyph.label}</Text>
      )}
    </Node>
  );
}
