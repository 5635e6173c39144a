import { Button, createApp, Node, ScrollView, TextInput, useViewport } from "koromo";
import { useEffect, useState } from "react";

// Each row is 40 px high, so the tests know where it is.
const row = { width: 300, height: 40, flexShrink: 0 };

function Form() {
  const [name, setName] = useState("");
  const { width, height } = useViewport();
  useEffect(() => console.log(`viewport: ${Math.round(width)}x${Math.round(height)}`), [width, height]);
  const change = (text: string) => {
    console.log(`name: ${text}`);
    setName(text);
  };
  const logs = (what: string) => (text: string) => console.log(`${what}: ${JSON.stringify(text)}`);
  return (
    <Node style={{ flexDirection: "column", alignSelf: "flex-start" }}>
      <TextInput style={row} value={name} onChange={change} onSubmit={logs("submitted")} />
      <Button style={row} onClick={() => console.log(`done with ${name}`)}>
        Done
      </Button>
      <ScrollView style={row}>
        <TextInput style={row} multiline onChange={logs("notes")} />
        <Node style={row} />
      </ScrollView>
      <TextInput style={row} password onChange={logs("password")} />
      <Node style={{ ...row, cursor: "none", pointerEvents: "auto" }} />
      <Node
        style={{ ...row, backgroundColor: "#00f", hover: { backgroundColor: "#f00" } }}
        onClick={() => console.log("the HUD is clicked")}
      />
    </Node>
  );
}

export default createApp(<Form />);
