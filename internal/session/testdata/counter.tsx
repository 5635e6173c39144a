import { Button, callNative, createApp, Node, Text, useGameEvent, useQuery, useResource } from "koromo";
import { useEffect, useState } from "react";

function Bomb(): never {
  throw new RangeError("no more lives");
}

function Deep({ depth }: { depth: number }) {
  return <Node>{depth > 0 ? <Deep depth={depth - 1} /> : <Text>bottom</Text>}</Node>;
}

function Counter() {
  const [count, setCount] = useState(0);
  const [note, setNote] = useState("-");
  const gold = useResource("gold", 0);
  const rows = useQuery("rows") as { entity: number; name: string }[];
  useGameEvent("say", (text) => setNote(String(text)));
  useEffect(() => {
    const timer = setTimeout(() => setNote("late"), 1000);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Node>
      <Button testID="more" onClick={() => setCount(count + 1)} />
      <Button testID="ask" onClick={async () => setNote(String(await callNative("double", count)))} />
      <Button testID="spin" onClick={spin} />
      <Text>{`${count} ${gold} ${note}`}</Text>
      {rows.map((row) => (
        <Text key={row.entity}>{row.name}</Text>
      ))}
      {note === "bomb" && <Bomb />}
      {note === "deep" && <Deep depth={gold} />}
    </Node>
  );
}

function spin() {
  for (let i = 0; ; i++) Math.sqrt(i);
}

export default createApp(<Counter />);
