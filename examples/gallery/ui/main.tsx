import { createApp, ScrollView, Tabs } from "koromo";
import { Boxes } from "./boxes";
import { Images } from "./images";
import { Lists } from "./lists";
import { States } from "./states";
import { Texts } from "./text";
import { Widgets } from "./widgets";

const pages = {
  Layout: <Boxes page="Layout" />,
  Paint: <Boxes page="Paint" />,
  Text: <Texts />,
  Images: <Images />,
  States: <States />,
  Widgets: <Widgets />,
  Lists: <Lists />,
};

const tabs = Object.entries(pages).map(([value, page]) => ({
  value,
  content: <ScrollView style={{ flexGrow: 1 }}>{page}</ScrollView>,
}));

export default createApp(
  <Tabs
    testID="page"
    tabs={tabs}
    style={{ flexGrow: 1, padding: 20, backgroundColor: "#0c0f18" }}
    panelStyle={{ flexGrow: 1, minHeight: 0 }}
  />,
);
