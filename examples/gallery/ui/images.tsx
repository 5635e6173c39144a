import { Image, Node, type Style, Text } from "koromo";
import { Card, Cards } from "./card";
import { Sprites } from "./sprites";

const FILL: Style = { width: "100%", height: "100%" };
const SKIN: Style = { ...FILL, imageSlice: 6, imageSliceScale: 2, imageRendering: "pixelated" };

const pictures: Record<string, [source: string, style: Style]> = {
  fill: ["sheet.json#gem", FILL],
  contain: ["sheet.json#gem", { ...FILL, objectFit: "contain" }],
  "cover, rounded": ["sheet.json#gem", { ...FILL, objectFit: "cover", borderRadius: 30 }],
  nearest: ["sheet.json#gem", { ...FILL, objectFit: "contain", imageRendering: "pixelated" }],
  tint: ["sheet.json#gem", { ...FILL, objectFit: "contain", imageRendering: "pixelated", tint: "#ff7a90" }],
  "a region": ["sheet.png#xywh=16,0,16,16", { ...FILL, objectFit: "contain", imageRendering: "pixelated" }],
  "nine-slice, tiled": ["panel.png", { ...SKIN, imageSliceMode: "tile" }],
  "a live image": ["waves", FILL],
};

export function Images() {
  return (
    <Cards>
      {Object.entries(pictures).map(([name, [source, style]]) => (
        <Card key={name} name={name}>
          <Image src={source} style={style} />
        </Card>
      ))}
      <Card name="nine-slice, as a skin">
        <Node style={[SKIN, { backgroundImage: "url(panel.png)" }]}>
          <Text style={{ margin: "auto" }}>Inventory</Text>
        </Node>
      </Card>
      <Card name="drawn by the game">
        <Node painter="orbit" painterProps={{ dots: 12 }} style={FILL} />
      </Card>
      <Sprites />
    </Cards>
  );
}
