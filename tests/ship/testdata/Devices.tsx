import { Button, callNative, Node, ScrollView, TextInput, useViewport } from "koromo";
import { useEffect, useState } from "react";

// Each row is 40 px high, so the tests know where it is.
const row = { width: 200, height: 40, flexShrink: 0 };

export function Menu() {
  const [name, setName] = useState("");
  const { width, height, scale } = useViewport();
  useEffect(
    () => console.log(`viewport: ${Math.round(width)}x${Math.round(height)} at ${scale}`),
    [width, height, scale],
  );
  const change = (text: string) => {
    console.log(`name: ${text}`);
    setName(text);
  };
  const logs = (what: string) => (text: string) => console.log(`${what}: ${text}`);
  return (
    <Node style={{ flexDirection: "column", flexGrow: 1 }} hotkeys={["F6"]} onHotkey={() => console.log("hotkey")}>
      <TextInput style={row} value={name} onChange={change} onSubmit={logs("submitted")} />
      <Button style={row} onClick={() => console.log(`done with ${name}`)}>
        Done
      </Button>
      <TextInput style={row} password onSubmit={logs("password")} />
      <Button style={row} onClick={() => callNative("fullScreen")}>
        Full screen
      </Button>
      <Button style={{ ...row, cursor: "none" }} onClick={() => callNative("capture")}>
        Capture
      </Button>
      <Node style={{ flexGrow: 1 }} />
      <ScrollView style={row}>
        <TextInput style={row} inputMode="numeric" onChange={logs("code")} />
        <Node style={row} />
      </ScrollView>
    </Node>
  );
}
