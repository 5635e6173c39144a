import { Image, Node, Text, useGameEvent } from "koromo";
import { useState } from "react";
import type { Notice } from "./game.gen";
import { centred, colors, column, headline, lettering, square } from "./theme";

/** Shows each of the game's notices for a moment. */
export function Banner() {
  const [notice, setNotice] = useState<Notice>();
  useGameEvent("notice", setNotice);
  if (!notice) return null;
  const keyframes = {
    from: { opacity: 0, scale: 1.3 },
    "8%": { opacity: 1, scale: 1 },
    "85%": { opacity: 1 },
    to: { opacity: 0 },
  };
  return (
    <Node style={{ position: "absolute", left: 0, right: 0, top: "20%", justifyContent: "center" }}>
      <Node
        key={notice.title}
        onAnimationEnd={() => setNotice(undefined)}
        style={[column, centred, { pointerEvents: "none", animation: { keyframes, duration: 2800, fill: "forwards" } }]}
      >
        {notice.icon ? <Image src={notice.icon} style={[square(64), { pointerEvents: "none" }]} /> : null}
        <Text style={[headline, lettering, { fontSize: 44, color: colors.accent }]}>{notice.title}</Text>
        <Text style={[lettering, { fontSize: 18, fontWeight: 700 }]}>{notice.text}</Text>
      </Node>
    </Node>
  );
}
