import { Anchor, type Style, Text, useGameEvent } from "koromo";
import { useState } from "react";

const rise: Style = {
  fontSize: 28,
  fontWeight: "bold",
  textOutline: "2px black",
  animation: { keyframes: { to: { translate: "0 -60px", opacity: 0 } }, duration: 900, fill: "forwards" },
};

export function DamageNumbers() {
  const [hits, setHits] = useState<{ id: number; x: number; y: number; damage: number }[]>([]);
  useGameEvent("hit", (hit) => setHits((old) => [...old, hit]));
  return hits.map((hit) => (
    <Anchor key={hit.id} point={hit} style={{ pointerEvents: "none" }}>
      <Text style={rise} onAnimationEnd={() => setHits((old) => old.filter((other) => other !== hit))}>
        {hit.damage}
      </Text>
    </Anchor>
  ));
}
