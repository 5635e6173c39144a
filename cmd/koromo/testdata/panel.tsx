import { Button, createApp, Node, ScrollView, Text, TextInput, useViewport } from "koromo";
import { useEffect, useState } from "react";

const row = { width: 200, height: 40, flexShrink: 0 };

function Panel() {
  const [said, say] = useState("nothing");
  const [late, setLate] = useState(false);
  const { width, height, scale } = useViewport();
  useEffect(() => {
    console.log("mounted");
    setTimeout(() => setLate(true), 250);
  }, []);
  return (
    <Node
      testID="page"
      style={{ width: "100%", flexDirection: "column", backgroundColor: "#204060" }}
      hotkeys={["pad:left", "pad:right", "pad:back"]}
      onHotkey={(event) => say(event.key)}
    >
      <Button testID="first" style={row} onClick={() => say("first")}>
        Café
      </Button>
      <Button testID="second" style={row} onClick={() => say("second")}>
        <Text>Two words</Text>
      </Button>
      <Node
        testID="pad"
        style={row}
        onMouseEnter={() => say("enter")}
        onPress={() => say("press")}
        onRelease={() => say("release")}
      />
      <TextInput testID="field" style={row} />
      <ScrollView style={{ ...row, height: 100, overflow: "scroll" }}>
        <Node testID="big" style={{ width: 900, height: 900, flexShrink: 0 }} />
      </ScrollView>
      <Button
        testID="throw"
        style={row}
        onClick={() => {
          throw new Error("thrown by a handler");
        }}
      />
      <Text testID="said">{said}</Text>
      <Text testID="timer">{late ? "late" : "early"}</Text>
      <Text testID="viewport">{`${width}x${height}@${scale}`}</Text>
      <Text testID="wrapped" style={{ width: 1 }}>
        one two three
      </Text>
      <Node testID="hidden" hidden />
    </Node>
  );
}

export default createApp(<Panel />);
