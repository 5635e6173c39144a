import { Button, createApp, Node, Text } from "koromo";
import { useState } from "react";

function Menu() {
  const [n, setN] = useState(0);
  return (
    <Node style={{ flexDirection: "column", gap: 12, padding: 24 }}>
      <Text>Clicks: {n}</Text>
      <Button testID="more" onClick={() => setN(n + 1)}>
        More
      </Button>
    </Node>
  );
}
export default createApp(<Menu />);
