import { Button, createApp, Node, Prompt, ScrollView, TextInput, useGamepads, usePadKind } from "koromo";
import { useEffect } from "react";

function Side({ player }: { player: number }) {
  const kind = usePadKind(player);
  useEffect(() => console.log(`player ${player} holds ${kind}`), [player, kind]);
  return (
    <ScrollView
      player={player}
      scrollStep={100}
      onScroll={({ scrollTop }) => console.log(`player ${player} scrolls past ${Math.floor(scrollTop / 100) * 100}`)}
      style={{ width: 300, height: 300 }}
    >
      {["knight", "witch"].map((hero, index) => (
        <Button key={hero} autoFocus={index === 0} onClick={(event) => console.log(`${event.player} chooses ${hero}`)}>
          <Prompt button="confirm" /> {hero}
        </Button>
      ))}
      <Node style={{ height: 2000 }} />
    </ScrollView>
  );
}

function App() {
  const pads = useGamepads()
    .map((pad) => `${pad.player}:${pad.name}`)
    .join(", ");
  useEffect(() => console.log(`pads: ${pads}`), [pads]);
  return (
    <Node style={{ alignItems: "flex-start" }}>
      <Side player={1} />
      <Side player={2} />
      <TextInput onChange={(text) => console.log(`the name is ${text}`)} />
    </Node>
  );
}

export default createApp(<App />);
