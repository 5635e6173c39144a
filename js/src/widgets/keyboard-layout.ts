import type { ReactNode } from "react";

/** What a key does in place of typing. A `newline` key shows only for a `multiline` field. */
export type KeyAction = "shift" | "backspace" | "space" | "newline" | "left" | "right" | "done";

/** A key that types `text`, does an `action` or turns to a `page`. */
export interface KeyboardKey {
  readonly text?: string | undefined;
  /** What it types after shift. The default is `text` in upper case. */
  readonly shifted?: string | undefined;
  readonly action?: KeyAction | undefined;
  readonly page?: string | undefined;
  /** What it shows. The default is what it types, or else its label. */
  readonly face?: ReactNode;
  /** What narration calls it. The default is its text. */
  readonly label?: string | undefined;
  /** Its share of its row. The default is 1. */
  readonly width?: number | undefined;
}

/** Keys from left to right. A string is a key for each of its words. */
export type KeyboardRow = string | readonly (string | KeyboardKey)[];

/** A keyboard's pages by name. It opens on the first. */
export type KeyboardLayout = Readonly<Record<string, readonly KeyboardRow[]>>;

const backspace: KeyboardKey = { action: "backspace", label: "Delete", width: 2 };

/** A voice passes over punctuation, so each of these keys has a name. */
function named(keys: string, labels: string): KeyboardKey[] {
  const names = labels.split(", ");
  return keysOf(keys).map((key, index) => ({ ...key, label: names[index] }));
}

function lastRow(pageKey: KeyboardKey): KeyboardRow {
  return [
    { ...pageKey, width: 1.5 },
    { action: "left", label: "Left", face: "←", width: 1.5 },
    { action: "right", label: "Right", face: "→", width: 1.5 },
    { action: "space", label: "Space", width: 4 },
    { action: "newline", label: "New line", face: "¶" },
    { action: "done", label: "Done", width: 2.5 },
  ];
}

const qwerty = (): KeyboardLayout => ({
  letters: [
    "1 2 3 4 5 6 7 8 9 0",
    "q w e r t y u i o p",
    ["a s d f g h j k l", ...named("-", "hyphen")],
    [{ action: "shift", label: "Shift", width: 2 }, "z x c v b n m", backspace],
    lastRow({ page: "symbols", label: "Symbols", face: "#+=" }),
  ],
  symbols: [
    named(
      "! @ # $ % ^ & * ( )",
      "exclamation mark, at, hash, dollar, percent, caret, and, star, open paren, close paren",
    ),
    named(
      "~ ` _ + = [ ] { } |",
      "tilde, backtick, underscore, plus, equals, open bracket, close bracket, open brace, close brace, bar",
    ),
    named(
      `; : ' " , . < > / ?`,
      "semicolon, colon, apostrophe, quote, comma, dot, less, greater, slash, question mark",
    ),
    [
      ...named("\\ € £ ¥ § ° ¿ ¡", "backslash, euro, pound, yen, section, degree, open question, open exclamation"),
      backspace,
    ],
    lastRow({ page: "accents", label: "Accents", face: "àéñ" }),
  ],
  accents: [
    "à á â ã ä å æ ç è é",
    "ê ë ì í î ï ñ ò ó ô",
    ["õ ö ø œ ù ú û ü ý", { text: "ß", shifted: "ß" }],
    [{ action: "shift", label: "Shift", width: 2 }, "č ę ł ń ś š ž", backspace],
    lastRow({ page: "letters", label: "Letters", face: "abc" }),
  ],
});

/** QWERTY, with a page of symbols and one of accented letters. */
export const defaultKeyboardLayout: KeyboardLayout = /* @__PURE__ */ qwerty();

export function keysOf(row: KeyboardRow): KeyboardKey[] {
  return [row]
    .flat()
    .flatMap<KeyboardKey>((keys) =>
      typeof keys === "string" ? (keys.match(/\S+/g) ?? []).map((text) => ({ text })) : keys,
    );
}
