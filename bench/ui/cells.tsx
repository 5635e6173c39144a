// 500 labelled cells, of which every tenth shows a live value. cells.go draws the same by hand.
import { createApp, live, Node, type Style, Text } from "koromo";

const cell: Style = { width: 62, height: 26, padding: "5px 3px", borderRadius: 4, backgroundColor: "blue" };

export default createApp(
  <Node style={{ flexWrap: "wrap", alignContent: "flex-start", gap: 2, fontSize: 12, color: "white" }}>
    {Array.from({ length: 500 }, (_, id) => id).map((id) => (
      <Node key={id} style={cell}>
        <Text>HP {id % 10 === Math.floor(id / 20) % 10 ? live("hp", id).text() : id}</Text>
      </Node>
    ))}
  </Node>,
);
