import { Node, type PointerEvent, Text, useViewport } from "koromo";
import { type ReactNode, useRef, useState } from "react";

const WIDTH = 320;
const HEIGHT = 200;

export function Window({ title, children }: { title: string; children?: ReactNode }) {
  const view = useViewport();
  const [wanted, setWanted] = useState({ x: 40, y: 40 });
  const left = Math.max(0, Math.min(wanted.x, view.width - WIDTH));
  const top = Math.max(0, Math.min(wanted.y, view.height - HEIGHT));
  const grip = useRef({ x: 0, y: 0 });
  const grab = (event: PointerEvent) => {
    grip.current = { x: event.clientX - left, y: event.clientY - top };
  };
  const drag = (event: PointerEvent) =>
    setWanted({ x: event.clientX - grip.current.x, y: event.clientY - grip.current.y });
  return (
    <Node style={{ position: "absolute", left, top, width: WIDTH, height: HEIGHT, flexDirection: "column" }}>
      <Text onPress={grab} onDrag={drag} style={{ padding: 8, backgroundColor: "#28314a", cursor: "move" }}>
        {title}
      </Text>
      <Node style={{ flex: 1, overflow: "auto", backgroundColor: "#141925" }}>{children}</Node>
    </Node>
  );
}
