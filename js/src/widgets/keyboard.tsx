import { createContext, type ReactNode, useContext, useState } from "react";
import { announce } from "../bridge/narration";
import { useRoot } from "../bridge/stores";
import { Node } from "../elements";
import { HostButton, HostPortal } from "../elements.gen";
import type { KeyEvent, PadEvent, UIEvent } from "../events";
import type { PadButton } from "../events.gen";
import { host, reportError } from "../host";
import { usePlayerAround } from "../renderer/player";
import { useTheme } from "../theme/theme";
import { KeyboardContext, type KeyboardProps } from "./keyboard-context";
import {
  defaultKeyboardLayout,
  type KeyAction,
  type KeyboardKey,
  type KeyboardLayout,
  keysOf,
} from "./keyboard-layout";
import { Prompt } from "./prompt";
import { partID } from "./value";

export interface KeyboardProviderProps {
  /** The default is `defaultKeyboardLayout`. With `null`, the fields inside have no keyboard. */
  layout?: KeyboardLayout | null | undefined;
  children?: ReactNode;
}

const LayoutContext = /* @__PURE__ */ createContext(defaultKeyboardLayout);

/** Gives each `TextInput` inside it an on-screen keyboard, which a pad's confirm button opens. */
export function KeyboardProvider({ layout = defaultKeyboardLayout, children }: KeyboardProviderProps): ReactNode {
  return (
    <KeyboardContext value={layout && Keyboard}>
      <LayoutContext value={layout ?? defaultKeyboardLayout}>{children}</LayoutContext>
    </KeyboardContext>
  );
}

/** What each action sends the field. Control+Enter submits a field of any number of lines. */
const INPUTS = {
  backspace: { key: "Backspace" },
  space: { text: " " },
  newline: { text: "\n" },
  left: { key: "ArrowLeft" },
  right: { key: "ArrowRight" },
  done: { key: "Control+Enter" },
} satisfies Record<Exclude<KeyAction, "shift">, object>;

const SHORTCUTS: { readonly [A in KeyAction]?: PadButton } = {
  shift: "leftTrigger",
  backspace: "west",
  space: "north",
  left: "leftBumper",
  right: "rightBumper",
  done: "start",
};

/** ARIA has no word for it. */
const ROLE = "keyboard";

/** The keyboard lies inside its field, whose handlers should not hear of its keys. */
const stop = (event: UIEvent) => event.stopPropagation();
const SEALED = {
  onPress: stop,
  onRelease: stop,
  onClick: stop,
  onDoubleClick: stop,
  onContextMenu: stop,
  onAuxClick: stop,
  onMouseMove: stop,
  onWheel: stop,
  onScroll: stop,
  onFocusIn: stop,
  onPadUp: stop,
  onKeyUp: stop,
};

function Keyboard({ field, label, testID, multiline, onClose }: KeyboardProps) {
  const layout = useContext(LayoutContext);
  const root = useRoot();
  const look = useTheme().keyboard;
  const [ref, player] = usePlayerAround();
  const [page, setPage] = useState<string>();
  const [shift, setShift] = useState(false);
  const pages = new Map(Object.entries(layout));
  const shown = (page === undefined ? undefined : pages.get(page)) ?? Object.values(layout)[0] ?? [];
  const rows = shown.map((row) => keysOf(row).filter((key) => multiline || key.action !== "newline"));

  const send = (input: object) => host.__koromo_command?.(root, field, "type", JSON.stringify(input));
  const textOf = (key: KeyboardKey) => (shift ? (key.shifted ?? key.text?.toUpperCase()) : key.text);
  const press = (key: KeyboardKey) => {
    if (key.page !== undefined) {
      if (pages.has(key.page)) setPage(key.page);
      else reportError(new Error(`koromo: the keyboard's layout has no page named ${key.page}`));
    } else if (key.action === "shift") {
      setShift(!shift);
    } else if (key.action !== undefined) {
      send(INPUTS[key.action]);
      if (key.action === "done") onClose();
    } else {
      send({ text: textOf(key) });
      setShift(false);
    }
  };
  // A shortcut is for a key that the page has, so that a pad of digits types no spaces.
  const pressShortcut = (event: PadEvent) => {
    stop(event);
    const key = rows.flat().find(({ action }) => action && SHORTCUTS[action] === event.button);
    if (key) press(key);
    // Narration follows the focus, which stays on another key.
    if (key?.action === "shift" && !shift) announce(key.label ?? "", { player, interrupt: true });
  };
  // Space and Enter press the focused key, as they do any button.
  const typeKey = (event: KeyEvent) => {
    stop(event);
    if (event.key === "Backspace") send(INPUTS.backspace);
    else if (event.text?.trim()) send({ text: event.text });
  };

  return (
    <HostPortal
      ref={ref}
      placement="bottom"
      offset={8}
      focusScope
      role={ROLE}
      label={label}
      testID={partID(testID, "keyboard")}
      {...SEALED}
      onDismiss={onClose}
      onBack={onClose}
      onPadDown={pressShortcut}
      onKeyDown={typeKey}
      style={look.root}
    >
      {rows.map((keys, row) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a key is its place, which keeps the focus as the page turns
        <Node key={row} style={look.row}>
          {keys.map((key, column) => (
            <HostButton
              // biome-ignore lint/suspicious/noArrayIndexKey: as for the row
              key={column}
              role={key.action === "shift" ? "switch" : "key"}
              label={key.label ?? key.text}
              checked={key.action === "shift" && shift}
              navID={`key ${row} ${column}`}
              nav={{
                left: column === 0 ? `key ${row} ${keys.length - 1}` : undefined,
                right: column === keys.length - 1 ? `key ${row} 0` : undefined,
              }}
              onClick={() => press(key)}
              style={[
                look.key,
                key.text === undefined && look.action,
                key.action === "done" && look.done,
                { flexGrow: key.width ?? 1 },
              ]}
            >
              {key.action && SHORTCUTS[key.action] && <Prompt button={SHORTCUTS[key.action]} />}
              {key.face ?? textOf(key) ?? key.label}
            </HostButton>
          ))}
        </Node>
      ))}
    </HostPortal>
  );
}
