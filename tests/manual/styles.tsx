// The samples of docs/style.md, layout.md, text.md and assets.md, for tsc to check.
import { Button, Image, live, Node, type Style, Text } from "koromo";

declare const base: Style;
declare const selected: boolean;
declare const hits: number;
declare const items: { id: number }[];
declare const open: () => void;
const Slot = Node;

// biome-ignore format: as the manual has them
export const elements = <>
  <Button style={[base, selected && { borderColor: "gold" }, {
    padding: "8px 16px",
    backgroundColor: "#234",
    transition: "backgroundColor 120ms ease-out, scale spring(400 22)",
    hover: { backgroundColor: "#357" },
    pressed: { scale: 0.96 },
  }]} />
  <Node style={{ backgroundImage: "url(ui/panel.png)", imageSlice: 6, imageSliceScale: 2, imageRendering: "pixelated" }} />
  <Node style={{ display: "grid", gridTemplateColumns: "repeat(auto-fill, minmax(64px, 1fr))", gap: 8 }}>
    {items.map((item) => <Slot key={item.id} style={{ aspectRatio: 1 }} />)}
  </Node>
  <Text style={{ position: "sticky", top: 0, backgroundColor: "#223" }}>Weapons</Text>
  <Text numberOfLines={2}>
    Press <Image src="pad/a.png" style={{ height: 22 }} /> to <Text style={{ color: "gold" }} onClick={open}>open</Text> the chest.
  </Text>
  <Image src="ui/sheet.json#coin.png" style={{ width: 32, imageRendering: "pixelated" }} />
</>;

// biome-ignore format: as the manual has them
export const motion: Style[] = [
  { transition: "opacity 0.2s, padding 150ms ease-out 50ms, scale spring(300 20)" },
  { transition: { all: 100, translate: "spring(300 20)", color: { duration: 400, easing: "ease-in", delay: 50 } } },
  { animation: { keyframes: { to: { rotate: 360 } }, duration: "1s", iterations: "infinite" } },
  { animation: { keyframes: [{ translate: 0 }, { translate: -6 }, { translate: 6 }, { translate: 0 }], duration: 200, name: `hit${hits}` } },
  {
    layoutTransition: "250ms ease-out",
    exit: { style: { opacity: 0 }, duration: 150, outOfFlow: true },
  },
  {
    enter: { style: { opacity: 0, translate: "0 12px" }, duration: 200, easing: "ease-out" },
    exit: { style: { opacity: 0, scale: 0.9 }, duration: 150 },
    width: live("hp").map([0, 100], ["0%", "100%"]),
    backgroundColor: live("hp").map([0, 50, 100], ["red", "gold", "green"]),
    display: live("alive").map([0, 1], ["none", "flex"]),
    rotate: live("heading"),
  },
];
