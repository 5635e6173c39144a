import { Fragment, type ReactNode, useImperativeHandle } from "react";
import { type PadLayout, usePadLayout } from "../bridge/gamepads";
import { useStore } from "../bridge/stores";
import { type ElementProps, Node, Text } from "../elements";
import type { PadButton } from "../events.gen";
import type { NodeHandle } from "../renderer/handle";
import { usePlayerAround } from "../renderer/player";
import type { Glyph } from "../theme/gamepad";
import { DRAW_GLYPH, type PartStyles, useTheme } from "../theme/theme";
import { DefaultGlyph, keyGlyph, padGlyph, shapeOf } from "./glyphs";

export interface PromptProps extends ElementProps, PartStyles<"prompt"> {
  /** Shown to a player with a pad. */
  button?: PadButton | undefined;
  /** Shown to a player at the keyboard, and written as a hotkey is: `"KeyE"` by place, `"e"` by letter, or `"Control+s"`. */
  code?: string | undefined;
  /** Shown in place of the key while the player touches the screen. */
  touch?: ReactNode;
  /** Shows this kind's glyph, whatever the player is using. */
  kind?: Glyph["kind"] | undefined;
}

/** The keys that do what a button does in a menu. */
const MENU_KEYS: { readonly [B in PadButton]?: string } = {
  confirm: "Enter",
  back: "Escape",
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
};

const US_KEYBOARD = {};

function placeOf(button: PadButton, pad: PadLayout | null): PadButton {
  if (!pad?.swapConfirm) return button;
  if (button === "confirm") return "back";
  return button === "back" ? "confirm" : button;
}

/** The glyph of a button or a key, for the device that the player is using. It may stand in a sentence. */
export function Prompt({ button, code, touch, kind, ref, ...styled }: PromptProps) {
  const { style, keyStyle, roundStyle, bumperStyle, triggerStyle, ...rest } = styled;
  const theme = useTheme();
  const [node, player] = usePlayerAround();
  useImperativeHandle(ref, () => node.current as NodeHandle, [node]);
  const pad = usePadLayout(player);
  const printed = useStore("koromo:keyNames", US_KEYBOARD) as Record<string, string>;
  const touching = useStore("koromo:device", "mouse", (device) => touch !== undefined && device === "touch");

  const chord = code ?? (button && MENU_KEYS[button]);
  const padKind = kind === "keyboard" ? undefined : (kind ?? pad?.kind);
  let glyphs: Glyph[] = [];
  if (button && (padKind || !chord)) glyphs = [padGlyph(padKind ?? "other", placeOf(button, pad))];
  else if (chord) glyphs = chord.split(/\+(?=.)/).map((key) => keyGlyph(key, printed));

  const own = { key: keyStyle, round: roundStyle, bumper: bumperStyle, trigger: triggerStyle };
  const draw = (glyph: Glyph, index: number) => (
    <Fragment key={index}>
      {index > 0 && <Text>+</Text>}
      {theme[DRAW_GLYPH]?.(glyph) ?? (
        <DefaultGlyph glyph={glyph} look={theme.prompt[shapeOf(glyph)]} style={own[shapeOf(glyph)]} />
      )}
    </Fragment>
  );
  const showsTouch = touching && !kind && !pad;
  const label = showsTouch ? undefined : glyphs.map((glyph) => glyph.label).join("+");
  return (
    <Node label={label} {...rest} ref={node} style={[theme.prompt.root, style]}>
      {showsTouch ? touch : glyphs.map(draw)}
    </Node>
  );
}
