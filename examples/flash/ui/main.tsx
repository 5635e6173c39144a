import { Button, createApp, Node, Text } from "koromo";
import { useState } from "react";

function Shop() {
  const [potions, setPotions] = useState(0);
  return (
    <Node style={{ flexGrow: 1, flexDirection: "column", alignItems: "center", justifyContent: "center", gap: 24 }}>
      <Text>Potions: {potions}</Text>
      <Button testID="buy" onClick={() => setPotions(potions + 1)}>
        Buy a potion
      </Button>
    </Node>
  );
}
export default createApp(<Shop />);
