// The samples of docs/vectors.md, for tsc to check.
import { Button, Image, live, Node, Svg } from "koromo";
import { Swords } from "lucide-react";

declare const cast: () => void;

// biome-ignore format: as the manual has them
export const elements = <>
  <Button style={{ color: "gold" }}><Swords size={20} /></Button>
  <Image src="icons/crest.svg" style={{ width: 64 }} />
  {/* biome-ignore lint/a11y/noSvgWithoutTitle: no browser reads it */}
  <svg viewBox="0 0 40 40" width={80} fill="none">
    <Svg.circle cx={20} cy={20} r={17} stroke="currentColor" pathLength={1} strokeDasharray={1}
      strokeDashoffset={live("charge").map([0, 1], [1, 0])}
      style={{ transition: "stroke 150ms", hover: { stroke: "white" } }} onClick={cast} />
  </svg>
  <Node style={{ width: 24, height: 24, backgroundColor: "currentColor", maskImage: "url(icons/key.svg)", maskSize: "100%" }} />
  {/* biome-ignore lint/a11y/noSvgWithoutTitle: no browser reads it */}
  <svg width={240} height={120} fontSize={12} fill="currentColor">
    <polyline points="40,100 120,30 230,60" fill="none" stroke="gold" />
    <text x={34} y={30} textAnchor="end" dominantBaseline="middle">1,000</text>
  </svg>
</>;
