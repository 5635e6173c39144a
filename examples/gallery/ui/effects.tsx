import { Image, live, Node, type Style, Text } from "koromo";
import type { ReactNode } from "react";
import { Card, Cards } from "./card";

const glass = { backdropFilter: "blur(12px) saturate(1.4)", backgroundColor: "#0006" } as const;
const locked = {
  filter: "grayscale(1) brightness(0.6)",
  transition: "filter 200ms",
  hover: { filter: "none" },
} as const;
const hexagon = { clipPath: "polygon(25% 0, 75% 0, 100% 50%, 75% 100%, 25% 100%, 0 50%)" } as const;

const FILL: Style = { width: "100%", height: "100%" };
const PANEL: Style = { ...FILL, borderRadius: 12, backgroundImage: "linear-gradient(135deg, #6a4df0, #e0508a)" };
const LOOP = { duration: 1600, iterations: "infinite" } as const;
const TO_AND_FRO = { ...LOOP, direction: "alternate", easing: "ease-in-out" } as const;

const cooldown: Style = {
  ...FILL,
  backgroundImage: live("charge").map(
    [0, 1],
    ["conic-gradient(transparent 0%, #000b 0%)", "conic-gradient(transparent 100%, #000b 100%)"],
  ),
};

const dissolving: Style = {
  shader: "dissolve",
  shaderUniforms: { Progress: live("charge"), Edge: "#ff9d3c" },
};

function Sprite({ name = "gem", style }: { name?: string; style?: Style }) {
  return (
    <Image
      src={`sheet.json#${name}`}
      style={[{ width: 80, height: 80, margin: "auto", imageRendering: "pixelated" }, style]}
    />
  );
}

function Label({ style, children }: { style: readonly Style[]; children: string }) {
  return (
    <Node style={style}>
      <Text style={{ margin: "auto", textAlign: "center" }}>{children}</Text>
    </Node>
  );
}

/** One side of a card that turns, starting at an angle. */
function face(degrees: number): Style {
  const turned = (by: number) => ({ transform: `rotateY(${degrees + by}deg)` }) as const;
  return {
    position: "absolute",
    backfaceVisibility: "hidden",
    animation: { ...LOOP, duration: 6000, keyframes: [turned(0), turned(360)] },
  };
}

const specimens: Record<string, ReactNode> = {
  "backdrop blur": <Label style={[FILL, glass, { borderRadius: 12, border: "1px solid #fff4" }]}>Paused</Label>,
  "backdrop, cut": <Node style={[FILL, hexagon, { backdropFilter: "invert(1) hue-rotate(180deg)" }]} />,
  "locked, until hovered": <Sprite name="coin" style={locked} />,
  flash: (
    <Sprite style={{ animation: { ...TO_AND_FRO, keyframes: { to: { filter: "contrast(0) brightness(2)" } } } }} />
  ),
  glow: <Sprite style={{ filter: "drop-shadow(0 0 3px gold) drop-shadow(0 0 8px orange)" }} />,
  blur: (
    <Label style={[PANEL, { animation: { ...TO_AND_FRO, keyframes: { to: { filter: "blur(6px)" } } } }]}>Dazed</Label>
  ),
  cooldown: (
    <Node style={{ width: 110, margin: "0 auto", borderRadius: 12, overflow: "hidden", backgroundColor: "#35508f" }}>
      <Sprite />
      <Node style={[cooldown, { position: "absolute" }]} />
    </Node>
  ),
  "clip path, with hover": <Label style={[PANEL, hexagon, { hover: { filter: "brightness(1.4)" } }]}>Hexagon</Label>,
  iris: (
    <Label style={[PANEL, { clipPath: live("charge").map([0, 1], ["circle(10%)", "circle(75%)"]) }]}>Level 2</Label>
  ),
  mask: <Label style={[PANEL, { maskImage: "linear-gradient(90deg, black 30%, transparent)" }]}>Fading out</Label>,
  "mask, tiled": <Node style={[PANEL, { maskImage: "url(sheet.json#gem)", maskSize: 28, maskRepeat: "round" }]} />,
  multiply: <Node style={[PANEL, { mixBlendMode: "multiply" }]} />,
  difference: <Text style={{ margin: "auto", fontSize: 56, mixBlendMode: "difference" }}>Boss</Text>,
  "plus-lighter": (
    <Node style={[FILL, { background: "radial-gradient(closest-side, #fa4, #0000)", mixBlendMode: "plus-lighter" }]} />
  ),
  stripes: (
    <Node
      style={[PANEL, { backgroundImage: "repeating-linear-gradient(45deg, #fc3 0 12px, #222 13px 24px, #fc3 25px)" }]}
    />
  ),
  tiles: (
    <Node
      style={{
        ...FILL,
        backgroundImage: "url(sheet.json#coin)",
        backgroundSize: 32,
        imageRendering: "pixelated",
        animation: { ...LOOP, keyframes: { to: { backgroundPosition: "32px 32px" } } },
      }}
    />
  ),
  "card flip": (
    <Node style={[FILL, { perspective: 400 }]}>
      <Label style={[PANEL, face(0)]}>Fireball deals 12 damage</Label>
      <Label style={[PANEL, face(180), { backgroundImage: "linear-gradient(#1c7a6a, #123)" }]}>The other side</Label>
    </Node>
  ),
  tilt: (
    <Label style={[PANEL, { transform: "perspective(260px) rotateX(38deg)" }]}>
      A long time ago, in a cave far away
    </Label>
  ),
  dashes: <Label style={[FILL, { border: "3px dashed #9cf", borderRadius: 16 }]}>Drop here</Label>,
  dots: <Label style={[FILL, { border: "6px dotted #fc6" }]}>Empty slot</Label>,
  dissolve: <Label style={[PANEL, dissolving]}>Defeated</Label>,
  shine: <Label style={[PANEL, { shader: "shine", shaderUniforms: { Light: "#fffc", Period: 2 } }]}>Legendary</Label>,
  painter: (
    <Node
      painter="orbit"
      painterProps={{ dots: 9 }}
      style={[FILL, { border: "4px solid #5ec8a0", borderRadius: 44 }]}
    />
  ),
};

/** These lie over the game, which moves. */
export function Effects() {
  return (
    <Cards>
      {Object.entries(specimens).map(([name, specimen]) => (
        <Card key={name} name={name} style={{ backgroundColor: "transparent" }}>
          {specimen}
        </Card>
      ))}
    </Cards>
  );
}
