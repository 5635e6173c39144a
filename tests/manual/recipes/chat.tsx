import { callNative, Node, Text, TextInput, useGameEvent, VirtualList } from "koromo";
import { useState } from "react";

export function Chat() {
  const [lines, setLines] = useState<{ from: string; text: string }[]>([]);
  const [draft, setDraft] = useState("");
  useGameEvent("chat", (line) => setLines((old) => [...old, line]));

  const send = () => {
    if (draft !== "") callNative("say", draft);
    setDraft("");
  };
  const renderLine = (index: number) => (
    <Text style={{ fontSize: 16 }}>
      <Text style={{ color: "gold" }}>{lines[index]?.from}:</Text> {lines[index]?.text}
    </Text>
  );
  return (
    <Node style={{ flexDirection: "column", gap: 8, width: 320, height: 180, padding: 8, backgroundColor: "#000b" }}>
      <VirtualList count={lines.length} estimatedItemSize={20} stickToEnd renderItem={renderLine} />
      <TextInput label="Message" placeholder="Say something" value={draft} onChange={setDraft} onSubmit={send} />
    </Node>
  );
}
