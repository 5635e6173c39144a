import { Node, type Style, Text, useInputDevice } from "koromo";
import { useEffect, useState } from "react";
import { colors } from "./theme";

const bindings = {
  swim: ["WASD", "Stick"],
  dash: ["Space", "A"],
  sizzle: ["E", "X"],
  bag: ["I", "Y"],
  pause: ["Esc", "Start"],
  confirm: ["Enter", "A"],
  back: ["Esc", "B"],
} as const;

const cap: Style = {
  minWidth: 22,
  padding: "2px 6px",
  borderRadius: 5,
  borderBottom: "2px solid #6f93a8",
  backgroundColor: "#dcecf5",
  color: colors.well,
  fontSize: 12,
  fontWeight: 700,
  textAlign: "center",
};

/** Shows an action's key, or its button once the player has touched a pad. */
export function Key({ action, style }: { action: keyof typeof bindings; style?: Style }) {
  const pad = useInputDevice() === "gamepad";
  return <Text style={[cap, style]}>{bindings[action][pad ? 1 : 0]}</Text>;
}

export function Hint({ action, children }: { action: keyof typeof bindings; children: string }) {
  return (
    <Node style={{ alignItems: "center", gap: 7, fontSize: 15, color: colors.muted }}>
      <Key action={action} />
      {children}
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
