import { Node, Prompt, type Style, Text, useInputDevice, usePadKind } from "koromo";
import { useEffect, useState } from "react";
import { colors } from "./theme";

const bindings = {
  swim: { button: null, codes: ["KeyW", "KeyA", "KeyS", "KeyD"] },
  dash: { button: "confirm", codes: ["Space"] },
  sizzle: { button: "west", codes: ["KeyE"] },
  bag: { button: "north", codes: ["i"] },
  pause: { button: "start", codes: ["Escape"] },
  confirm: { button: "confirm", codes: ["Enter"] },
  back: { button: "back", codes: ["Escape"] },
} as const;

type Action = keyof typeof bindings;

/** Shows an action's keys, or its button as the player's pad marks it. A finger needs neither. */
export function Key({ action, style }: { action: Action; style?: Style }) {
  const { button, codes } = bindings[action];
  const pad = usePadKind();
  if (useInputDevice() === "touch") return null;
  // The glyph of leftStick would ask for a click of it.
  const onPad = button ? <Prompt button={button} /> : <Text style={{ fontWeight: 700 }}>Left stick</Text>;
  return (
    <Node testID={`${action}-key`} style={[{ gap: 2 }, style]}>
      {pad ? onPad : codes.map((code) => <Prompt key={code} code={code} />)}
    </Node>
  );
}

/** Says what a key does. To a player who touches the screen it says `touch`, if anything. */
export function Hint({ action, touch, children }: { action: Action; touch?: string; children: string }) {
  const touching = useInputDevice() === "touch";
  return (
    <Node testID={`${action}-hint`} style={{ alignItems: "center", gap: 7, fontSize: 15, color: colors.muted }}>
      <Key action={action} />
      <Text>{touching ? touch : children}</Text>
    </Node>
  );
}

/** Guards the buttons of a menu that opens in mid-fight, so that a press meant for a dash chooses nothing. */
export function useGuard(): (action: () => unknown) => (() => unknown) | undefined {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), 400);
    return () => clearTimeout(timer);
  }, []);
  return (action) => (armed ? action : undefined);
}
