// The samples of docs/widgets.md, components.md and bridge.md, for tsc to check.
import * as koromo from "koromo";
import { type ReactNode, useState } from "react";

const { callNative, createTheme, Draggable, DropTarget, Image, live, Modal, Node, ProgressBar } = koromo;
const { Select, Slider, Switch, Text, ThemeProvider, useGameEvent, VirtualList } = koromo;

type Item = { name: string };
declare const sword: Item;
declare const entity: koromo.Entity;
declare const equip: (item: Item) => void;
declare const log: { id: number }[];
declare const idOf: (index: number) => number;
declare const renderRow: (index: number) => ReactNode;
declare const setBanner: (text: string) => void;

// biome-ignore format: as the manual has them
function Menu() {
  const [open, setOpen] = useState(true);
  const [volume, setVolume] = useState(50);
  const [quality, setQuality] = useState("Low");
  const hp = live("Health.Fraction", entity);
  const buy = async () => {
    const gold = await callNative("buy", { item: "sword" });
    setBanner(`${gold} left`);
  };
  useGameEvent("levelUp", (level) => setBanner(`Level ${level}`));
  return <Node onClick={buy}>
    <Modal open={open} title="Settings" onClose={() => setOpen(false)}>
      <Slider value={volume} onChange={setVolume} />
      <Switch defaultChecked>Subtitles</Switch>
      <Select options={["Low", "High"]} value={quality} onChange={setQuality} />
    </Modal>
    <VirtualList count={100_000} itemSize={32} renderItem={renderRow} />
    <VirtualList count={log.length} estimatedItemSize={30} stickToEnd itemKey={idOf} renderItem={renderRow} />
    <Draggable kind="weapon" data={sword}><Image src="sword.png" /></Draggable>
    <DropTarget<Item> accepts="weapon" onDrop={(event) => equip(event.data)} />
    <Text>Time {live("clock").text({ style: "time" })}</Text>
    <Node style={{ width: hp.map([0, 1], ["0%", "100%"]), backgroundColor: hp.map([0.2, 0.6], ["red", "lime"]) }} />
    <ProgressBar value={hp} />
    <Text>Score {live("score").text({ group: "," })}</Text>
    <ProgressBar value={live("health", entity)} />
  </Node>;
}

const theme = createTheme({
  colors: { accent: "#5ec8a0" },
  radius: 2,
  slider: { thumb: { borderRadius: 0 } },
  tooltip: { root: ({ colors }) => ({ backgroundColor: colors.well }) },
});

export const themed = (
  <ThemeProvider theme={theme}>
    <Menu />
  </ThemeProvider>
);
