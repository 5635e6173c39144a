import { Button, callNative, live, Node, Text } from "koromo";

export function Skill({ name }: { name: string }) {
  const shade = live("charge").map(
    [0, 1],
    ["conic-gradient(transparent 0%, #000b 0%)", "conic-gradient(transparent 100%, #000b 100%)"],
  );
  return (
    <Button hotkeys={["KeyQ"]} onHotkey={cast} onClick={cast} focusable={false} style={{ width: 88, height: 88 }}>
      <Text>{name}</Text>
      <Node style={{ position: "absolute", inset: 0, borderRadius: 8, backgroundImage: shade }} />
    </Button>
  );
}

const cast = () => callNative("cast");
