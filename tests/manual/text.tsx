// The samples of the text effects in docs/text.md, for tsc to check.
import { Node, type Style, Text } from "koromo";

declare const line: string;

export const wave: Style = {
  animation: {
    keyframes: [{ translate: "0 3px" }, { translate: "0 -3px" }],
    duration: 400,
    direction: "alternate",
    iterations: "infinite",
    stagger: 60,
  },
};

// biome-ignore format: as the manual has them
export const elements = <>
  <Text>
    Press <Node style={{ paddingInline: 6, backgroundColor: "#445" }}>E</Node> to talk.
  </Text>
  <Text key={line} style={{ animation: { keyframes: { from: { textReveal: 0 } }, duration: 30 * line.length } }}>
    {line}
  </Text>
</>;
