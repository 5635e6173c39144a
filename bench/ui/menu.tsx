// An ordinary menu: a click renders all of it again.
import { Button, Checkbox, createApp, Node, Slider, Text } from "koromo";
import { useState } from "react";

function Menu() {
  const [clicks, setClicks] = useState(0);
  return (
    <Node style={{ flexDirection: "column", gap: 12, padding: 24, width: 320 }}>
      <Text style={{ fontSize: 32 }}>Paused</Text>
      <Text testID="count">{clicks}</Text>
      {["Resume", "Save", "Load", "Options", "Quit"].map((name) => (
        <Button key={name} testID={name} onClick={() => setClicks(clicks + 1)}>
          <Text>{name}</Text>
        </Button>
      ))}
      <Slider defaultValue={50} />
      <Checkbox>Full screen</Checkbox>
    </Node>
  );
}

export default createApp(<Menu />);
