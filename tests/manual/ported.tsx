// What docs/bevy-react.md says to write in place of bevy-react's props and hooks.
import { Button, Checkbox, createBevyApp, Node, ProgressBar, ScrollView, type Style, Text, TextInput } from "koromo";

const s: Style = { width: 200 };
const p = 0.25;

export default createBevyApp(
  <Node style={{ flexDirection: "column", alignItems: "start" }}>
    <Checkbox>
      <Text style={s}>Music</Text>
    </Checkbox>
    <ProgressBar value={p} style={s}>
      <Text>{Math.round(p * 100)}%</Text>
    </ProgressBar>
    <ScrollView direction="horizontal" />
    <TextInput placeholder="Name" style={{ color: "white", placeholderColor: "gray", selectionColor: "blue" }} />
    <Button testID="plain" variant="plain" style={{ width: 10, height: 10, hover: { width: 20 } }} />
  </Node>,
);
