import { Image, live, Node, type Style, Text, useInputDevice, useResource } from "koromo";
import { Key } from "./controls";
import { caption, colors, column, glass, square } from "./theme";

const trembling: Style = {
  color: colors.accent,
  animation: {
    keyframes: [{ translate: "0 1px" }, { translate: "0 -1px" }],
    duration: 140,
    direction: "alternate",
    iterations: "infinite",
    stagger: -50,
  },
};

const bubble: Style = {
  ...glass,
  maxWidth: 440,
  alignItems: "center",
  gap: 10,
  padding: "8px 14px 10px 10px",
  pointerEvents: "none",
  exit: { style: { opacity: 0 }, duration: 300 },
};

/** The hero's line at the start of a run. It is typed by the game's clock, so it waits during a pause. */
export function Greeting({ name, style }: { name: string; style: Style }) {
  const touching = useInputDevice() === "touch";
  if (!useResource("greeting", false)) return null;
  return (
    <Node testID="greeting" style={[bubble, style]}>
      <Image src="shrimp" style={square(48)} />
      <Node style={[column, { flexShrink: 1, gap: 2 }]}>
        <Text style={[caption, { color: colors.focus }]}>{name}</Text>
        <Text testID="line" style={{ fontSize: 16, textReveal: live("seconds").map([0.3, 3], ["0%", "100%"]) }}>
          Something smells delicious. <Text style={trembling}>Oh no, it's me!</Text>{" "}
          {touching ? "Drag a finger anywhere" : "Use "}
          <Key action="swim" /> to swim for it.
        </Text>
      </Node>
    </Node>
  );
}
