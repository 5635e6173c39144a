import { createApp, ScrollView, Tabs } from "koromo";
import { useState } from "react";
import { Boxes } from "./boxes";
import { Dialogue } from "./dialogue";
import { Effects } from "./effects";
import { Gamepads } from "./gamepads";
import { Images } from "./images";
import { Lists } from "./lists";
import { States } from "./states";
import { Texts } from "./text";
import { Vectors } from "./vectors";
import { Widgets } from "./widgets";

const pages = {
  Layout: <Boxes page="Layout" />,
  Paint: <Boxes page="Paint" />,
  Text: <Texts />,
  Dialogue: <Dialogue />,
  Images: <Images />,
  Effects: <Effects />,
  Vectors: <Vectors />,
  States: <States />,
  Widgets: <Widgets />,
  Lists: <Lists />,
  Pads: <Gamepads />,
};

const tabs = Object.entries(pages).map(([value, page]) => ({
  value,
  content: <ScrollView style={{ flexGrow: 1 }}>{page}</ScrollView>,
}));

function Gallery() {
  const [page, setPage] = useState("Layout");
  return (
    <Tabs
      testID="page"
      tabs={tabs}
      value={page}
      onChange={setPage}
      style={{ flexGrow: 1, padding: 20, backgroundColor: page === "Effects" ? "transparent" : "#0c0f18" }}
      panelStyle={{ flexGrow: 1, minHeight: 0 }}
    />
  );
}

export default createApp(<Gallery />);
